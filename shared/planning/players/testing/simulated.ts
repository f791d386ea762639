import type { PackContext } from '../../../pack/context.ts';
import type { PlayerResults } from '../../../pack/planning.ts';
import { exchange, type Board } from '../../../puzzles/match3/engine/board.ts';
import { layOut } from '../../../puzzles/match3/engine/layout.ts';
import { findMatches } from '../../../puzzles/match3/engine/matches.ts';
import { distinctMoves, type Move } from '../../../puzzles/match3/engine/moves.ts';
import { isOver, isWon } from '../../../puzzles/match3/engine/progress.ts';
import { openingBoard, playTurn } from '../../../puzzles/match3/engine/turn.ts';
import { colorOf, EMPTY } from '../../../puzzles/match3/piece.ts';
import type { Match3Level } from '../../../puzzles/match3/settings.ts';
import { hash, Random } from '../../../random.ts';
import { sumOf } from '../../../sum.ts';

/**
 * Match-3 players who share no code with the bots' appraisal. Each likes long matches, jelly, a goal's colour and moves
 * near their last, and misjudges by an amount of their own. They know nothing of what specials or obstacles do.
 */
export function simulatePlayers(
  level: Match3Level,
  context: PackContext,
  attempts: number,
  seed: number,
): Pick<PlayerResults, 'attempts' | 'wins'> {
  const layout = layOut(level, context);
  let wins = 0;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const random = Random.seeded(hash(seed, attempt, 7));
    const board = openingBoard(layout, hash(seed, attempt, 8));
    const carelessness = 1 + 6 * random.fraction();
    for (let last = 0; !isOver(board);) {
      const appeals = distinctMoves(board).map((move) => {
        const rowsAway = Math.abs(move.to - last) / layout.stride;
        return { move, appeal: appealOf(board, move) - 0.2 * rowsAway + carelessness * random.fraction() };
      });
      const { move } = appeals.reduce((best, other) => (other.appeal > best.appeal ? other : best));
      playTurn(board, move);
      last = move.to;
    }
    wins += Number(isWon(board));
  }
  return { attempts, wins };
}

function appealOf(board: Board, { from, to }: Move): number {
  const { layout, pieces } = board;
  const isWanted = (cell: number): boolean =>
    pieces[layout.under + cell] !== EMPTY ||
    layout.targets.some(({ counts, of }) => counts === 'color' && of === colorOf(pieces[cell]));
  exchange(board, from, to);
  const appeal = sumOf(findMatches(board), ({ cells }) => sumOf(cells, (cell) => (isWanted(cell) ? 2.5 : 1)));
  exchange(board, from, to);
  return appeal;
}
