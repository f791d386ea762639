import { msg, type Message } from '../../../messages.ts';
import type { Random } from '../../../random.ts';
import type { Board } from '../engine/board.ts';
import { distinctMoves, legalMoves, type Move } from '../engine/moves.ts';
import { Appraisal } from './appraisal.ts';
import { planMove } from './planner.ts';

/** In the order of reports. Existing programs find the first three by index. */
export const botNames = ['random', 'greedy', 'planner', 'novice', 'casual'] as const;
export type BotName = (typeof botNames)[number];

export const botLabels: Readonly<Record<BotName, Message>> = {
  random: msg('Random bot'),
  novice: msg('Novice bot'),
  casual: msg('Casual bot'),
  greedy: msg('Greedy bot'),
  planner: msg('Planner bot'),
};

export const botsBySkill: readonly BotName[] = ['random', 'novice', 'casual', 'greedy', 'planner'];

/**
 * Chooses a move on a board that has one. A bot reads neither the board's seed nor its moves left, so it cannot see
 * refills, and a game that runs past the limit shows what every other limit would have given.
 */
export type Bot = (board: Board, random: Random) => Move;

export const bots: Record<BotName, Bot> = {
  random(board, random) {
    const { from, to } = random.pick(legalMoves(board));
    return random.below(2) ? { from, to } : { from: to, to: from };
  },
  novice: (board, random) => bestOf(board, noticed(distinctMoves(board), 0.15, random), random),
  casual: (board, random) => bestOf(board, noticed(distinctMoves(board), 0.45, random), random),
  greedy: (board, random) => bestOf(board, distinctMoves(board), random),
  planner: planMove,
};

/** A beginner finds one move, and notices each of the others only by chance. */
function noticed(moves: readonly Move[], chance: number, random: Random): Move[] {
  const found = random.pick(moves);
  return moves.filter((move) => move === found || random.fraction() < chance);
}

/**
 * The move that does most for the goals at once. Ties go to the lowest move, which changes the board most, and then to
 * a random one.
 */
function bestOf(board: Board, moves: readonly Move[], random: Random): Move {
  if (moves.length === 1) return moves[0];
  const { depth } = board.layout;
  const appraisal = new Appraisal(board);
  let best: Move[] = [];
  let bestWorth = -Infinity;
  for (const move of moves) {
    // Rounded, so that floating-point error does not break ties.
    const worth = Math.round(appraisal.worthOf(move) * 64) * 64 + Math.min(depth[move.from], depth[move.to]);
    if (worth > bestWorth) best = [move];
    else if (worth === bestWorth) best.push(move);
    bestWorth = Math.max(bestWorth, worth);
  }
  return best.length > 1 ? random.pick(best) : best[0];
}
