import type { PackContext } from '../../../pack/context.ts';
import { count } from '../../../words.ts';
import { checkSkin } from '../../board/check.ts';
import type { Problem } from '../../contract.ts';
import { error } from '../../problem.ts';
import { deal } from '../engine/arrange.ts';
import { paintedBoard } from '../engine/board.ts';
import { layOut, type Layout } from '../engine/layout.ts';
import { findMatches } from '../engine/matches.ts';
import { CHECKED_SEED } from '../engine/turn.ts';
import { MIN_COLORS, type Match3Level } from '../settings.ts';
import { checkClearable } from './clearable.ts';
import { checkFlow } from './flow.ts';
import { checkGoals } from './goals.ts';
import { cellProblems } from './problem.ts';

export function checkMatch3(level: Match3Level, context: PackContext): Problem[] {
  const layout = layOut(level);
  if (layout.cells.length === 0) return [error('no-land', 'The board has no cell for a gem. Paint some land.')];
  return [
    ...checkOpening(layout),
    ...checkGoals(layout),
    ...checkClearable(layout),
    ...checkFlow(level, layout),
    ...checkSkin(level, context),
  ];
}

function checkOpening(layout: Layout): Problem[] {
  if (layout.colors.length < MIN_COLORS) {
    const message = `A level needs at least ${MIN_COLORS} colours, and this one has ${count(layout.colors.length, 'colour')}.`;
    return [error('too-few-colors', message)];
  }
  const matched = findMatches(paintedBoard(layout, CHECKED_SEED)).flatMap(({ cells }) => cells);
  if (matched.length > 0) {
    return cellProblems(
      layout,
      matched,
      'error',
      'fixed-match',
      `${count(matched.length, 'fixed gem')} match before the first move.`,
    );
  }
  if (deal(layout, CHECKED_SEED)) return [];
  return cellProblems(
    layout,
    layout.cells,
    'error',
    'no-move',
    'No deal opens with a possible move and no match. Make room for three in a row, or free some gems.',
  );
}
