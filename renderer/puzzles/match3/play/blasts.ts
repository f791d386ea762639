import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { blastReaches } from '../../../../shared/puzzles/match3/engine/blasts.ts';
import type { EventOf } from '../../../../shared/puzzles/match3/engine/events.ts';
import { BLAST_PER_CELL } from './effects.ts';
import type { Effect } from './film.ts';

export function distance(from: Cell, to: Cell): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The light of a blast of any shape but `color`. It goes no further than the cells that the blast hit. */
export function blastEffects({ shape, cell, cells }: EventOf<'blast'>, start: number): Effect[] {
  const offsets = cells.map(([x, y]) => ({ x: x - cell[0], y: y - cell[1] }));

  function beam(alongX: number, alongY: number, sideways: number): Effect {
    const length = Math.hypot(alongX, alongY);
    const places = offsets
      .filter(({ x, y }) => Math.abs(x * alongY - y * alongX) <= sideways)
      .map(({ x, y }) => (x * alongX + y * alongY) / length);
    const [behind, ahead] = [-Math.min(0, ...places), Math.max(0, ...places)];
    return { type: 'beam', cell, start, angle: Math.atan2(alongY, alongX), behind, ahead, thickness: 2 * sideways + 1 };
  }

  if (shape === 'diagonals') return [beam(1, 1, 0), beam(1, -1, 0)];
  const reaches = blastReaches[shape];
  if (!reaches) {
    const arrival = (target: Cell): number => start + distance(cell, target) * BLAST_PER_CELL;
    return cells.map((target) => ({ type: 'shockwave', cell: target, start: arrival(target), radius: 0.7 }));
  }
  const farthest = Math.max(0, ...offsets.map(({ x, y }) => Math.hypot(x, y)));
  return reaches.map(({ x, y }) =>
    x === y
      ? { type: 'shockwave', cell, start, radius: Math.min(x, farthest) + 0.8 }
      : beam(Number(x > y), Number(y > x), Math.min(x, y)),
  );
}
