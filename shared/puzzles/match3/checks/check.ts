import { msg } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import { checkSkin } from '../../board/check.ts';
import type { Problem } from '../../contract.ts';
import { error } from '../../problem.ts';
import { deal, isBeyondDealing } from '../engine/arrange.ts';
import { paintedBoard } from '../engine/board.ts';
import { layOut, type Layout } from '../engine/layout.ts';
import { findMatches } from '../engine/matches.ts';
import { CHECKED_SEED } from '../engine/turn.ts';
import { MIN_COLORS, type Match3Level } from '../settings.ts';
import { checkClearable } from './clearable.ts';
import { checkFlow } from './flow.ts';
import { checkGoals } from './goals.ts';
import { checkPieces } from './pieces.ts';
import { cellProblems } from './problem.ts';
import { checkSpecials } from './specials.ts';

/** An error is certain. What is only likely is a warning. */
export function checkMatch3(level: Match3Level, context: PackContext): Problem[] {
  const layout = layOut(level, context);
  if (layout.cells.length === 0) return [error('no-land', msg('The board has no cell for a gem. Paint some land.'))];
  return [
    ...checkPieces(level, layout),
    ...checkSpecials(layout),
    ...checkOpening(layout),
    ...checkGoals(layout),
    ...checkClearable(layout),
    ...checkFlow(level, layout),
    ...checkSkin(level, context),
  ];
}

function checkOpening(layout: Layout): Problem[] {
  if (layout.colors.length < MIN_COLORS) {
    const message = msg(
      'A level needs at least {least} colours, and this one has {colors, plural, one {# colour} other {# colours}}.',
      {
        least: MIN_COLORS,
        colors: layout.colors.length,
      },
    );
    return [error('too-few-colors', message)];
  }
  const matched = findMatches(paintedBoard(layout, CHECKED_SEED)).flatMap(({ cells }) => cells);
  if (matched.length > 0) {
    const message = msg('{gems, number} fixed gems match before the first move.', { gems: matched.length });
    return cellProblems(layout, matched, 'error', 'fixed-match', message);
  }
  if (deal(layout, CHECKED_SEED)) return [];
  if (isBeyondDealing(layout)) {
    const message = msg(
      'No deal opens with a possible move and no match. Make room for three in a row, or free some gems.',
    );
    return cellProblems(layout, layout.cells, 'error', 'no-move', message);
  }
  const message = msg(
    'A deal with a possible move and no match is hard to find, so games may be lost at once. Free some gems.',
  );
  return cellProblems(layout, layout.cells, 'warning', 'no-move', message);
}
