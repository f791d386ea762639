import { NEIGHBOURS } from '../../../autotile/patterns.ts';
import { sideNeighbours } from '../../../grid/geometry.ts';
import type { Point } from '../../../grid/grid.ts';
import { staggeredGeometry, type Stagger } from '../../../grid/staggered.ts';
import type { MapSettings } from '../../../map/settings.ts';
import { memoize } from '../../../memoize.ts';

/** How a map's cells are joined. It is plain data, as a game's state is. */
export interface Joins {
  width: number;
  /** Absent where rows are straight, as on square and isometric maps. */
  stagger?: Stagger;
  /** For each cell, a bit for each of its `sidesAt` that a shape lies across. Absent if there is no such shape. */
  fences?: Uint8Array;
}

const SIDES = sideNeighbours({ x: 0, y: 0 });

export function staggerOf({ grid }: MapSettings): Stagger | undefined {
  if (!grid || grid.orientation === 'isometric') return undefined;
  const side = grid.orientation === 'hexagonal' ? grid.sideLength : undefined;
  return { axis: grid.staggerAxis, index: grid.staggerIndex, side };
}

/** Cells of equal parity have their neighbours in the same directions. */
export function parityOf(x: number, y: number): number {
  return (x & 1) + 2 * (y & 1);
}

const sidesByParity = memoize((stagger: Stagger) => {
  const geometry = staggeredGeometry(stagger, { width: 2, height: 2 });
  return [0, 1, 2, 3].map((parity) => {
    const cell = { x: parity & 1, y: parity >> 1 };
    return geometry.neighboursOf(cell).map(({ x, y }) => ({ x: x - cell.x, y: y - cell.y }));
  });
});

/** The steps to the cells that share a side with this one. */
export function sidesAt({ stagger }: Pick<Joins, 'stagger'>, x: number, y: number): readonly Point[] {
  return stagger ? sidesByParity(stagger)[parityOf(x, y)] : SIDES;
}

/** The steps that a unit may try. Where rows are straight, it also walks diagonally. */
export function stepsAt(joins: Joins, x: number, y: number): readonly Point[] {
  return joins.stagger ? sidesAt(joins, x, y) : NEIGHBOURS;
}

export function isFenced(joins: Joins, x: number, y: number, stepX: number, stepY: number): boolean {
  const fences = joins.fences?.[y * joins.width + x];
  if (!fences) return false;
  return sidesAt(joins, x, y).some((side, bit) => side.x === stepX && side.y === stepY && fences & (1 << bit));
}

/** How many steps lie between two cells when nothing is in the way. */
export function stepsBetween({ stagger }: Joins, from: Point, to: Point): number {
  if (!stagger) return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const { axis, index, side } = stagger;
  const along = axis === 'y' ? 'x' : 'y';
  const inHalves = (cell: Point): number => 2 * cell[along] + (cell[axis] & 1) * (index === 'odd' ? 1 : -1);
  const [lines, halves] = [Math.abs(to[axis] - from[axis]), Math.abs(inHalves(to) - inHalves(from))];
  return Math.max(lines, side ? (lines + halves) / 2 : halves);
}
