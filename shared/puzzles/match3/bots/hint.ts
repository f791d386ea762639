import { msg, type Localizable, type Message } from '../../../messages.ts';
import { Random } from '../../../random.ts';
import type { Hint } from '../../rules.ts';
import { pairingOf } from '../catalogue.ts';
import { colorNames } from '../colors.ts';
import type { BlastShape } from '../definitions/effects.ts';
import { copyBoard, exchange, type Board } from '../engine/board.ts';
import { findMatches, groupFrom, rewardFor, type Match } from '../engine/matches.ts';
import { canFire, type Move } from '../engine/moves.ts';
import { isOver, remainingOfGoals } from '../engine/progress.ts';
import { beginTurn } from '../engine/turn.ts';
import { moveOf, type Match3Move } from '../move.ts';
import { groupAt } from '../view.ts';
import { describeAmount, describeGems, list, wordForPiece } from '../wording.ts';
import { planMove } from './planner.ts';

const pairingEffects: Partial<Record<BlastShape, Message>> = {
  cross: msg('Swap these to clear a row and a column.'),
  'wide-cross': msg('Swap these to clear three rows and three columns.'),
  'big-bomb': msg('Swap these to clear five cells by five.'),
  color: msg('Swap these to clear every gem of that colour.'),
  board: msg('Swap these to clear the whole board.'),
};

/** The planner's choice, with what it is sure to do before anything falls. */
export function hint(board: Board): Hint<Match3Move> | null {
  if (isOver(board)) return null;
  const planned = planMove(board, Random.seeded(0));
  const move = moveOf(board.layout, planned);
  const action = describeMove(board, planned);
  const gains = sureGains(board, planned);
  return {
    move,
    cells: planned.from === planned.to ? groupAt(board, move.to) : [move.from, move.to],
    explanation:
      gains.length > 0
        ? msg('{action} That is at least {gains} toward the goals.', { action, gains: list(gains) })
        : action,
  };
}

function describeMove(board: Board, { from, to }: Move): Message {
  if (from === to) {
    if (canFire(board, to)) return msg('Tap this to set it off.');
    return msg('Tap this to clear {group}.', { group: describeMatch(board, groupFrom(board, to)) });
  }
  const after = copyBoard(board);
  exchange(after, from, to);
  const pairing = pairingOf(board.layout.catalogue, after.pieces[to], after.pieces[from]);
  if (!pairing)
    return msg('Swap these to match {matches}.', {
      matches: list(findMatches(after).map((match) => describeMatch(after, match))),
    });
  const last = pairing.pair?.effects.at(-1);
  return (last?.type === 'blast' && pairingEffects[last.shape]) || msg('Swap these to set them off.');
}

function describeMatch(board: Board, match: Match): Message {
  const gems = describeGems(colorNames[match.color - 1], match.cells.length);
  const reward = rewardFor(board, match);
  return reward
    ? msg('{gems} for a {special}', { gems, special: wordForPiece(reward.definition.uid, board.layout.context) })
    : gems;
}

/**
 * If the first round depends on chance, as with a flying piece, only the gains that several tries share are promised.
 */
function sureGains(board: Board, move: Move): Localizable[] {
  const { settings, context } = board.layout;
  const tries = [1, 2, 3, 4, 5, 6].map((seed) => {
    const after = { ...copyBoard(board), seed };
    beginTurn(after, move, null);
    return remainingOfGoals(after);
  });
  return remainingOfGoals(board).flatMap((before, goal) => {
    const gain = before - Math.max(...tries.map((after) => after[goal]));
    return gain > 0 ? describeAmount(settings.goals[goal], gain, context) : [];
  });
}
