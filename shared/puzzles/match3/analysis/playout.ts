import { hash, Random } from '../../../random.ts';
import { sumOf } from '../../../sum.ts';
import type { Game } from '../../rules.ts';
import { bots, type BotName } from '../bots/bots.ts';
import { kindOfPiece } from '../catalogue.ts';
import type { Board } from '../engine/board.ts';
import { indexOf } from '../engine/cells.ts';
import type { Layout } from '../engine/layout.ts';
import type { Move } from '../engine/moves.ts';
import { isOver, isWon, remaining, remainingOfGoals } from '../engine/progress.ts';
import { openingBoard, playTurn } from '../engine/turn.ts';
import { moveOf, type Match3Move } from '../move.ts';
import { EMPTY, formOf } from '../piece.ts';

/** Games `first` to `first + games` of one bot. Every bot gets the same deals. */
export interface Batch {
  bot: BotName;
  seed: number;
  first: number;
  games: number;
  /** Games go on past the move limit, up to this limit. */
  horizon: number;
}

export interface Win {
  /** The lowest move limit that allows it. */
  moves: number;
  /** Before the bonus for spare moves. */
  score: number;
}

/** A game with its rank: wins are ranked by moves used, and losses by the fraction of the goals left. */
export interface RankedGame<Played = Match3Move> {
  rank: number;
  game: Game<Played>;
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
  /** One entry for each game that a piece ended. */
  endings: { piece: string; cause: 'effect' | 'endless' }[];
  /** For each of the level's cells, the games that left it uncleared. */
  uncleared: number[];
  /** The shortest win within the limit. */
  replay: Game<Match3Move> | null;
  middleWin: RankedGame | null;
  middleLoss: RankedGame | null;
  /** How many moves were played, also past the limit. */
  moves: number;
}

/** Pieces can add moves for ever, so a game is given up after this many times its horizon. */
const LONGEST_GAME = 3;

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
    endings: [],
    uncleared: Array<number>(layout.width * layout.height).fill(0),
    replay: null,
    middleWin: null,
    middleLoss: null,
    moves: 0,
  };
  const won: RankedGame<Move>[] = [];
  const lost: RankedGame<Move>[] = [];
  for (let number = first; number < first + games; number++) {
    const gameSeed = hash(seed, number);
    const board = openingBoard(layout, gameSeed);
    const wanted = remainingOfGoals(board);
    const random = Random.seeded(hash(seed, number, 1));
    const moves: Move[] = [];
    let limitNeeded = 0;
    // Pieces give and take moves, so the limit is on the moves spent, and not on those played.
    const spent = (): number => horizon - board.movesLeft;
    const playUpTo = (limit: number): void => {
      while (spent() < limit && moves.length < LONGEST_GAME * horizon && !isOver(board)) {
        limitNeeded = Math.max(limitNeeded, spent() + 1);
        const move = bots[bot](board, random);
        playTurn(board, move);
        moves.push(move);
      }
    };
    board.movesLeft = horizon;
    board.cleared = new Uint8Array(layout.length);
    playUpTo(moveLimit);
    countEnding(tally, board, spent() < moveLimit);
    const game = { seed: gameSeed, moves: moves.slice() };
    const unmet = sumOf(
      remainingOfGoals(board).map((left, goal) => left / Math.max(1, wanted[goal])),
      (share) => share,
    );
    if (isWon(board)) won.push({ rank: moves.length, game });
    else if (isOver(board) || spent() >= moveLimit) lost.push({ rank: unmet, game });
    playUpTo(horizon);
    if (isWon(board)) tally.wins.push({ moves: limitNeeded, score: board.score });
    tally.moves += moves.length;
  }
  const inCells = (ranked?: RankedGame<Move>): RankedGame | null =>
    ranked
      ? { ...ranked, game: { ...ranked.game, moves: ranked.game.moves.map((move) => moveOf(layout, move)) } }
      : null;
  const shortest = inCells(won.toSorted((a, b) => a.rank - b.rank).at(0));
  return {
    ...tally,
    replay: shortest?.game ?? null,
    middleWin: inCells(middleOf(won)),
    middleLoss: inCells(middleOf(lost)),
  };
}

export function middleOf<Ranked extends { rank: number }>(games: readonly Ranked[]): Ranked | undefined {
  return games.toSorted((a, b) => a.rank - b.rank).at(games.length >> 1);
}

function countEnding(tally: Tally, board: Board, endedEarly: boolean): void {
  const { layout, lostTo } = board;
  const { width, height } = layout;
  for (const [goal, amount] of remainingOfGoals(board).entries()) {
    tally.misses[goal].games += Number(amount > 0);
    tally.misses[goal].amount += amount;
  }
  tally.reshuffles += board.reshuffles;
  tally.stuck += Number(board.stuck && endedEarly);
  if (lostTo)
    tally.endings.push({ piece: kindOfPiece(layout.catalogue, lostTo.piece).definition.uid, cause: lostTo.cause });
  const isUncleared = unclearedTest(board);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isUncleared(indexOf(layout, x, y))) tally.uncleared[y * width + x]++;
  }
}

/**
 * Tests for cells that the goals left unfinished. If no goal is on the board, tests for cells that were never cleared.
 */
function unclearedTest(board: Board): (cell: number) => boolean {
  const { layout, pieces, cleared } = board;
  const { kinds, kindAt } = layout.catalogue;
  const onBoard = layout.targets.filter(
    ({ counts, of }) =>
      (counts === 'left' || counts === 'gathered') && of >= 0 && kinds[of].data.place !== 'collectable',
  );
  if (onBoard.length === 0) return (cell) => layout.laneAt[cell] >= 0 && !cleared?.[cell];
  const unmet = onBoard
    .filter((target) => remaining(board, target) > 0)
    .flatMap(({ of, makers }) => [of, ...makers.map(({ index }) => index)]);
  return (cell) => {
    for (let slot = cell; slot < pieces.length; slot += layout.length) {
      if (pieces[slot] !== EMPTY && unmet.includes(kindAt[formOf(pieces[slot])])) return true;
    }
    return false;
  };
}
