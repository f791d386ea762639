import {
  continuedAreaAt,
  continuedLineAt,
  cornerPatternAt,
  neighboursAt,
  packCorners,
  type Pattern,
} from '../autotile/patterns.ts';
import { setTilesOf, type SetTiles } from '../autotile/sets.ts';
import { findSheet } from '../autotile/sheet-tiles.ts';
import type { CornerSet } from '../autotile/sheet.ts';
import type { Tileset } from '../autotile/tileset.ts';
import type { ReadonlyGrid } from '../grid/grid.ts';
import type { Layer } from './settings.ts';

/** Undefined for a layer of plain tiles or of rules, and where the pack has lost the layer's sheet or set. */
export function layerTiles(layer: Layer, tilesets: readonly Tileset[]): SetTiles | undefined {
  if (!('set' in layer)) return undefined;
  const sheet = findSheet(tilesets, layer.tileset);
  const set = sheet?.sets.find(({ id, type }) => id === layer.set && (type === 'corner') === (layer.type === 'corner'));
  return sheet && set && setTilesOf(sheet, set);
}

export function cornerSetOf(layer: Layer, tilesets: readonly Tileset[]): CornerSet | undefined {
  const set = layerTiles(layer, tilesets)?.set;
  return set?.type === 'corner' ? set : undefined;
}

export function hasSameArt(a: Layer, b: Layer): boolean {
  const setOf = (layer: Layer): string => ('set' in layer ? layer.set : layer.type === 'rules' ? layer.rules : '');
  return a.type === b.type && a.tileset === b.tileset && setOf(a) === setOf(b);
}

export function solidPattern(terrain: number): Pattern {
  return packCorners([terrain, terrain, terrain, terrain]);
}

/** Reads the pattern of a cell on the map, or null where an edge or blob layer is not filled. */
export function patternReader(
  layer: Layer,
  painted: ReadonlyGrid | undefined,
  tiles: SetTiles,
): (x: number, y: number) => Pattern | null {
  if (!painted) {
    const everywhere = layer.type === 'corner' ? solidPattern(layer.empty) : null;
    return () => everywhere;
  }
  if (layer.type === 'corner') return (x, y) => cornerPatternAt(painted, x, y);
  const continuing = tiles.set.type === 'edge' ? continuedLineAt : continuedAreaAt;
  const around = layer.type === 'auto' && layer.continues ? continuing : neighboursAt;
  return (x, y) => (painted.cells[y * painted.width + x] ? tiles.reduce(around(painted, x, y)) : null);
}
