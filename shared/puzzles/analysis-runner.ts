import { shallowEqual } from 'fast-equals';
import pMap from 'p-map';
import { z } from 'zod';
import { InputError, describeError } from '../errors.ts';
import { validate } from '../json.ts';
import { msg } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { TaskControl } from '../tasks.ts';
import { contextFor } from './analysis-inputs.ts';
import { performStep, type AnalysisStep, type Begun, type LinkedMember } from './analysis-steps.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import { isWorthKeeping, reportKey, type ReportCache } from './report-cache.ts';

/** The level need not be in any pack. Its cells must not change until the analysis has ended. */
export interface AnalysisRequest {
  level: Level;
  context: PackContext;
  /** By default a full analysis with the level's own seed. */
  options?: Partial<AnalysisOptions>;
}

/** Runs `performStep` somewhere else, such as on a pool of workers. */
export interface Executor {
  /** How many steps it can run at once. */
  size: number;
  perform(step: AnalysisStep, signal?: AbortSignal): Promise<unknown>;
}

export interface AnalysisControl extends TaskControl {
  /** Checked first. New reports are stored in it. */
  cache?: ReportCache;
}

const optionsSchema = z.object({
  seed: z.int(),
  effort: z.enum(['quick', 'full']),
  runs: z.int().min(1).optional(),
  depth: z.int().min(1).optional(),
});

function optionsOf({ level, options = {} }: AnalysisRequest): AnalysisOptions {
  const { seed = level.seed, effort = 'full', runs, depth } = options;
  return validate(optionsSchema, { seed, effort, runs, depth });
}

/** The whole of an analysis. It yields steps that can run in any order, and is given their results. */
function* stepsOf(request: AnalysisRequest): Generator<AnalysisStep[], Report, unknown[]> {
  const { level, context } = request;
  const subject = { level, context: contextFor(level, context), options: optionsOf(request) };
  const [begun] = (yield [{ type: 'begin', ...subject }]) as Begun[];
  if ('report' in begun) return begun.report;
  const parts = yield begun.jobs.map((job) => ({ type: 'job', job, ...subject }));
  const [report] = yield [{ type: 'report', parts, ...subject }];
  return report as Report;
}

/** Analyses a level on the calling thread. */
export function runAnalysisSync(request: AnalysisRequest): Report {
  const steps = stepsOf(request);
  let next = steps.next();
  while (!next.done) next = steps.next(next.value.map(performStep));
  return next.value;
}

/** Gives the same report on any executor. Progress counts jobs. Aborting rejects with the signal's reason. */
export async function runAnalysis(
  request: AnalysisRequest,
  executor: Executor,
  { cache, ...control }: AnalysisControl = {},
): Promise<Report> {
  if (!cache) return runSteps(request, executor, control);
  const key = reportKey(await cache.digestOf(request, control.signal), optionsOf(request));
  const known = await cache.find(key);
  control.signal?.throwIfAborted();
  if (known) return known;
  const report = await runSteps(request, executor, control);
  if (isWorthKeeping(report)) await cache.keep(key, report);
  return report;
}

async function runSteps(
  request: AnalysisRequest,
  executor: Executor,
  { signal, onProgress }: TaskControl,
): Promise<Report> {
  const performAll = (batch: AnalysisStep[]): Promise<unknown[]> => {
    let done = 0;
    const perform = async (step: AnalysisStep): Promise<unknown> => {
      signal?.throwIfAborted();
      const result = await executor.perform(step, signal);
      signal?.throwIfAborted();
      if (step.type === 'job') onProgress?.(++done, batch.length);
      return result;
    };
    return pMap(batch, perform, { concurrency: executor.size });
  };
  const steps = stepsOf(request);
  let next = steps.next();
  while (!next.done) next = steps.next(await performAll(next.value));
  return next.value;
}

/** The reports come in the order of the requests. Progress counts levels, in fractions. A failure names its level. */
export function runAnalyses(
  requests: readonly AnalysisRequest[],
  executor: Executor,
  { signal, onProgress, cache }: AnalysisControl = {},
): Promise<Report[]> {
  const sharing = sharingLinkedWork(executor, requests);
  let levelsDone = 0;
  const analyze = async (request: AnalysisRequest): Promise<Report> => {
    let counted = 0;
    const count = (done: number, total: number): void => {
      levelsDone += done / total - counted;
      counted = done / total;
      onProgress?.(Math.min(levelsDone, requests.length), requests.length);
    };
    try {
      const report = await runAnalysis(request, sharing, { signal, onProgress: count, cache });
      count(1, 1);
      return report;
    } catch (error) {
      signal?.throwIfAborted();
      const problem = msg('the analysis failed: {reason}', { reason: describeError(error) });
      throw new InputError(problem, [msg('level {id}', { id: request.level.id })]);
    }
  };
  // One more level than there are workers, so that none waits while another finishes a level's last job.
  return pMap(requests, analyze, { concurrency: executor.size + 1 });
}

/**
 * When the first of some linked levels begins, all of them that were requested begin with it, in one step. So their
 * game is copied to a worker and solved once, and not once for each of its levels.
 */
function sharingLinkedWork(executor: Executor, requests: readonly AnalysisRequest[]): Executor {
  const games = new Map<PackContext, { members: LinkedMember[]; begun: Promise<unknown> }>();
  const perform: Executor['perform'] = async (step, signal) => {
    const { level, context, options } = step;
    const { linked } = context;
    if (step.type !== 'begin' || !linked?.includes(level)) return executor.perform(step, signal);

    let game = games.get(context);
    if (!game) {
      const members = requests
        .filter(
          (request) => request.context.linked === linked && contextFor(request.level, request.context) === context,
        )
        .map((request) => ({ index: linked.indexOf(request.level), options: optionsOf(request) }))
        .filter(({ index }) => index >= 0);
      game = { members, begun: executor.perform({ ...step, type: 'begin-linked', members }, signal) };
      games.set(context, game);
    }
    const place = game.members.findIndex((each) => linked[each.index] === level && shallowEqual(each.options, options));
    return ((await game.begun) as Begun[])[place];
  };
  return { size: executor.size, perform };
}
