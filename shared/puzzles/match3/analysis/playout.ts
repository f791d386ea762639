import { hash, Random } from '../../../random.ts';
import type { Game } from '../../rules.ts';
import { bots, type BotName } from '../bots/bots.ts';
import type { Board } from '../engine/board.ts';
import { indexOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import { isOver, isWon, remainingOfGoals } from '../engine/progress.ts';
import type { Swap } from '../engine/swaps.ts';
import { openingBoard, playTurn } from '../engine/turn.ts';
import { moveOf, type Match3Move } from '../move.ts';
import { INGREDIENT, isCrate, SPREADER } from '../piece.ts';
import { boardGoalTypes, hasBoardGoal, hasGoal } from '../settings.ts';

/** Games `first` to `first + games` of one bot. Every bot gets the same deals. */
export interface Batch {
  bot: BotName;
  seed: number;
  first: number;
  games: number;
  /** Games go on past the move limit, up to this many moves. */
  horizon: number;
}

export interface Win {
  moves: number;
  /** Before the bonus for spare moves. */
  score: number;
}

/** Sums over a batch. All but `wins` are taken where the real game would have ended. */
export interface Tally {
  bot: BotName;
  games: number;
  horizon: number;
  wins: Win[];
  /** For each goal, the games that left it unmet, and by how much in all. */
  misses: { games: number; amount: number }[];
  reshuffles: number;
  stuck: number;
  /** For each of the level's cells, the games that left it uncleared. */
  uncleared: number[];
  /** The shortest win within the limit. */
  replay: Game<Match3Move> | null;
}

export function playBatch(layout: Layout, { bot, seed, first, games, horizon }: Batch): Tally {
  const { goals, moveLimit } = layout.settings;
  const tally: Tally = {
    bot,
    games,
    horizon,
    wins: [],
    misses: goals.map(() => ({ games: 0, amount: 0 })),
    reshuffles: 0,
    stuck: 0,
    uncleared: Array<number>(layout.width * layout.height).fill(0),
    replay: null,
  };
  for (let game = first; game < first + games; game++) {
    const gameSeed = hash(seed, game);
    const board = openingBoard(layout, gameSeed);
    const random = Random.seeded(hash(seed, game, 1));
    const swaps: Swap[] = [];
    const playUpTo = (moves: number): void => {
      while (swaps.length < moves && !isOver(board)) {
        const swap = bots[bot](board, random);
        playTurn(board, swap);
        swaps.push(swap);
      }
    };
    board.movesLeft = horizon;
    playUpTo(moveLimit);
    countEnding(tally, board, swaps.length < moveLimit);
    if (isWon(board) && swaps.length < (tally.replay?.moves.length ?? Infinity)) {
      tally.replay = { seed: gameSeed, moves: swaps.map((swap) => moveOf(layout, swap)) };
    }
    playUpTo(horizon);
    if (isWon(board)) tally.wins.push({ moves: swaps.length, score: board.score });
  }
  return tally;
}

function countEnding(tally: Tally, board: Board, endedEarly: boolean): void {
  const { width, height } = board.layout;
  for (const [goal, amount] of remainingOfGoals(board).entries()) {
    tally.misses[goal].games += Number(amount > 0);
    tally.misses[goal].amount += amount;
  }
  tally.reshuffles += board.reshuffles;
  tally.stuck += Number(board.stuck && endedEarly);
  const isUncleared = unclearedTest(board);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isUncleared(indexOf(board.layout, x, y))) tally.uncleared[y * width + x]++;
  }
}

/** What the goals left unfinished; or, where no goal is on the board, the cells that nothing was ever cleared from. */
function unclearedTest({ layout, pieces, jelly, cleared }: Board): (cell: number) => boolean {
  if (!hasBoardGoal(layout.settings)) return (cell) => layout.laneAt[cell] >= 0 && !cleared[cell];
  const [jellies, crates, spreaders, ingredients] = boardGoalTypes.map((type) => hasGoal(layout.settings, type));
  return (cell) =>
    (jellies && jelly[cell] > 0) ||
    (crates && isCrate(pieces[cell])) ||
    (spreaders && pieces[cell] === SPREADER) ||
    (ingredients && pieces[cell] === INGREDIENT);
}
