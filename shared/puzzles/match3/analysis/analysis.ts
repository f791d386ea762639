import type { Analysis, AnalysisOptions } from '../../analysis.ts';
import { maskOf } from '../../board/mask.ts';
import type { BotName } from '../bots/bots.ts';
import { layOut } from '../engine/layout.ts';
import { MAX_MOVES, type Match3Level, type Match3Settings } from '../settings.ts';
import { exhaust, isFixedPuzzle, type Exhaustion } from './exhaust.ts';
import { playBatch, type Batch, type Tally } from './playout.ts';
import { buildReport, type Match3Report } from './report.ts';

type Job = Batch | { searchBudget: number };

/** For a level of usual size. A larger one gets fewer runs, in smaller batches. */
const efforts = {
  quick: { runs: 120, searchBudget: 5_000 },
  full: { runs: 1000, searchBudget: 200_000 },
};
/** Cells times moves. */
const USUAL_WORK = 10 * 10 * 70;

/** Each bot's games beside the greedy bot's, and how many make a job. The slowest come first, to be shared out evenly. */
const shares: { bot: BotName; share: number; batch: number }[] = [
  { bot: 'planner', share: 0.1, batch: 4 },
  { bot: 'greedy', share: 1, batch: 100 },
  { bot: 'random', share: 0.4, batch: 100 },
];

export const match3Analysis: Analysis<Match3Settings, Match3Report, Job, Tally | Exhaustion> = {
  plan,
  run: (level, job) => ('bot' in job ? playBatch(layOut(level), job) : exhaust(layOut(level), job.searchBudget)),
  report: (level, parts) =>
    buildReport(
      level,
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
  }),
};

function plan(level: Match3Level, { seed, effort, runs }: AnalysisOptions): Job[] {
  const { moveLimit } = level.settings;
  const horizon = Math.min(MAX_MOVES, moveLimit + Math.max(30, moveLimit));
  const land = maskOf(level).cells.reduce((sum, cell) => sum + cell, 0);
  const scale = Math.min(1, USUAL_WORK / (land * horizon));
  const greedyRuns = runs ?? Math.ceil(efforts[effort].runs * scale);

  const jobs: Job[] = [];
  if (isFixedPuzzle(layOut(level))) jobs.push({ searchBudget: Math.ceil(efforts[effort].searchBudget * scale) });
  for (const { bot, share, batch } of shares) {
    const total = Math.round(greedyRuns * share);
    const size = Math.ceil(batch * scale);
    for (let first = 0; first < total; first += size)
      jobs.push({ bot, seed, first, games: Math.min(size, total - first), horizon });
  }
  return jobs;
}
