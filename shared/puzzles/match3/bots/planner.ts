import type { Random } from '../../../random.ts';
import { freshShare, MATCHES, SPECIAL, type PieceKind } from '../catalogue.ts';
import { copyBoard, type Board } from '../engine/board.ts';
import { distinctMoves, legalMoves, type Move } from '../engine/moves.ts';
import { isWon, remaining } from '../engine/progress.ts';
import { playTurn } from '../engine/turn.ts';
import { BLANK, EMPTY, formOf, GEM, LARGE, withColor } from '../piece.ts';
import { exitDistances, GOAL, MOVE, type Aims } from './aims.ts';
import { Appraisal, urgency } from './appraisal.ts';

/** Each round tries the remaining moves on this many simulated refills, and keeps the best. */
const ROUNDS = [
  { moves: 12, samples: 1 },
  { moves: 5, samples: 2 },
  { moves: 2, samples: 2 },
];

const WIN = 1000;
const LOSS = 100 * WIN;
/** The next move is only an estimate, and the planner may not take it. */
const NEXT_MOVE_SHARE = 0.6;
/** What a move is sure to clear gets extra weight, since a few lucky refills can make a poor move look good. */
const SURE_GAIN_SHARE = 0.5;
const IMAGINED_MOVES = 200;

/** Plays the most promising moves under the real rules, with simulated refills, and looks one move further. */
export function planMove(board: Board, random: Random): Move {
  const appraisal = new Appraisal(board);
  // Shuffled, so that ties favour no side of the board.
  let candidates = random
    .shuffle(distinctMoves(board))
    .map((move) => ({ move, atSight: appraisal.worthOf(move), total: 0 }))
    .sort((a, b) => b.atSight - a.atSight);
  for (const { moves, samples } of ROUNDS) {
    candidates = candidates.slice(0, moves);
    for (let sample = 0; sample < samples && candidates.length > 1; sample++) {
      const seed = random.below(2 ** 30);
      for (const candidate of candidates) {
        const future = imagine(board, seed);
        playTurn(future, candidate.move);
        candidate.total += prospects(future, appraisal) + SURE_GAIN_SHARE * candidate.atSight;
      }
    }
    candidates.sort((a, b) => b.total - a.total);
  }
  return candidates[0].move;
}

/** The same board with another seed. It has spare moves, so that the move limit never affects a choice. */
function imagine(board: Board, seed: number): Board {
  const future = copyBoard(board);
  future.seed = seed;
  future.draws = 0;
  future.movesLeft = IMAGINED_MOVES + 1;
  return future;
}

function prospects(future: Board, appraisal: Appraisal): number {
  if (isWon(future)) return WIN;
  if (future.lostTo) return -LOSS;
  const next = new Appraisal(future);
  let bestMove = 0;
  for (const move of legalMoves(future)) bestMove = Math.max(bestMove, next.worthOf(move));
  const movesGained = Math.min(10, future.movesLeft - IMAGINED_MOVES);
  return (future.stuck ? -WIN : 0) + NEXT_MOVE_SHARE * bestMove + MOVE * movesGained - workLeft(future, appraisal);
}

/**
 * The work left to reach the goals, minus the worth of the specials on the board. It uses the aims from before the
 * move.
 */
function workLeft(board: Board, appraisal: Appraisal): number {
  const { layout, pieces } = board;
  const { kinds, kindAt, hitsAt, traits } = layout.catalogue;
  const { aims } = appraisal;
  // A delivery counts as the longest path to an exit. A piece on the board has already travelled part of that path.
  const longestWay = layout.width + layout.height;
  let work = 0;
  for (const target of layout.targets) {
    const { counts, of } = target;
    const left = remaining(board, target);
    if (counts === 'score') work += left / Math.max(1, layout.scoring.gem);
    else if (counts === 'color') work += left * (1 + aims.colors[of]);
    else if (aims.exitStep[of]) work += left * longestWay * aims.exitStep[of];
    else if (counts === 'gathered' || kinds[of]?.traits & MATCHES) work += left * GOAL;
    // Pieces that have not dropped yet already count as work, so their arrival does not make a move look worse.
    if (counts === 'left' && of >= 0) work += (left - board.left[of]) * freshWork(kinds[of], aims);
  }
  // The same goes for pieces that an amount goal needs.
  for (const kind of aims.supplies)
    work -= (board.left[kind.index] + board.gathered[kind.index]) * freshWork(kind, aims);
  for (let slot = 0; slot < pieces.length; slot++) {
    const piece = pieces[slot];
    if (piece === EMPTY || withColor(piece, 0) === GEM || piece === BLANK) continue;
    const form = formOf(piece);
    const kind = kindAt[form];
    if (traits[form] & SPECIAL) work -= appraisal.specialWorth(kinds[kind]);
    else if (aims.exitStep[kind] && aims.delivers)
      work += (exitDistances(layout)[slot] + 1 - longestWay) * aims.exitStep[kind];
    else {
      const hits = traits[form] & MATCHES ? hitsAt[form] - 1 : hitsAt[form];
      const share = piece & LARGE ? (layout.footprints.get(slot)?.length ?? 1) : 1;
      work += (hits * aims.hit[kind] + urgency(aims, kind, piece)) / share;
    }
  }
  return work;
}

/** What `workLeft` counts for a fresh piece on the board, per unit of a goal. */
function freshWork(kind: PieceKind, { hit, danger, exitStep }: Aims): number {
  const { index, traits, hits, data } = kind;
  if (traits & SPECIAL || exitStep[index]) return 0;
  return ((traits & MATCHES ? hits - 1 : hits) * hit[index] + danger[index] / (1 + data.countdown)) / freshShare(kind);
}
