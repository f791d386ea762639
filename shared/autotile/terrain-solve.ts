import { requireWholeGrid, type Grid, type ReadonlyGrid, type Rect } from '../grid/grid.ts';
import { intersect, requireWholeRect } from '../grid/rect.ts';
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
  // Indexed by four bits for each corner: the left column in the low byte, and each top above its bottom.
  const table = new Uint16Array(TABLE_TERRAINS ** 4).fill(NO_TILE_ID);
  // Counts down, so that a solid tile ends up with its lowest id.
  for (let id = Math.min(set.transitions.length * 16, NO_TILE_ID) - 1; id >= 0; id--) {
    const corners = cornersOfTile(set, id);
    const [topLeft, topRight, bottomRight, bottomLeft] = corners;
    byPattern.set(packCorners(corners), id);
    if (Math.max(...corners) < TABLE_TERRAINS) {
      table[(topRight << 12) | (bottomRight << 8) | (topLeft << 4) | bottomLeft] = id;
    }
  }
  return { byPattern, table };
});

/** Tile ids, before variants are chosen. The result is one smaller than `corners` each way. */
export function solveTerrain(corners: ReadonlyGrid, set: TerrainSet): Grid<Uint16Array> {
  return solveTerrainIn(corners, set, cellsOf(corners));
}

/** The tile ids of the cells of `area` that lie on the map, such as the rectangle that `paintTerrain` returned. */
export function solveTerrainIn(corners: ReadonlyGrid, set: TerrainSet, area: Rect): Grid<Uint16Array> {
  requireWholeGrid(corners);
  requireWholeRect(area);
  const { x, y, width, height } = intersect(area, cellsOf(corners));
  const { byPattern, table } = idsOf(set);
  const cells = new Uint16Array(width * height);
  // A program without types may pass a plain array, such as one read from JSON.
  const values = corners.cells instanceof Uint8Array ? corners.cells : Uint8Array.from(corners.cells);
  const bytes = new DataView(values.buffer, values.byteOffset, values.length);
  for (let row = 0; row < height; row++) {
    const top = (y + row) * corners.width + x;
    const start = row * width;
    const solved = lookUpRow(bytes, top, top + corners.width, table, cells, start, width);
    for (let column = solved; column < width; column++) {
      cells[start + column] = byPattern.get(cornerPatternAt(corners, x + column, y + row)) ?? NO_TILE_ID;
    }
  }
  return { width, height, cells };
}

/** Solves a row four cells at a time, until it ends or a corner is too large for the table. Returns how many it did. */
function lookUpRow(
  corners: DataView,
  top: number,
  bottom: number,
  table: Uint16Array,
  ids: Uint16Array,
  start: number,
  width: number,
): number {
  if (width === 0 || (corners.getUint8(top) | corners.getUint8(bottom)) >= TABLE_TERRAINS) return 0;
  let left = (corners.getUint8(top) << 4) | corners.getUint8(bottom);
  let done = 0;
  for (; done + 4 <= width; done += 4) {
    const tops = corners.getInt32(top + done + 1, true);
    const bottoms = corners.getInt32(bottom + done + 1, true);
    if ((tops | bottoms) & 0xf0f0f0f0) break;
    const columns = (tops << 4) | bottoms;
    const index = start + done;
    ids[index] = table[((columns & 0xff) << 8) | left];
    ids[index + 1] = table[columns & 0xffff];
    ids[index + 2] = table[(columns >>> 8) & 0xffff];
    ids[index + 3] = table[columns >>> 16];
    left = columns >>> 24;
  }
  return done;
}
