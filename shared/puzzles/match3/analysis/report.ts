import { sumOf } from '../../../sum.ts';
import { count, percent } from '../../../words.ts';
import type { Report } from '../../analysis.ts';
import type { Problem } from '../../contract.ts';
import { warning } from '../../problem.ts';
import { botNames, type BotName } from '../bots/bots.ts';
import type { Goal, Match3Level } from '../settings.ts';
import type { Exhaustion } from './exhaust.ts';
import type { Tally, Win } from './playout.ts';

export interface BotResult {
  bot: BotName;
  runs: number;
  winRate: number;
  /** The 95% interval of `winRate`. */
  interval: [low: number, high: number];
  byMoveLimit: { moves: number; winRate: number }[];
}

export interface GoalResult {
  goal: Goal;
  /** The share of games that leave it unmet. */
  missRate: number;
  /** How much is left of it in those games, on average. */
  shortfall: number;
}

/** All that is not under `bots` is about the greedy bot. */
export interface Match3Report extends Report, Omit<BotResult, 'bot'> {
  moveLimit: number;
  /** The bots that played, weakest first. */
  bots: BotResult[];
  goals: GoalResult[];
  /** Per game. */
  reshuffles: number;
  /** The share of games that end early because no shuffle gives a move. */
  stuckRate: number;
  /** For each cell, row by row, the share of games that leave it uncleared. */
  heat: number[];
  /** Also those past the move limit. */
  wins: Win[];
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays honest at rates near 0 and 1. */
export function winInterval(wins: number, runs: number): [number, number] {
  const middle = (wins + Z_95 ** 2 / 2) / (runs + Z_95 ** 2);
  const radius = (Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4)) / (runs + Z_95 ** 2);
  return [wins === 0 ? 0 : middle - radius, wins === runs ? 1 : middle + radius];
}

export function buildReport(level: Match3Level, tallies: readonly Tally[], search?: Exhaustion): Match3Report {
  const { moveLimit, goals } = level.settings;
  const talliesOf = (bot: BotName): Tally[] => tallies.filter((tally) => tally.bot === bot);
  const bots = botNames.filter((bot) => talliesOf(bot).length > 0).map((bot) => botResult(talliesOf(bot), moveLimit));
  const greedy = talliesOf('greedy');
  const { runs, winRate, interval, byMoveLimit } = botResult(greedy, moveLimit);
  const perGame = (read: (tally: Tally) => number): number => sumOf(greedy, read) / runs;

  const replays = [...tallies, search].flatMap((part) => part?.replay ?? []);
  const replay = replays.toSorted((a, b) => a.moves.length - b.moves.length).at(0) ?? null;
  const reshuffles = perGame((tally) => tally.reshuffles);
  const stuckRate = perGame((tally) => tally.stuck);
  return {
    verdict: replay ? 'winnable' : search?.proved ? 'unwinnable' : 'unknown',
    summary: summarize(bots, moveLimit, replay !== null, search),
    difficulty: 1 - winRate,
    replay,
    problems: warnings(reshuffles, stuckRate),
    runs,
    winRate,
    interval,
    byMoveLimit,
    moveLimit,
    bots,
    goals: goals.map((goal, index) => {
      const missRate = perGame(({ misses }) => misses[index].games);
      return { goal, missRate, shortfall: missRate && perGame(({ misses }) => misses[index].amount) / missRate };
    }),
    reshuffles,
    stuckRate,
    heat: greedy[0].uncleared.map((_, cell) => perGame(({ uncleared }) => uncleared[cell])),
    wins: greedy.flatMap(({ wins }) => wins),
  };
}

function botResult(tallies: readonly Tally[], moveLimit: number): BotResult {
  const [{ bot, horizon }] = tallies;
  const runs = sumOf(tallies, ({ games }) => games);
  const wins = tallies.flatMap((tally) => tally.wins);
  const winsWithin = (limit: number): number => wins.filter(({ moves }) => moves <= limit).length;
  return {
    bot,
    runs,
    winRate: winsWithin(moveLimit) / runs,
    interval: winInterval(winsWithin(moveLimit), runs),
    byMoveLimit: Array.from({ length: horizon }, (_, index) => ({
      moves: index + 1,
      winRate: winsWithin(index + 1) / runs,
    })),
  };
}

function summarize(bots: readonly BotResult[], moveLimit: number, isWinnable: boolean, search?: Exhaustion): string {
  const limit = count(moveLimit, 'move');
  if (search?.proved)
    return `Nothing is left to chance, and every way to play ${limit} loses: all were tried, ${count(search.tried, 'swap')} in all.`;
  if (!isWinnable) {
    const games = sumOf(bots, ({ runs }) => runs);
    return `No bot won in ${count(games, 'game')} of ${limit}, which does not prove that nobody can.`;
  }
  const [{ winRate, interval, runs }] = bots.filter(({ bot }) => bot === 'greedy');
  return `Bot win rate ${percent(winRate)} (${interval.map(percent).join(' to ')}) in ${limit}, over ${count(runs, 'greedy game')}.`;
}

function warnings(reshuffles: number, stuckRate: number): Problem[] {
  const problems = [];
  if (reshuffles >= 2) {
    const message = `The board runs out of moves ${reshuffles.toFixed(1)} times a game. Fewer colours or more room would help.`;
    problems.push(warning('many-reshuffles', message));
  }
  if (stuckRate >= 0.01) {
    problems.push(warning('dead-boards', `${percent(stuckRate)} of games end early because no shuffle gives a move.`));
  }
  return problems;
}
