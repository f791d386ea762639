import { english, type Localizable } from '../messages.ts';
import type { Report as CoreReport } from '../puzzles/analysis.ts';
import type { Problem as CoreProblem } from '../puzzles/contract.ts';
import type { Hint as CoreHint, Outcome as CoreOutcome } from '../puzzles/rules.ts';

// Inside the core, a message is an id with values. The library's callers get English strings.

/** The same object, with strings for the messages under these keys. */
type InEnglish<Value, Keys extends keyof Value> = { [Key in keyof Value]: Key extends Keys ? string : Value[Key] };

export type Problem = InEnglish<CoreProblem, 'message'>;
export type Outcome = InEnglish<CoreOutcome, 'reason' | 'title'>;
export type Hint<Move> = InEnglish<CoreHint<Move>, 'explanation'>;

export interface Report extends Omit<CoreReport, 'summary' | 'problems'> {
  summary: string;
  problems: Problem[];
}

/** A kind's own report. */
export type ReportOf<Result extends CoreReport> = Omit<Result, keyof Report> & Report;

export function inEnglish<Value extends { [Key in Keys]?: Localizable }, Keys extends keyof Value>(
  value: Value,
  ...keys: Keys[]
): InEnglish<Value, Keys> {
  const texts = keys.flatMap((key) => (value[key] === undefined ? [] : [[key, english(value[key])] as const]));
  return { ...value, ...Object.fromEntries(texts) } as InEnglish<Value, Keys>;
}

export function englishProblems(problems: readonly CoreProblem[]): Problem[] {
  return problems.map((problem) => inEnglish(problem, 'message'));
}

export function englishReport<Result extends CoreReport>(report: Result): ReportOf<Result> {
  return { ...report, summary: english(report.summary), problems: englishProblems(report.problems) };
}
