import { Random } from '../../../random.ts';
import { bots } from '../bots/bots.ts';
import type { Layout } from '../engine/layout.ts';
import { isOver } from '../engine/progress.ts';
import { openingBoard, playTurn } from '../engine/turn.ts';

/** Seventy moves on a board of ten by ten. */
export const USUAL_WORK = 70 * 500;

const SAMPLE_MOVES = 60;
const SAMPLE_WORK = 200_000;

/**
 * The work of one move, as the engine counts it in a short sample of real play. So it includes whatever makes turns
 * long: few colours, skewed weights, much room, or pieces that set each other off.
 */
export function workOfMove(layout: Layout): number {
  const random = Random.seeded(0);
  let work = 0;
  let moves = 0;
  for (let seed = 0; moves < SAMPLE_MOVES && work < SAMPLE_WORK; seed++) {
    const board = openingBoard(layout, seed);
    board.movesLeft = SAMPLE_MOVES;
    if (board.stuck) return layout.cells.length;
    do playTurn(board, bots.greedy(board, random));
    while (++moves < SAMPLE_MOVES && work + board.work < SAMPLE_WORK && !isOver(board));
    work += board.work;
  }
  return work / moves;
}
