import { runAnalysisSync } from '../../puzzles/analysis-runner.ts';
import type { Report } from '../../puzzles/analysis.ts';
import type { Reading, Sampler } from '../../puzzles/targeting.ts';
import { sumOf } from '../../sum.ts';
import { readingOf } from './standing.ts';

/** A smaller share of the games than this is a quick pass. */
const FULL_SHARE = 0.25;

/** For a kind without a sampler of its own. */
export const analysisSampler: Sampler<unknown, Report> = {
  play(level, { seed, share }, context) {
    const analyse = (effort: 'quick' | 'full'): Report =>
      runAnalysisSync({ level, context, options: { seed, effort } });
    const quick = share < FULL_SHARE ? analyse('quick') : null;
    // Results of games can be combined. But a search that stopped early gives another difficulty than a full one.
    return quick && readingOf(level, quick)?.games !== undefined ? quick : analyse('full');
  },

  read(level, reports) {
    // A level that is won before the first move is invalid.
    if (reports.some(({ replay }) => replay?.moves.length === 0)) return null;
    const readings = reports.flatMap((report) => readingOf(level, report) ?? []);
    if (readings.length === 0) return null;
    const games = sumOf(readings, (reading) => reading.games ?? 0);
    if (games === 0) return readings[0];
    const meanOf = (value: (reading: Reading) => number): number =>
      sumOf(readings, (reading) => value(reading) * (reading.games ?? 0)) / games;
    const names = Object.keys(readings[0].features ?? {});
    return {
      difficulty: meanOf(({ difficulty }) => difficulty),
      games,
      features: Object.fromEntries(names.map((name) => [name, meanOf(({ features }) => features?.[name] ?? 0)])),
    };
  },

  replayOf: ({ replay }) => replay,
  problemsOf: ({ problems }) => problems.map(({ code }) => code),
};
