import type { Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { Problem } from './contract.ts';
import type { Game } from './rules.ts';

/** `winnable` comes with a replay, `unwinnable` is proved, and `invalid` means that a check's error prevents play. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown' | 'invalid';

export interface AnalysisOptions {
  seed: number;
  /** `quick` follows every edit, and takes well under a second on a usual level. */
  effort: 'quick' | 'full';
  /** How many games to sample, instead of what the effort implies. */
  runs?: number;
  /** How many moves ahead to try every move, instead of the level's own setting, for kinds with such a setting. */
  depth?: number;
}

/** What every kind's report has. Reports cross between threads, so they are plain data. */
export interface Report {
  verdict: Verdict;
  /** The level has nothing to win, as a map without goals. Its verdict is `unknown`, and the editor shows none. */
  withoutGoal?: boolean;
  /** One sentence. For `unwinnable`, the proof. */
  summary: Localizable;
  /** From 0, easy, to 1, for the pack's difficulty curve. Null where it is not known. */
  difficulty: number | null;
  /** A game that wins under the real rules. */
  replay: Game | null;
  /** Warnings that only analysis can find. */
  problems: Problem[];
}

/**
 * Analysis is cut into jobs that workers run in any order. Budgets count work, never time, so the same level and
 * options give the same report on any machine and any number of workers.
 */
export interface Analysis<Settings = unknown, Result extends Report = Report, Job = unknown, Part = unknown> {
  /** Settings that no report depends on, and that no check's error is about. Changing one keeps the report. */
  ignoredSettings?: readonly string[];
  /**
   * Must be quick. Jobs are plain data, and small enough to show progress and to spread over workers. The level has no
   * errors.
   */
  plan(level: Level<Settings>, options: AnalysisOptions, context: PackContext): Job[];
  run(level: Level<Settings>, job: Job, context: PackContext): Part;
  /** Must be quick. `parts` are in the order of the jobs. */
  report(level: Level<Settings>, parts: Part[], options: AnalysisOptions, context: PackContext): Result;
  /** This kind's fields in `analyze --json`. An invalid level has no report, and null for what cannot be counted. */
  fields(report: Result | null, level: Level<Settings>, context: PackContext): Record<string, unknown>;
}
