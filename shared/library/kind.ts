import { english } from '../messages.ts';
import type { AnalysisOptions, Report as CoreReport } from '../puzzles/analysis.ts';
import type { PlayableKind } from '../puzzles/contract.ts';
import type { Rules as CoreRules } from '../puzzles/rules.ts';
import {
  englishProblems,
  englishReport,
  inEnglish,
  type Hint,
  type Outcome,
  type Problem,
  type Report,
  type ReportOf,
} from './english.ts';
import { inGame } from './linked-context.ts';
import { coreContext, coreLevel, type Context, type Level } from './model.ts';

export interface Rules<Settings = unknown, State = unknown, Move = unknown, Event = unknown> extends Omit<
  CoreRules<Settings, State, Move, Event>,
  'start' | 'outcome' | 'hint'
> {
  start(level: Level<Settings>, seed: number, context?: Context): State;
  outcome(state: State): Outcome | null;
  hint(state: State): Hint<Move> | null;
}

interface Analysis<Settings, Result extends Report> {
  plan(level: Level<Settings>, options: AnalysisOptions, context?: Context): unknown[];
  run(level: Level<Settings>, job: unknown, context?: Context): unknown;
  report(level: Level<Settings>, parts: unknown[], options: AnalysisOptions, context?: Context): Result;
  fields(report: Result | null, level: Level<Settings>, context?: Context): Record<string, unknown>;
}

type Replaced =
  | 'label'
  | 'description'
  | 'check'
  | 'checkInPack'
  | 'linking'
  | 'rules'
  | 'analysis'
  | 'targeting'
  | 'generation'
  | 'exportFields';

/** A kind as programs see it: its words are English, and the pack's context is optional. */
export interface Kind<
  Settings = unknown,
  State = unknown,
  Move = unknown,
  Event = unknown,
  Result extends Report = Report,
> extends Omit<PlayableKind<Settings>, Replaced> {
  label: string;
  description: string;
  check(level: Level<Settings>, context?: Context): Problem[];
  rules: Rules<Settings, State, Move, Event>;
  analysis: Analysis<Settings, Result>;
  exportFields(level: Level<Settings>, context?: Context): Record<string, unknown>;
}

export function publicKind<Settings, State, Move, Event, Result extends CoreReport>(
  kind: PlayableKind<Settings, State, Move, Event, Result>,
): Kind<Settings, State, Move, Event, ReportOf<Result>> {
  const { rules, analysis } = kind;
  return {
    ...kind,
    label: english(kind.label),
    description: english(kind.description),
    check: (level, context) => englishProblems(kind.check(...inGame(level, context))),
    exportFields: (level, context) => kind.exportFields(coreLevel(level), coreContext(level, context)),
    rules: {
      ...rules,
      start(level, seed, context) {
        const [core, around] = inGame(level, context);
        return rules.start(core, seed, around);
      },
      outcome(state) {
        const outcome = rules.outcome(state);
        return outcome && inEnglish(outcome, 'reason', 'title');
      },
      hint(state) {
        const hint = rules.hint(state);
        return hint && inEnglish(hint, 'explanation');
      },
    },
    analysis: {
      plan(level, options, context) {
        const [core, around] = inGame(level, context);
        return analysis.plan(core, options, around);
      },
      run(level, job, context) {
        const [core, around] = inGame(level, context);
        return analysis.run(core, job, around);
      },
      report: (level, parts, options, context) =>
        englishReport(analysis.report(coreLevel(level), parts, options, coreContext(level, context))),
      fields: (report, level, context) =>
        analysis.fields(report as Result | null, coreLevel(level), coreContext(level, context)),
    },
  };
}
