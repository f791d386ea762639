import { withRoles } from '../draw/compositor.ts';
import type { Scene, Tile, TileLayer } from '../draw/scene.ts';
import type { Grid, Point, Rect } from '../grid/grid.ts';
import { NumberCache } from '../grid/number-cache.ts';
import type { PackArt } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { kindOf } from '../puzzles/registry.ts';
import { sceneOf } from '../puzzles/scene.ts';

/** How a level looks in every export: finished, and without the editor's guides. */
export function exportScene(level: Level, art: PackArt): Scene {
  return withRoles(sceneOf(level, art, 'finished'), 'backdrop', 'pieces');
}

export function skinIdOf(level: Level): string | undefined {
  return kindOf(level).skinOf?.(level);
}

/** A layer's cells as numbers: 0 for no tile, and otherwise what `numberOf` gives, which is asked once for each key. */
export function numberKeys(
  { keyAt }: Pick<TileLayer, 'keyAt'>,
  { x: left, y: top, width, height }: Rect,
  numberOf: (key: number, firstCell: Point) => number,
): Grid<Uint32Array> {
  const cells = new Uint32Array(width * height);
  const numbers = new NumberCache((key, at) =>
    numberOf(key, { x: left + (at % width), y: top + Math.floor(at / width) }),
  );
  for (let y = top, at = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++, at++) cells[at] = numbers.get(keyAt(x, y), at);
  }
  return { width, height, cells };
}

/** The same, by the tile of each key. */
export function numberTiles(
  layer: TileLayer,
  area: Rect,
  numberOf: (tile: Tile, key: number) => number,
): Grid<Uint32Array> {
  return numberKeys(layer, area, (key) => numberOf(layer.tile(key), key));
}
