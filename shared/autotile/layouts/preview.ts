import type { Scene } from '../../draw/scene.ts';
import { squareGeometry } from '../../grid/geometry.ts';
import { gridFromRows, type Grid } from '../../grid/grid.ts';
import { boundsOf } from '../../grid/rect.ts';
import { cellsOf, cornerPatternAt } from '../patterns.ts';
import { setTilesOf } from '../sets.ts';
import type { AutoSet, Sheet } from '../sheet.ts';
import { drawFilled, type Drawing } from '../skin-floor.ts';
import type { Transition } from './slots.ts';

function gridOf(...rows: string[]): Grid {
  return gridFromRows(rows.map((row) => [...row].map((symbol) => Number(symbol === '#'))));
}

/** Its vertices make all 16 corner patterns. */
export const sampleCorners: Grid = gridOf(
  '.........',
  '..####...',
  '.######..',
  '.##.###..',
  '.#####.#.',
  '..###..#.',
  '.#...##..',
  '.........',
);

/** Its cells make all 16 edge patterns. */
export const sampleRoads: Grid = gridOf(
  '#####.#.',
  '#.#.#.#.',
  '#####.#.',
  '#.#.#...',
  '#####.##',
  '........',
  '#.####..',
);

const sampleWalls: Grid = gridOf('.####..#', '######..', '##.#####', '######.#', '.###.###', '..#..###', '####..#.');

/** Its outline has all 14 border pieces. */
export const sampleBoard: Grid = gridOf('.###.', '##.#.', '####.', '.##.#', '#.##.');

/** A small map that is painted with a set; for a corner set, with one of its transitions. */
export function previewScene(sheet: Sheet, set: AutoSet, { inner, outer }: Transition): Scene {
  const tiles = setTilesOf(sheet, set);
  const sceneOf = (bounds: Scene['bounds'], drawing: Drawing): Scene => ({
    bounds,
    geometry: squareGeometry,
    cell: { width: sheet.tileWidth, height: sheet.tileHeight },
    layers: [{ name: set.name, role: 'backdrop', ...drawing }],
  });
  if (set.type !== 'corner') {
    const mask = set.type === 'edge' ? sampleRoads : sampleWalls;
    return sceneOf(boundsOf(mask), drawFilled(tiles, mask));
  }
  const corners = { ...sampleCorners, cells: sampleCorners.cells.map((filled) => (filled ? inner : outer)) };
  return sceneOf(cellsOf(corners), {
    keyAt: (x, y) => tiles.keyAt(cornerPatternAt(corners, x, y), 1, x, y),
    tile: (key) => tiles.tile(key),
  });
}
