import type { PackContext } from '../../../pack/context.ts';
import type { Analysis, AnalysisOptions } from '../../analysis.ts';
import type { BotName } from '../bots/bots.ts';
import { layOut } from '../engine/layout.ts';
import { MAX_MOVES, type Match3Level, type Match3Settings } from '../settings.ts';
import { exhaust, isFixedPuzzle, type Exhaustion } from './exhaust.ts';
import { playBatch, type Batch, type Tally } from './playout.ts';
import { buildReport, type Match3Report } from './report.ts';
import { USUAL_WORK, workOfMove } from './work.ts';

type Job = Batch | { searchBudget: number };

/** For a level of usual size. One that is more work to play gets fewer runs, in smaller batches. */
const efforts = {
  quick: { runs: 100, leastRuns: 1, searchBudget: 5_000 },
  full: { runs: 1000, leastRuns: 20, searchBudget: 200_000 },
};
/** Past this, one game of the planner's would take minutes. */
const MOST_PLANNER_WORK = 100 * USUAL_WORK;

/**
 * Each bot's number of games relative to the greedy bot's, and the games per job. The slowest bots come first, so that
 * workers finish together.
 */
const shares: { bot: BotName; share: number; batch: number }[] = [
  { bot: 'planner', share: 0.1, batch: 4 },
  { bot: 'greedy', share: 1, batch: 100 },
  { bot: 'casual', share: 0.1, batch: 100 },
  { bot: 'novice', share: 0.1, batch: 100 },
  { bot: 'random', share: 0.4, batch: 100 },
];

export const match3Analysis: Analysis<Match3Settings, Match3Report, Job, Tally | Exhaustion> = {
  ignoredSettings: ['stars', 'skin'],
  plan,
  run: (level, job, context) =>
    'bot' in job ? playBatch(layOut(level, context), job) : exhaust(layOut(level, context), job.searchBudget),
  report: (level, parts, _options, context) =>
    buildReport(
      level,
      context,
      parts.filter((part) => 'bot' in part),
      parts.find((part) => 'proved' in part),
    ),
  fields: (report) => ({
    runs: report?.runs ?? null,
    winRate: report?.winRate ?? null,
    interval: report?.interval ?? null,
    byMoveLimit: report?.byMoveLimit ?? null,
    bots: report?.bots.map(({ bot, runs, winRate, interval }) => ({ bot, runs, winRate, interval })) ?? null,
    goals: report?.goals ?? null,
    reshuffles: report?.reshuffles ?? null,
    ignored: report?.ignored ?? null,
  }),
};

function plan(level: Match3Level, { seed, effort, runs }: AnalysisOptions, context: PackContext): Job[] {
  const { moveLimit } = level.settings;
  const horizon = Math.min(MAX_MOVES, moveLimit + Math.max(30, moveLimit));
  const layout = layOut(level, context);
  const work = workOfMove(layout) * horizon;
  const scale = Math.min(1, USUAL_WORK / work);
  const budget = efforts[effort];
  const greedyRuns = Math.max(1, runs ?? Math.max(budget.leastRuns, Math.round(budget.runs * scale)));

  const jobs: Job[] = [];
  if (isFixedPuzzle(layout)) jobs.push({ searchBudget: Math.ceil(budget.searchBudget * scale) });
  // Without the planner, the graded bots are skipped too, so that no other bot takes the planner's index in a report.
  const hasPlanner = work <= MOST_PLANNER_WORK && Math.round(greedyRuns * shares[0].share) > 0;
  for (const { bot, share, batch } of shares) {
    if (!hasPlanner && bot !== 'greedy' && bot !== 'random') continue;
    const total = Math.round(greedyRuns * share);
    const size = Math.ceil(batch * scale);
    for (let first = 0; first < total; first += size)
      jobs.push({ bot, seed, first, games: Math.min(size, total - first), horizon });
  }
  return jobs;
}
