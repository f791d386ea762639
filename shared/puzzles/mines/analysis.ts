import type { Analysis } from '../analysis.ts';
import { isPainted, type MinesSettings } from './level.ts';
import { analysePainted, type PaintedReport } from './painted-analysis.ts';
import { reportRandom, sampleBoards, type Batch, type RandomReport, type Sampled } from './random-analysis.ts';

export type MinesReport = PaintedReport | RandomReport;

/** A larger board gets fewer runs, so that `cells` are played in all. `steps` is the solver's budget for a board. */
const efforts = {
  quick: { runs: 100, cells: 25_000, steps: 2_000_000 },
  full: { runs: 1000, cells: 1_000_000, steps: 60_000_000 },
};
const CELLS_PER_JOB = 10_000;
const MOST_RUNS_PER_JOB = 25;

export const minesAnalysis: Analysis<MinesSettings, MinesReport, Batch, PaintedReport | Sampled> = {
  ignoredSettings: ['skin'],

  plan(level, { seed, effort, runs: wanted }) {
    const { steps, ...most } = efforts[effort];
    if (isPainted(level)) return [{ seed, firstRun: 0, runs: 1, steps }];
    const area = level.width * level.height;
    const runs = wanted ?? Math.min(most.runs, Math.ceil(most.cells / area));
    const perJob = Math.min(MOST_RUNS_PER_JOB, Math.ceil(CELLS_PER_JOB / area));
    return Array.from({ length: Math.ceil(runs / perJob) }, (_, job) => {
      const firstRun = job * perJob;
      return { seed, firstRun, runs: Math.min(perJob, runs - firstRun), steps };
    });
  },
  run: (level, batch) => (isPainted(level) ? analysePainted(level, batch.steps) : sampleBoards(level, batch)),
  report: (level, parts) =>
    parts.find((part) => 'layout' in part) ??
    reportRandom(
      level,
      parts.filter((part) => 'samples' in part),
    ),
  fields(report) {
    const common = { noGuess: report?.noGuess ?? null, bbbv: report?.bbbv ?? null };
    if (!report) return common;
    if (report.layout === 'painted') return { ...common, guesses: report.guesses };
    return { ...common, runs: report.runs, noGuessShare: report.noGuessShare, winRate: report.winRate };
  },
};
