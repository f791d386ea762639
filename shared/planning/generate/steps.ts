import { deepEqual } from 'fast-equals';
import { InputError } from '../../errors.ts';
import { cellAt, pointAt, type ReadonlyGrid } from '../../grid/grid.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { legendOf } from '../../pack/legend.ts';
import type { Level } from '../../pack/model.ts';
import { optionalPlane, type PlaneSpec } from '../../pack/plane.ts';
import { analyzeLevel, checkLevel } from '../../puzzles/analyze.ts';
import type { Basis, Brief, Generation, Measurement, Proposal } from '../../puzzles/generation.ts';
import { nearestRecipe, type RecipeValues } from '../../puzzles/recipe.ts';
import { kindOf, kinds, requireKindNamed } from '../../puzzles/registry.ts';
import { finalState } from '../../puzzles/session.ts';
import { hash, Random } from '../../random.ts';
import { layoutOf, type Layout } from '../layout.ts';
import { isNearDuplicate } from '../likeness.ts';
import { aimsAtPlayers } from '../players/predict.ts';
import { standingOf } from '../targets/standing.ts';
import { tuneLevel, type Allowed } from '../targets/tune.ts';

/** A brief without its random numbers, so that it can cross threads. */
export type PlainBrief = Omit<Brief, 'random'>;

/** Why an attempt failed. */
export interface Dropped {
  cause: Localizable;
}

interface StepInputs {
  recipeLike: { basis: Basis };
  layouts: { levels: readonly Level[]; context: PackContext };
  compare: { layout: Layout; others: readonly Layout[]; least: number };
  difficulty: { level: Level; context: PackContext };
  propose: { brief: PlainBrief };
  measure: { brief: PlainBrief; level: Level };
}

export interface StepResults {
  recipeLike: RecipeValues;
  layouts: Layout[];
  compare: boolean;
  difficulty: number | Dropped;
  propose: (Proposal & { layout: Layout }) | Dropped;
  measure: (Measurement & { layout: Layout }) | Dropped;
}

/** One call to a worker. It holds all that the call needs, so any worker can take it. */
export type GenerationStep = {
  [Type in keyof StepInputs]: { type: Type; kind: string } & StepInputs[Type];
}[keyof StepInputs];

/** Runs `performGenerationStep` somewhere else, such as on a pool of workers. */
export interface GenerationExecutor {
  size: number;
  perform(step: GenerationStep, signal?: AbortSignal): Promise<unknown>;
}

export const onThisThread: GenerationExecutor = {
  size: 1,
  perform: (step) => new Promise((resolve) => resolve(performGenerationStep(step))),
};

export function runStep<Step extends GenerationStep>(
  executor: GenerationExecutor,
  step: Step,
  signal?: AbortSignal,
): Promise<StepResults[Step['type']]> {
  signal?.throwIfAborted();
  return executor.perform(step, signal) as Promise<StepResults[Step['type']]>;
}

export function generationOf(kind: string): Generation {
  const { generation, label } = requireKindNamed(kinds, kind);
  if (!generation) throw new InputError(msg('{kind} levels cannot be generated along a curve', { kind: label }));
  return generation;
}

export function performGenerationStep(step: GenerationStep): StepResults[GenerationStep['type']] {
  const generation = generationOf(step.kind);
  switch (step.type) {
    case 'recipeLike':
      return nearestRecipe(generation.fields(step.basis), generation.recipeLike(step.basis));
    case 'layouts':
      return step.levels.map((level) => layoutOf(level, step.context));
    case 'compare':
      return step.others.some((other) => isNearDuplicate(step.layout, other, step.least));
    case 'difficulty': {
      const report = analyzeLevel(step.level, {}, step.context);
      return standingOf(step.level, report, step.context)?.difficulty ?? { cause: report.summary };
    }
    case 'propose':
      return propose(generation, withRandom(step.brief, 'propose'));
    case 'measure':
      return measure(generation, step.level, withRandom(step.brief, 'measure'));
  }
}

function withRandom(brief: PlainBrief, purpose: 'propose' | 'measure'): Brief {
  const seed = hash(hash(brief.seed, brief.place, brief.attempt), Number(purpose === 'measure'));
  return { ...brief, random: Random.seeded(seed) };
}

function propose(generation: Generation, brief: Brief): StepResults['propose'] {
  const proposal = brief.locked ? generation.vary(brief.models[0], brief.locked, brief) : generation.propose(brief);
  if (!proposal) return { cause: msg('Nothing that the generator tried made a playable level.') };
  const { ownPictures } = brief.models.at(0) ?? {};
  const level = { ...proposal.level, ...(ownPictures && { ownPictures }) };
  return faultOf(level, brief) ?? { ...proposal, level, layout: layoutOf(level, brief.context) };
}

function measure(generation: Generation, proposed: Level, brief: Brief): StepResults['measure'] {
  const measured = fit(generation, proposed, brief);
  if (!measured) return { cause: msg('No way to win was found.') };
  const { level, replay } = measured;
  const fault = faultOf(level, brief);
  if (fault) return fault;
  const { rules } = kindOf(level);
  const end = rules && finalState(rules, level, replay, brief.context);
  if (!end || rules.outcome(end)?.result !== 'won') return { cause: msg('The replay did not win the level.') };
  return { ...measured, layout: layoutOf(level, brief.context) };
}

/** The difficulty is in the terms of the target, which may be about players. Only tuning measures in those terms. */
function fit(generation: Generation, proposed: Level, brief: Brief): Measurement | null {
  const { context, target } = brief;
  let lastTuned: Measurement | null = null;
  const tune = (level: Level, allowed: Allowed): Measurement | null => {
    const { tuned, after, replay } = tuneLevel({ level, context, target, allowed });
    return (lastTuned = replay && after !== null ? { level: tuned ?? level, difficulty: after, replay } : null);
  };
  const measured = generation.fit ? generation.fit(proposed, brief, tune) : analyse(proposed, context);
  return measured && measured !== lastTuned && aimsAtPlayers(proposed, context) ? tune(measured.level, {}) : measured;
}

function analyse(level: Level, context: PackContext): Measurement | null {
  const { difficulty, replay } = analyzeLevel(level, {}, context);
  return replay && difficulty !== null ? { level, difficulty, replay } : null;
}

function faultOf(level: Level, { context, locked, models }: Brief): Dropped | undefined {
  if (locked && !keepsCells(level, models[0], locked)) return { cause: msg('A locked cell would have to change.') };
  const error = checkLevel(level, context).find(({ severity }) => severity === 'error');
  return error && { cause: error.message };
}

function keepsCells(level: Level, original: Level, locked: ReadonlyGrid): boolean {
  if (level.width !== original.width || level.height !== original.height) return false;
  const specs = kindOf(original).planes(original.settings);
  return locked.cells.every((isLocked, index) => {
    const { x, y } = pointAt(locked, index);
    return !isLocked || specs.every((spec) => deepEqual(meaningAt(level, spec, x, y), meaningAt(original, spec, x, y)));
  });
}

function meaningAt(level: Level, { name, legend, empty = 0 }: PlaneSpec, x: number, y: number): unknown {
  const plane = optionalPlane(level, name);
  const value = plane ? cellAt(plane, x, y) : empty;
  return legend ? legendOf(level, legend)[value - 1] : value;
}
