import { Random } from '../../../random.ts';
import type { Hint } from '../../rules.ts';
import { pairingShape } from '../engine/blasts.ts';
import { copyBoard, exchange, type Board } from '../engine/board.ts';
import { Clearing } from '../engine/clearing.ts';
import type { BlastShape } from '../engine/events.ts';
import { rewardFor } from '../engine/lines.ts';
import { findMatches, type Match } from '../engine/matches.ts';
import { isOver, remaining } from '../engine/progress.ts';
import { isPairing, type Swap } from '../engine/swaps.ts';
import { describeAmount, describePiece, list } from '../wording.ts';
import { moveOf, type Match3Move } from '../move.ts';
import { EMPTY, typeOf } from '../piece.ts';
import { colorNames } from '../settings.ts';
import { planSwap } from './planner.ts';

const pairingEffects: Partial<Record<BlastShape, string>> = {
  cross: 'a row and a column',
  'wide-cross': 'three rows and three columns',
  'big-bomb': 'five cells by five',
  color: 'every gem of that colour',
  board: 'the whole board',
};

/** The planner's choice, with what it is sure to do before anything falls. */
export function hint(board: Board): Hint<Match3Move> | null {
  if (isOver(board)) return null;
  const swap = planSwap(board, Random.seeded(0));
  const move = moveOf(board.layout, swap);
  return { move, cells: [move.from, move.to], explanation: explain(board, swap) };
}

function explain(board: Board, swap: Swap): string {
  const after = copyBoard(board);
  const [a, b] = [board.pieces[swap.from], board.pieces[swap.to]];
  exchange(after, swap.from, swap.to);
  const matches = findMatches(after);
  new Clearing(after, 1, null).clearSwap(swap);

  const action = isPairing(a, b)
    ? `clear ${pairingEffects[pairingShape(a, b)]}`
    : `match ${list(matches.map(describeMatch))}`;
  const gains = board.layout.settings.goals
    .map((goal) => ({ goal, amount: remaining(board, goal) - remaining(after, goal) }))
    .filter(({ amount }) => amount > 0)
    .map(({ goal, amount }) => describeAmount(goal, amount));
  return `Swap these to ${action}.${gains.length > 0 ? ` That is at least ${list(gains)} toward the goals.` : ''}`;
}

function describeMatch({ cells, color, across, down }: Match): string {
  const gems = `${cells.length} ${colorNames[color - 1]} gems`;
  const reward = rewardFor(across, down, color);
  if (reward === EMPTY) return gems;
  return `${gems} for a ${describePiece(typeOf(reward))}`;
}
