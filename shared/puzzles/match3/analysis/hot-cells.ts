import { pointAt, type Point } from '../../../grid/grid.ts';
import type { PackContext } from '../../../pack/context.ts';
import { hasCellGoal } from '../goals.ts';
import { isLand } from '../planes.ts';
import type { Match3Level } from '../settings.ts';

export const LEAST_HEAT = 0.03;

export interface HotCell extends Point {
  heat: number;
}

/**
 * The cells of a report's `heat` that are worth marking, hottest first. Without a goal on the board, a short game
 * leaves most cells uncleared, so a cell must then be at least twice as hot as the median one.
 */
export function hotCells(level: Match3Level, heats: readonly number[], context: PackContext): HotCell[] {
  const cells = heats
    .map((heat, cell) => ({ ...pointAt(level, cell), heat }))
    .filter(({ x, y }) => isLand(level, x, y))
    .sort((a, b) => b.heat - a.heat);
  const usual = hasCellGoal(level.settings, context) ? 0 : (cells.at(cells.length >> 1)?.heat ?? 0);
  return cells.filter(({ heat }) => heat >= Math.max(LEAST_HEAT, 2 * usual));
}
