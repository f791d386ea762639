import type { Game } from '../../rules.ts';
import { COLORED, MATCHES, SPECIAL } from '../catalogue.ts';
import type { Effect } from '../definitions/effects.ts';
import { copyBoard, paintedBoard, slotsOf, traitsAt, type Board } from '../engine/board.ts';
import type { Layout } from '../engine/layout.ts';
import { LINE } from '../engine/lines.ts';
import { everyMove, type Move } from '../engine/moves.ts';
import { isOver, isWon } from '../engine/progress.ts';
import { CHECKED_SEED, openingBoard, playTurn } from '../engine/turn.ts';
import { moveOf, type Match3Move } from '../move.ts';
import { colorOf, shownColor } from '../piece.ts';
import { MAX_MOVES } from '../settings.ts';

export interface Exhaustion {
  /** How many moves were tried. */
  tried: number;
  /** Every line of play loses, whatever the seed. */
  proved: boolean;
  replay: Game<Match3Move> | null;
}

/** A puzzle whose colours are all fixed, and to which no gems are added, can be searched to the end. */
export function isFixedPuzzle(layout: Layout): boolean {
  if (layout.hasSpawners) return false;
  const board = paintedBoard(layout, CHECKED_SEED);
  return slotsOf(board).every((slot) => !(traitsAt(board, slot) & COLORED) || shownColor(board.pieces[slot]) !== 0);
}

/** Tries every line of play, up to `budget` moves in all. A line that depends on chance proves nothing. */
export function exhaust(layout: Layout, budget: number): Exhaustion {
  let tried = 0;
  let proved = true;
  const search = (board: Board): Move[] | null => {
    if (isOver(board)) return isWon(board) ? [] : null;
    for (const move of everyMove(board)) {
      if (tried === budget || board.movesMade > MAX_MOVES) {
        proved = false;
        return null;
      }
      tried++;
      const next = copyBoard(board);
      playTurn(next, move);
      if (next.draws !== board.draws && !isLostAnyway(next)) proved = false;
      const rest = search(next);
      if (rest) return [move, ...rest];
    }
    return null;
  };
  const win = search(openingBoard(layout, CHECKED_SEED));
  const replay = win && { seed: CHECKED_SEED, moves: win.map((move) => moveOf(layout, move)) };
  return { tried, proved: proved && !win, replay };
}

/** Whether the last turn is lost whatever chance does. That is known only for shuffles and spreading. */
function isLostAnyway(board: Board): boolean {
  const { layout, left } = board;
  const isPlain = layout.inPlay.every(({ data, traits, index }) => {
    const isGoal = layout.targets.some(({ counts, of }) => counts === 'left' && of === index);
    const onlyHas = (effects: readonly Effect[], ...types: string[]): boolean =>
      effects.every(({ type }) => types.includes(type));
    return (
      // A gem that is a goal could be taken by a spreader.
      !(isGoal && traits & MATCHES) &&
      (data.special?.pairs ?? []).every(({ effects }) => onlyHas(effects, 'blast', 'convert')) &&
      data.triggers.every(({ when, effects }) =>
        when === 'unhit'
          ? onlyHas(effects, 'spread') && !(traits & COLORED)
          : onlyHas(effects, ...(when === 'destroyed' ? ['blast'] : [])),
      )
    );
  });
  if (!isPlain) return false;
  return (
    board.movesLeft === 0 ||
    (layout.catalogue.timed.every(({ index }) => left[index] === 0) && isBeyondShuffling(board))
  );
}

/** No arrangement of what is left has a move. */
function isBeyondShuffling(board: Board): boolean {
  const { layout, pieces } = board;
  const gems = layout.cells.filter((cell) => traitsAt(board, cell) & (MATCHES | SPECIAL));
  const isScarce = (cell: number): boolean =>
    gems.filter((other) => colorOf(pieces[other]) === colorOf(pieces[cell])).length < (layout.isTapped ? 2 : LINE);
  return gems.every((cell) => !(traitsAt(board, cell) & SPECIAL) && isScarce(cell));
}
