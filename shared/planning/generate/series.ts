import pMap, { pMapIterable } from 'p-map';
import { InputError } from '../../errors.ts';
import type { ReadonlyGrid } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import type { Level } from '../../pack/model.ts';
import type { Basis } from '../../puzzles/generation.ts';
import type { RecipeValues } from '../../puzzles/recipe.ts';
import type { TaskControl } from '../../tasks.ts';
import type { Layout } from '../layout.ts';
import { isNearDuplicate } from '../likeness.ts';
import { isCandidate, PlaceSearch, type Candidate, type Gap, type SearchHost } from './search.ts';
import { generationOf, runStep, type GenerationExecutor } from './steps.ts';

export const MAX_SERIES = 1000;

export interface SeriesRequest {
  kind: string;
  /** See `basisOf`. */
  basis: Basis;
  recipe: RecipeValues;
  /** One difficulty for each level. */
  targets: readonly number[];
  seed: number;
  /** The pack's levels, which the new ones must be unlike. Their cells must not change until the run has ended. */
  existing: readonly Level[];
  /** Makes variations of the basis' one model. 1 is a cell that must stay as it is. */
  locked?: ReadonlyGrid;
  /** Continues an earlier run: searches only these places, for levels unlike all in `seen`. `round` counts from 1. */
  again?: { places: readonly number[]; round: number; seen: readonly Candidate[] };
}

export interface Series {
  /** In the order of their places. */
  candidates: Candidate[];
  gaps: Gap[];
}

export interface SeriesControl extends TaskControl {
  /** Called as each place is settled. */
  onPlace?: (outcome: Candidate | Gap) => void;
}

/** After this many places in a row without a level, the search stops. */
const MOST_GAPS_IN_A_ROW = 4;
/** For each worker: how far the search may run ahead of a place that takes long. */
const PLACES_AHEAD = 4;
const LEVELS_PER_STEP = 100;

/**
 * Gives the same levels on any executor. Places are searched side by side, and settled in their order. Aborting is not
 * an error: it returns what was found so far.
 */
export async function generateSeries(
  request: SeriesRequest,
  executor: GenerationExecutor,
  { signal, onProgress, onPlace }: SeriesControl = {},
): Promise<Series> {
  const { kind, basis, recipe, targets, seed, locked, again } = request;
  const generation = generationOf(kind);
  const refusal = generation.refuse?.(recipe, basis);
  if (refusal) throw new InputError(refusal);
  const places = again?.places ?? [...targets.keys()];
  const common = { ...basis, recipe, seed, locked, count: targets.length };
  const attempt = (again?.round ?? 0) * generation.budget.proposals;
  const others = [...(again?.seen ?? [])];
  const outcomes: (Candidate | Gap)[] = [];
  const settle = (outcome: Candidate | Gap): void => {
    outcomes.push(outcome);
    if (isCandidate(outcome)) others.push(outcome);
    onPlace?.(outcome);
    onProgress?.(outcomes.length, places.length);
  };

  let hasEnded = false;
  // Searches that ran ahead end at their next step.
  const perform: SearchHost['perform'] = (step) =>
    hasEnded ? Promise.reject(new Error('The series has ended')) : runStep(executor, step, signal);
  const foundAhead = new Map<number, Candidate | Gap | undefined>();
  try {
    const host = { kind, generation, perform, existing: await existingLayouts(request, perform, executor.size) };
    const searchAhead = async (place: number): Promise<PlaceSearch> => {
      const search = new PlaceSearch(host, { ...common, place, attempt, target: targets[place] });
      // A failure happens again when the place is settled, so the earliest place's failure is the one that is reported.
      foundAhead.set(place, await search.run(others).catch(() => undefined));
      return search;
    };
    const options = { concurrency: executor.size, backpressure: PLACES_AHEAD * executor.size };
    for await (const search of pMapIterable(places, searchAhead, options)) {
      settle(await search.run(others));
      if (outcomes.length >= MOST_GAPS_IN_A_ROW && !outcomes.slice(-MOST_GAPS_IN_A_ROW).some(isCandidate)) break;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    hasEnded = true;
  }

  const last = outcomes.at(-1);
  for (const place of places.slice(outcomes.length)) {
    const found = foundAhead.get(place);
    if (found && isCandidate(found) && signal?.aborted) {
      if (others.every(({ layout }) => !isNearDuplicate(found.layout, layout))) settle(found);
    } else if (last && !isCandidate(last) && !signal?.aborted) settle({ ...last, place, target: targets[place] });
  }
  const candidates = outcomes.filter(isCandidate);
  const gaps = outcomes.filter((outcome): outcome is Gap => !isCandidate(outcome));
  if (candidates.length === 0 && gaps.length > 0 && !signal?.aborted)
    throw new InputError(msg('No level could be made. {cause}', { cause: gaps[0].cause }));
  return { candidates, gaps };
}

async function existingLayouts(
  { kind, existing, basis }: SeriesRequest,
  perform: SearchHost['perform'],
  concurrency: number,
): Promise<Layout[]> {
  const levels = existing.filter((level) => level.kind === kind);
  const batches = Array.from({ length: Math.ceil(levels.length / LEVELS_PER_STEP) }, (_, index) =>
    levels.slice(index * LEVELS_PER_STEP, (index + 1) * LEVELS_PER_STEP),
  );
  const layouts = await pMap(
    batches,
    (batch) => perform({ type: 'layouts', kind, levels: batch, context: basis.context }),
    { concurrency },
  );
  return layouts.flat();
}
