import { deepEqual } from 'fast-equals';
import { msg, type Localizable } from '../../messages.ts';
import type { Generation, Measurement, Proposal } from '../../puzzles/generation.ts';
import type { Layout } from '../layout.ts';
import { NEAR_DUPLICATE } from '../likeness.ts';
import type { GenerationStep, PlainBrief, StepResults } from './steps.ts';

/** A level that is valid, certified and unlike the others. */
export interface Candidate extends Measurement, Omit<Proposal, 'level'> {
  place: number;
  target: number;
  /** If not, it was the nearest that was found. */
  isOnTarget: boolean;
  layout: Layout;
}

/** A place for which there is no level at all. */
export interface Gap {
  place: number;
  target: number;
  cause: Localizable;
}

export function isCandidate(outcome: Candidate | Gap): outcome is Candidate {
  return 'level' in outcome;
}

export interface SearchHost {
  kind: string;
  generation: Generation;
  /** The layouts of the pack's levels. */
  existing: readonly Layout[];
  perform<Step extends GenerationStep>(step: Step): Promise<StepResults[Step['type']]>;
}

/** For this many proposals, a `look` that the series already has is refused. */
const STRICT_PROPOSALS = 24;
/** Locked cells may leave little to change. So when half of the budget is spent, any real difference will do. */
const SAME_LAYOUT = 0.995;
const LAYOUTS_PER_STEP = 500;
const ALIKE = msg('Every new level was too like one that is already there.');

/**
 * The search for one place's level. What it finds depends only on its `PlainBrief` and on the levels that it must differ
 * from. It remembers its steps, so it can run before those levels are all known, and again at little cost when they
 * are.
 */
export class PlaceSearch {
  private readonly results = new Map<string, Promise<unknown>>();

  constructor(
    private readonly host: SearchHost,
    /** The brief of the first attempt. */
    private readonly first: Omit<PlainBrief, 'misses'>,
  ) {}

  async run(others: readonly Candidate[]): Promise<Candidate | Gap> {
    const { budget, tolerance } = this.host.generation;
    const { place, target } = this.first;
    const causes: Localizable[] = [];
    const misses: number[] = [];
    let nearest: Candidate | undefined;
    for (let tried = 0, measured = 0; tried < budget.proposals && measured < budget.measurements; tried++) {
      const brief = { ...this.first, attempt: this.first.attempt + tried, misses: [...misses] };
      const { kind } = this.host;
      const least = brief.locked && tried >= budget.proposals / 2 ? SAME_LAYOUT : NEAR_DUPLICATE;
      const proposal = await this.once('propose', brief, () => this.host.perform({ type: 'propose', kind, brief }));
      if ('cause' in proposal) {
        causes.push(proposal.cause);
        continue;
      }
      const wantsNewLook = tried < Math.min(STRICT_PROPOSALS, budget.proposals / 2) && proposal.look !== undefined;
      if (wantsNewLook && others.some(({ look }) => look === proposal.look)) continue;
      if (await this.isTaken('proposed', brief, proposal.layout, others, least)) {
        causes.push(ALIKE);
        continue;
      }

      measured++;
      const { level } = proposal;
      const result = await this.once('measure', brief, () =>
        this.host.perform({ type: 'measure', kind, brief, level }),
      );
      if ('cause' in result) {
        causes.push(result.cause);
        continue;
      }
      if (
        !deepEqual(result.layout, proposal.layout) &&
        (await this.isTaken('measured', brief, result.layout, others, least))
      ) {
        causes.push(ALIKE);
        continue;
      }
      const miss = Math.abs(result.difficulty - target);
      const candidate = { ...proposal, ...result, place, target, isOnTarget: miss <= tolerance + 1e-9 };
      if (candidate.isOnTarget) return candidate;
      if (!nearest || miss < Math.abs(nearest.difficulty - target)) nearest = candidate;
      misses.push(result.difficulty);
    }
    return nearest ?? { place, target, cause: commonest(causes) };
  }

  private async isTaken(
    stage: string,
    brief: PlainBrief,
    layout: Layout,
    others: readonly Candidate[],
    least: number,
  ): Promise<boolean> {
    const inSeries = others.map((other) => other.layout);
    return (
      (await this.isAmong(layout, inSeries, least)) ||
      this.once(stage, brief, () => this.isAmong(layout, this.host.existing, least))
    );
  }

  private async isAmong(layout: Layout, all: readonly Layout[], least: number): Promise<boolean> {
    for (let first = 0; first < all.length; first += LAYOUTS_PER_STEP) {
      const others = all.slice(first, first + LAYOUTS_PER_STEP);
      if (await this.host.perform({ type: 'compare', kind: this.host.kind, layout, others, least })) return true;
    }
    return false;
  }

  private once<Result>(name: string, { attempt, misses }: PlainBrief, work: () => Promise<Result>): Promise<Result> {
    const key = [name, attempt, ...misses].join();
    const result = (this.results.get(key) as Promise<Result> | undefined) ?? work();
    this.results.set(key, result);
    return result;
  }
}

function commonest(causes: readonly Localizable[]): Localizable {
  const idOf = (cause: Localizable): string => (typeof cause === 'string' ? cause : cause.id);
  const counts = new Map<string, number>();
  for (const cause of causes) counts.set(idOf(cause), (counts.get(idOf(cause)) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return causes.find((cause) => counts.get(idOf(cause)) === most) ?? ALIKE;
}
