import type { Grid, Rect } from '../grid/grid.ts';
import { intersect } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { cellsOf, cornerPatternAt, packCorners } from './patterns.ts';
import type { TerrainSet } from './terrain-set.ts';

/** The id of a cell whose corners belong to no one transition. */
export const NO_TILE_ID = 0xffff;

/** Sets of up to this many terrains are solved by one table lookup for each cell. */
const TABLE_TERRAINS = 16;

/** Top left, top right, bottom right, bottom left. */
export function cornersOfTile(set: TerrainSet, id: number): number[] {
  const [inner, outer] = set.transitions[id >> 4];
  return [1, 2, 4, 8].map((bit) => (id & bit ? outer : inner));
}

const idsOf = memoize((set: TerrainSet) => {
  const byPattern = new Map<number, number>();
  // Indexed by four bits for each corner: the left column's top and bottom, then the right column's.
  const table = new Uint16Array(TABLE_TERRAINS ** 4).fill(NO_TILE_ID);
  // Downwards, so that a solid tile ends up with its lowest id.
  for (let id = Math.min(set.transitions.length * 16, NO_TILE_ID) - 1; id >= 0; id--) {
    const corners = cornersOfTile(set, id);
    const [topLeft, topRight, bottomRight, bottomLeft] = corners;
    byPattern.set(packCorners(corners), id);
    if (Math.max(...corners) < TABLE_TERRAINS) {
      table[(topLeft << 12) | (bottomLeft << 8) | (topRight << 4) | bottomRight] = id;
    }
  }
  return { byPattern, table };
});

/** Tile ids, before variants are chosen. The result is one smaller than `corners` each way. */
export function solveTerrain(corners: Grid, set: TerrainSet): Grid<Uint16Array> {
  return solveTerrainIn(corners, set, cellsOf(corners));
}

/** The tile ids of the cells of `area` that lie on the map, such as the rectangle that `paintTerrain` returned. */
export function solveTerrainIn(corners: Grid, set: TerrainSet, area: Rect): Grid<Uint16Array> {
  const { x, y, width, height } = intersect(area, cellsOf(corners));
  const { byPattern, table } = idsOf(set);
  const cells = new Uint16Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = row * width;
    if (lookUpRow(corners, (y + row) * corners.width + x, table, cells, start, start + width)) continue;
    for (let column = 0; column < width; column++) {
      cells[start + column] = byPattern.get(cornerPatternAt(corners, x + column, y + row)) ?? NO_TILE_ID;
    }
  }
  return { width, height, cells };
}

/** Returns false, leaving wrong ids, if a corner is too large for the table. */
function lookUpRow(
  { width, cells }: Grid,
  vertex: number,
  table: Uint16Array,
  ids: Uint16Array,
  start: number,
  end: number,
): boolean {
  let seen = cells[vertex] | cells[vertex + width];
  let key = (cells[vertex] << 4) | cells[vertex + width];
  for (let index = start; index < end; index++) {
    const top = cells[++vertex];
    const bottom = cells[vertex + width];
    seen |= top | bottom;
    key = ((key << 8) | (top << 4) | bottom) & 0xffff;
    ids[index] = table[key];
  }
  return seen < TABLE_TERRAINS;
}
