import { cellAt } from '../../grid/grid.ts';
import type { Level } from '../../pack/model.ts';
import { bytePlane } from '../../pack/plane.ts';
import { maskOf } from '../board/mask.ts';
import { MINES } from './level.ts';

export const MINE_VALUE = -1;

/** Reads a painted cell's value straight from the planes: -1 for a mine, else the mines around it. A blank is 0. */
export function valueReader(level: Level): (x: number, y: number) => number {
  const mask = maskOf(level);
  const mines = bytePlane(level, MINES);
  const mineAt = (x: number, y: number): number => cellAt(mines, x, y) && cellAt(mask, x, y);
  return (x, y) => {
    if (!cellAt(mask, x, y)) return 0;
    if (mineAt(x, y)) return MINE_VALUE;
    let around = 0;
    for (let dy = -1; dy <= 1; dy++) around += mineAt(x - 1, y + dy) + mineAt(x, y + dy) + mineAt(x + 1, y + dy);
    return around;
  };
}
