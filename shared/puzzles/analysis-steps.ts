import { msg } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import { kindOf } from './registry.ts';

interface Subject {
  level: Level;
  context: PackContext;
  options: AnalysisOptions;
}

/** One call to a worker. It holds all that the call needs, so any worker can take it. */
export type AnalysisStep = Subject &
  (
    | { type: 'begin' }
    | { type: 'begin-linked'; members: LinkedMember[] }
    | { type: 'job'; job: unknown }
    | { type: 'report'; parts: unknown[] }
  );

/** One of several levels that begin in one step. `index` is its place among the context's linked levels. */
export interface LinkedMember {
  index: number;
  options: AnalysisOptions;
}

/**
 * The jobs to distribute. If there is nothing to distribute, this is already the report, so that a huge map is copied
 * only once.
 */
export type Begun = { jobs: unknown[] } | { report: Report };

export function performStep(step: AnalysisStep): unknown {
  const { level, context, options } = step;
  if (step.type === 'begin') return begin(step);
  if (step.type === 'begin-linked') {
    const { linked = [] } = context;
    return step.members.map((member) => begin({ level: linked[member.index], context, options: member.options }));
  }
  const { analysis } = kindOf(level);
  return step.type === 'job'
    ? analysis?.run(level, step.job, context)
    : analysis?.report(level, step.parts, options, context);
}

/** The whole report of a level that has an error. Null for any other level. */
export function invalidReport(level: Level, context: PackContext): Report | null {
  const error = kindOf(level)
    .check(level, context)
    .find(({ severity }) => severity === 'error');
  return error ? { verdict: 'invalid', summary: error.message, ...noFindings() } : null;
}

function noFindings(): Pick<Report, 'difficulty' | 'replay' | 'problems'> {
  return { difficulty: null, replay: null, problems: [] };
}

function begin({ level, context, options }: Subject): Begun {
  const invalid = invalidReport(level, context);
  if (invalid) return { report: invalid };
  const { analysis } = kindOf(level);
  if (!analysis)
    return { report: { verdict: 'unknown', summary: msg('This kind of level has no analysis.'), ...noFindings() } };

  const jobs = analysis.plan(level, options, context);
  if (jobs.length > 1) return { jobs };
  const parts = jobs.map((job) => analysis.run(level, job, context));
  return { report: analysis.report(level, parts, options, context) };
}
