import type { Game } from '../../rules.ts';
import { copyBoard, type Board } from '../engine/board.ts';
import type { Layout } from '../engine/layout.ts';
import { LINE } from '../engine/lines.ts';
import { isOver, isWon } from '../engine/progress.ts';
import { isPairing, legalSwaps, type Swap } from '../engine/swaps.ts';
import { CHECKED_SEED, openingBoard, playTurn } from '../engine/turn.ts';
import { moveOf, type Match3Move } from '../move.ts';
import { colorOf, isGem, isSpecial } from '../piece.ts';

export interface Exhaustion {
  /** How many moves were tried. */
  tried: number;
  /** Every line of play loses, whatever the seed. */
  proved: boolean;
  replay: Game<Match3Move> | null;
}

/** A puzzle whose gems are all fixed, and to which none are added, can be searched to the end. */
export function isFixedPuzzle({ cells, painted, spawners }: Layout): boolean {
  return !spawners.includes(1) && cells.every((cell) => !isGem(painted[cell]) || colorOf(painted[cell]) !== 0);
}

/** Tries every line of play, up to `budget` moves in all. A line that chance had a hand in proves nothing. */
export function exhaust(layout: Layout, budget: number): Exhaustion {
  let tried = 0;
  let proved = true;
  const search = (board: Board): Swap[] | null => {
    if (isOver(board)) return isWon(board) ? [] : null;
    for (const swap of distinctSwaps(board)) {
      if (tried === budget) {
        proved = false;
        return null;
      }
      tried++;
      const next = copyBoard(board);
      playTurn(next, swap);
      if (next.draws !== board.draws && next.movesLeft > 0 && !isBeyondShuffling(next)) proved = false;
      const rest = search(next);
      if (rest) return [swap, ...rest];
    }
    return null;
  };
  const win = search(openingBoard(layout, CHECKED_SEED));
  const replay = win && { seed: CHECKED_SEED, moves: win.map((swap) => moveOf(layout, swap)) };
  return { tried, proved: proved && !win, replay };
}

/** Only a pairing depends on which way it is swapped. */
function distinctSwaps(board: Board): Swap[] {
  return legalSwaps(board).flatMap(({ from, to }) =>
    isPairing(board.pieces[from], board.pieces[to])
      ? [
          { from, to },
          { from: to, to: from },
        ]
      : [{ from, to }],
  );
}

/** No arrangement of what is left has a move, and no spreader took a gem by chance to make it so. */
function isBeyondShuffling({ layout, pieces, left }: Board): boolean {
  const gems = layout.cells.map((cell) => pieces[cell]).filter((piece) => isGem(piece) || isSpecial(piece));
  const isScarce = (piece: number): boolean => gems.filter((other) => colorOf(other) === colorOf(piece)).length < LINE;
  return left.spreaders === 0 && gems.every((piece) => !isSpecial(piece) && isScarce(piece));
}
