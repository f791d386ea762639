import { cellAt, createGrid, gridFromRows, rowsOf, type Grid, type ReadonlyGrid } from '../../../grid/grid.ts';
import type { Sketch } from './sketch.ts';
import type { Stacking } from './stacking.ts';

/** What a level is built of, apart from the pieces that are played with. */
export interface Building {
  stacking: Stacking;
  wall: string | undefined;
  hasBorder: boolean;
  /** The game has a board, so the cells outside the room are blank. */
  hasBlanks: boolean;
  settings: Sketch['settings'];
}

export interface Room {
  sketch: Sketch;
  /** 1 on the cells within the outline. */
  free: Grid;
}

/** An empty room of this shape with these inner walls. A border adds a cell on each side. */
export function buildRoom(
  { stacking, wall, hasBorder, hasBlanks, settings }: Building,
  shape: ReadonlyGrid,
  walls: ReadonlyGrid = createGrid(shape.width, shape.height),
): Room {
  const margin = Number(hasBorder);
  const size = { width: shape.width + 2 * margin, height: shape.height + 2 * margin };
  const free = gridFromRows(rowsOf(size, (x, y) => cellAt(shape, x - margin, y - margin)));
  const solid = (wall !== undefined && stacking.with(stacking.background, wall)) || stacking.background;
  const cells = rowsOf(size, (x, y) => {
    if (cellAt(free, x, y)) return cellAt(walls, x - margin, y - margin) ? solid : stacking.background;
    const isBorder = hasBorder && [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => cellAt(free, x + dx, y + dy)));
    return hasBlanks && !isBorder ? null : solid;
  });
  return { sketch: { ...size, settings, cells: cells.flat() }, free };
}
