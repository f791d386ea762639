import { deepEqual } from 'fast-equals';
import { clamp } from '../../clamp.ts';
import type { Point } from '../../grid/grid.ts';
import { msg, type Message } from '../../messages.ts';
import { hash, Random } from '../../random.ts';
import { sumOf } from '../../sum.ts';
import type { Analysis, Report } from '../analysis.ts';
import { warning } from '../problem.ts';
import { copyBoard, paintedBoard, removePair, tilesOf, type Board, type Pair } from './board.ts';
import { openingDeal, shuffleTiles, filledBoard } from './deal.ts';
import type { LinkLevel, LinkSettings } from './level.ts';
import { findPath, openPairs } from './path.ts';
import { playAtRandom } from './random-play.ts';
import { solve, solverSteps } from './solver/solve.ts';
import { moveOf, type LinkMove, type LinkPair } from './state.ts';

/** How many pairs were open when so many had been cleared. */
export interface Choice {
  cleared: number;
  open: number;
}

interface Solved {
  /** Whether the opening board can be cleared without a shuffle; null if the search ran out of budget. */
  clearable: boolean | null;
  /** A win, which opens with a shuffle if it has to. */
  moves: LinkMove[] | null;
  tiles: number;
  openingPairs: number;
  /** The first of those pairs' paths, where the board opens as it is painted. */
  openingPaths: Point[][];
  /** Along the win. */
  choices: Choice[];
}

export interface LinkReport extends Report, Omit<Solved, 'moves'> {
  /** The pairs that clear the opening board without a shuffle. */
  solution: LinkPair[] | null;
  runs: number;
  /** The share of random plays that clear the board without a shuffle. */
  randomClearRate: number;
}

type Job =
  { task: 'solve'; seed: number; steps: number } | { task: 'sample'; seed: number; first: number; runs: number };
type Part = Solved | { runs: number; cleared: number };

/** Random plays are counted in tiles, so that a large board gets fewer. */
const sampling = { quick: { runs: 60, tiles: 4_000 }, full: { runs: 1_000, tiles: 150_000 }, jobTiles: 6_000 };
const CHART_POINTS = 80;
const DRAWN_PATHS = 200;

export const linkAnalysis: Analysis<LinkSettings, LinkReport, Job, Part> = {
  ignoredSettings: ['skin'],

  plan(level, { seed, effort, runs: wanted }) {
    const tiles = tilesOf(filledBoard(level)).length;
    const runs = wanted ?? Math.min(sampling[effort].runs, Math.ceil(sampling[effort].tiles / tiles));
    const batch = Math.ceil(sampling.jobTiles / tiles);
    const jobs: Job[] = [{ task: 'solve', seed, steps: solverSteps[effort] }];
    for (let first = 0; first < runs; first += batch) {
      jobs.push({ task: 'sample', seed, first, runs: Math.min(batch, runs - first) });
    }
    return jobs;
  },

  run(level, job) {
    if (job.task === 'solve') return solveLevel(level, job.seed, job.steps);
    let cleared = 0;
    for (let run = job.first; run < job.first + job.runs; run++) {
      const random = Random.seeded(hash(job.seed, run));
      if (playAtRandom(openingDeal(level, random).board, random)) cleared++;
    }
    return { runs: job.runs, cleared };
  },

  report(level, parts, { seed }) {
    const [{ moves, ...solved }] = parts.filter((part) => 'moves' in part);
    const samples = parts.filter((part) => 'runs' in part);
    const runs = sumOf(samples, (part) => part.runs);
    const randomClearRate = sumOf(samples, (part) => part.cleared) / Math.max(1, runs);
    const proved = solved.clearable === false && level.settings.shuffles === 0;
    return {
      ...solved,
      verdict: moves ? 'winnable' : proved ? 'unwinnable' : 'unknown',
      summary: summarize({ ...solved, moves }, proved, randomClearRate),
      difficulty: moves && difficultyOf(level, solved, randomClearRate),
      replay: moves && { seed, moves },
      problems: moves && solved.clearable === false ? [needsShuffle] : [],
      solution: moves && solved.clearable ? moves.filter((move) => move !== 'shuffle') : null,
      runs,
      randomClearRate,
    };
  },

  fields: (report, level) => ({
    openingPairs:
      report?.openingPairs ?? (level.settings.deal === 'fixed' ? openPairs(filledBoard(level)).length : null),
    solution: report?.solution ?? null,
    runs: report?.runs ?? null,
    randomClearRate: report?.randomClearRate ?? null,
  }),
};

const needsShuffle = warning(
  'needs-shuffle',
  msg('The tiles as painted cannot be cleared, so every player has to spend a shuffle.'),
);

/** Takes random numbers in the same order as the rules do, so that the moves can be replayed. */
function solveLevel(level: LinkLevel, seed: number, steps: number): Solved {
  const random = Random.seeded(seed);
  const { board, solution } = openingDeal(level, random);
  const pairs = openPairs(board);
  const asPainted = level.settings.deal === 'fixed' && deepEqual(board.cells, paintedBoard(level).cells);
  const openingPaths = pairs.slice(0, asPainted ? DRAWN_PATHS : 0).map((pair) => findPath(board, ...pair) ?? []);
  const opening = { tiles: tilesOf(board).length, openingPairs: pairs.length, openingPaths };
  const finding = solution ?? solve(board, steps);
  if (typeof finding !== 'string') return { ...opening, clearable: true, ...follow(board, finding, []) };

  const clearable = finding === 'impossible' ? false : null;
  const shuffled = level.settings.shuffles > 0 ? shuffleTiles(board, random) : null;
  const win = shuffled?.solution && follow(shuffled.board, shuffled.solution, ['shuffle']);
  return { ...opening, clearable, moves: null, choices: [], ...win };
}

function follow(start: Board, pairs: readonly Pair[], before: LinkMove[]): Pick<Solved, 'moves' | 'choices'> {
  const board = copyBoard(start);
  const every = Math.ceil(pairs.length / CHART_POINTS) * Math.ceil(pairs.length / 256);
  const choices: Choice[] = [];
  for (const [cleared, pair] of pairs.entries()) {
    if (cleared % every === 0) choices.push({ cleared, open: openPairs(board).length });
    removePair(board, pair);
  }
  return { moves: [...before, ...pairs.map((pair) => moveOf(start, pair))], choices };
}

function summarize({ clearable, moves, tiles }: Solved, proved: boolean, rate: number): Message {
  if (clearable) {
    return msg(
      '{pairs, plural, =1 {The one pair} other {All # pairs}} can be cleared; random play does it {rate, number, percent} of the time.',
      { pairs: tiles / 2, rate },
    );
  }
  if (moves) {
    return clearable === false
      ? msg('The board can be cleared after a shuffle, and only then.')
      : msg('The board can be cleared after a shuffle.');
  }
  if (proved) return msg('Every order of moves ends in a dead board, and the level allows no shuffle.');
  return clearable === false
    ? msg('The tiles as painted cannot be cleared, and no shuffle that helps was found.')
    : msg('The search ran out of budget before it could clear the board or rule that out.');
}

/** Seconds per pair: below `easy` a time limit adds difficulty, and at `frantic` it adds the most. */
const pace = { easy: 8, frantic: 2 };

/** Dead ends count most, then the number of tiles per open pair, then the time limit. */
function difficultyOf({ settings }: LinkLevel, { tiles, choices }: Omit<Solved, 'moves'>, rate: number): number {
  const tilesPerPair = sumOf(choices, ({ cleared, open }) => (tiles - 2 * cleared) / open) / choices.length;
  const hunting = Math.min(1, tilesPerPair / 12);
  return 0.45 * (1 - rate) + 0.35 * hunting + clockDifficulty(settings.timeLimit, tiles);
}

/** What a time limit adds to the difficulty. */
export function clockDifficulty(timeLimit: number, tiles: number): number {
  const secondsPerPair = timeLimit > 0 ? timeLimit / (tiles / 2) : Infinity;
  return 0.2 * clamp((pace.easy - secondsPerPair) / (pace.easy - pace.frantic), 0, 1);
}
