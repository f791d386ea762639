import { msg, type Message } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import { sumOf } from '../../../sum.ts';
import type { Report } from '../../analysis.ts';
import type { Problem } from '../../contract.ts';
import { warning } from '../../problem.ts';
import type { Game } from '../../rules.ts';
import { botNames, type BotName } from '../bots/bots.ts';
import { findPiece } from '../definitions/lookup.ts';
import { hasBehaviour } from '../definitions/traits.ts';
import type { Match3Move } from '../move.ts';
import { piecesInPlay } from '../placed.ts';
import { scoringOf, type Goal, type Match3Level } from '../settings.ts';
import { list, nameOfPiece } from '../wording.ts';
import type { Exhaustion } from './exhaust.ts';
import { middleOf, type Tally, type Win } from './playout.ts';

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

/** Everything outside `bots` describes the greedy bot. */
export interface Match3Report extends Report, Omit<BotResult, 'bot'> {
  moveLimit: number;
  /** The bots that played, in the order of `botNames`. */
  bots: BotResult[];
  goals: GoalResult[];
  /** Per game. */
  reshuffles: number;
  /** The share of games that end early because no shuffle gives a move. */
  stuckRate: number;
  /** For each cell, row by row, the share of games that leave it uncleared. */
  heat: number[];
  /** Includes wins that took more moves than the limit. */
  wins: Win[];
  /** What a spare move adds to the score of a win. */
  spareMovePoints: number;
  /** A win of median length and a loss by a median margin. They come from another bot if the greedy bot has none. */
  typicalWin: Game<Match3Move> | null;
  typicalLoss: Game<Match3Move> | null;
  /** The names of the pieces without behaviour, which the games were played without. */
  ignored: string[];
}

const Z_95 = 1.959964;

/** Wilson's score interval, which stays accurate at rates near 0 and 1. */
export function winInterval(wins: number, runs: number): [number, number] {
  const middle = (wins + Z_95 ** 2 / 2) / (runs + Z_95 ** 2);
  const radius = (Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4)) / (runs + Z_95 ** 2);
  return [wins === 0 ? 0 : middle - radius, wins === runs ? 1 : middle + radius];
}

export function buildReport(
  level: Match3Level,
  context: PackContext,
  tallies: readonly Tally[],
  search?: Exhaustion,
): Match3Report {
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
  const typical = (name: 'middleWin' | 'middleLoss', ...order: BotName[]): Game<Match3Move> | null =>
    order.flatMap((bot) => middleOf(talliesOf(bot).flatMap((tally) => tally[name] ?? [])) ?? []).at(0)?.game ?? null;
  const ignored = [...piecesInPlay(level, context)]
    .flatMap((id) => findPiece(id, context) ?? [])
    .filter(({ data }) => data.place !== 'collectable' && !hasBehaviour(data))
    .map(({ name }) => name);
  return {
    verdict: replay ? 'winnable' : search?.proved ? 'unwinnable' : 'unknown',
    summary: summarize(bots, moveLimit, replay !== null, search),
    difficulty: 1 - winRate,
    replay,
    problems: [...warnings(reshuffles, stuckRate, ignored), ...endlessTurns(tallies, context)],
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
    spareMovePoints: scoringOf(level.settings).spareMove,
    typicalWin: typical('middleWin', 'greedy', 'planner', 'casual', 'novice', 'random'),
    typicalLoss: typical('middleLoss', 'greedy', 'casual', 'novice', 'random', 'planner'),
    ignored,
  };
}

export function botResult(tallies: readonly Tally[], moveLimit: number): BotResult {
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

function summarize(bots: readonly BotResult[], limit: number, isWinnable: boolean, search?: Exhaustion): Message {
  if (search?.proved) {
    return msg(
      'Nothing is left to chance, and every way to play {limit, plural, one {# move} other {# moves}} loses: all were tried, {tried, plural, one {# swap} other {# swaps}} in all.',
      { limit, tried: search.tried },
    );
  }
  if (!isWinnable) {
    return msg(
      'No bot won in {games, plural, one {# game} other {# games}} of {limit, plural, one {# move} other {# moves}}, which does not prove that nobody can.',
      { games: sumOf(bots, ({ runs }) => runs), limit },
    );
  }
  const [{ winRate, interval, runs }] = bots.filter(({ bot }) => bot === 'greedy');
  return msg(
    'Bot win rate {winRate, number, percent} ({low, number, percent} to {high, number, percent}) in {limit, plural, one {# move} other {# moves}}, over {runs, plural, one {# greedy game} other {# greedy games}}.',
    { winRate, low: interval[0], high: interval[1], limit, runs },
  );
}

function warnings(reshuffles: number, stuckRate: number, ignored: readonly string[]): Problem[] {
  const problems = [];
  if (reshuffles >= 2) {
    const message = msg(
      'The board runs out of moves {times, number} times a game. Fewer colours or more room would help.',
      {
        times: Math.round(reshuffles * 10) / 10,
      },
    );
    problems.push(warning('many-reshuffles', message));
  }
  if (stuckRate >= 0.01) {
    const message = msg('{share, number, percent} of games end early because no shuffle gives a move.', {
      share: stuckRate,
    });
    problems.push(warning('dead-boards', message));
  }
  if (ignored.length > 0) {
    const message = msg('The bots ignored {pieces}, which {count, plural, one {has} other {have}} no behaviour.', {
      pieces: list(ignored.map((name) => msg('“{name}”', { name }))),
      count: ignored.length,
    });
    problems.push(warning('ignored-pieces', message));
  }
  return problems;
}

function endlessTurns(tallies: readonly Tally[], context: PackContext): Problem[] {
  const culprits = tallies.flatMap(({ endings }) =>
    endings.filter(({ cause }) => cause === 'endless').map(({ piece }) => piece),
  );
  return [...new Set(culprits)].map((id) =>
    warning(
      'endless-turn',
      msg(
        '“{piece}” made a turn endless in {games, plural, one {# game, which was} other {# games, which were}} stopped and lost.',
        {
          piece: nameOfPiece(id, context),
          games: culprits.filter((other) => other === id).length,
        },
      ),
    ),
  );
}
