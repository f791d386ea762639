import { pointAt } from '../../../grid/grid.ts';
import { sumOf } from '../../../sum.ts';
import { imagesOf } from '../../board/outlines/symmetry.ts';
import { climb, type Costed } from '../../climb.ts';
import { aimOf, clampTo } from '../../pacing.ts';
import { statesFor } from '../analysis.ts';
import { budgets } from '../budgets.ts';
import { changeSketch, type SearchContext } from './changes.ts';
import { SketchEditor } from './editor.ts';
import { costOfUnlikeness } from './examples.ts';
import { countOf, keyOf, type Sketch } from './sketch.ts';
import { costOfFailure } from './study.ts';
import type { Trial, TrialLimits, Won } from './trials.ts';

interface Draft extends Costed {
  sketch: Sketch;
  won?: Won;
  /** How many pieces it has too few or too many. */
  wrongCounts: number;
  /** It is on target, and has nothing else to fix. */
  isGood: boolean;
}

/** Beyond this difficulty a trial takes so long that a search could afford only a few. */
const HARDEST_TRIED = 0.63;
/** About what one more group of moving pieces does to a level. */
const GROWTH = { difficulty: 0.1, states: 5, mostGroups: 2, tries: 40, searched: 1500 };
const FEWEST_STATES = 400;
/** As `Trials.work` counts. `polish` is for a draft that is good already, and `analysis` for measuring the result. */
const WORK = { search: 1800, polish: 300, chance: 2000, analysis: 5000 };
const RUNS = { first: 12, confirming: 60 };
/** Steps without a gain after which it stops, by whether the draft is good already. */
const PATIENCE = { good: 25, other: 200 };
/** Larger budgets for a level that should resemble an example, as it can still improve once it is on target. */
const RESEMBLING = { polish: 900, patience: 120, mostStates: 2000, spareStates: 12_000 };
const MOST_STEPS = 800;
const NEAR_ENOUGH = 0.02;
const weights = { count: 0.15, solvedAlready: 0.03, likeModel: 0.3, length: 0.012, symmetry: 0.015 };

/** For one trial of a level that should have this difficulty. */
export function limitsFor(difficulty: number): TrialLimits {
  const states = Math.round(clampTo([FEWEST_STATES, budgets.full.breadth], 2 * statesFor(difficulty)));
  return { states, work: WORK.search / 3, runs: RUNS.first };
}

/** Improves a sketch toward its target, one change at a time. Of two that are on target, it prefers the longer win, and symmetry. */
export class LevelSearch {
  private readonly tried = new Set<string>();
  /** How many groups are added at the end without measuring, and the difficulty to reach before that. */
  private readonly lateGroups: number;
  private readonly goal: number;

  /** The result must differ from `model`. */
  constructor(
    private readonly searchContext: SearchContext,
    private readonly model?: Sketch,
  ) {
    const { target } = searchContext.brief;
    const beyond = Math.ceil((target - HARDEST_TRIED - NEAR_ENOUGH) / GROWTH.difficulty);
    this.lateGroups = model ? 0 : clampTo([0, GROWTH.mostGroups], beyond);
    this.goal =
      this.lateGroups > 0
        ? Math.min(HARDEST_TRIED, aimOf(searchContext.brief) - this.lateGroups * GROWTH.difficulty)
        : target;
  }

  /** Null if no level that keeps to the recipe could be won. */
  improve(start: Sketch): Sketch | null {
    const { trials, example } = this.searchContext;
    const { polish, patience } = example ? RESEMBLING : { polish: WORK.polish, patience: PATIENCE.good };
    const firstWork = trials.work;
    let gain = { cost: Infinity, step: 0 };
    let goodAt = Infinity;
    const goesOn = ({ cost, won, isGood }: Draft, step: number): boolean => {
      if (cost < gain.cost - 0.001) gain = { cost, step };
      if (isGood) goodAt = Math.min(goodAt, trials.work);
      const lastWork = Math.min(firstWork + (won?.usesChance ? WORK.chance : WORK.search), goodAt + polish);
      return step < MOST_STEPS && step - gain.step < (isGood ? patience : PATIENCE.other) && trials.work < lastWork;
    };
    const { sketch, won, wrongCounts } = climb(this.assess(start), (draft) => this.tryChange(draft), goesOn);
    if (!won || wrongCounts > 0) return null;
    return won.usesChance ? sketch : this.grow(sketch, won);
  }

  /** Adds moving pieces, and asks only that the level can still be won. It stops before an analysis would take too long. */
  private grow(start: Sketch, { states, work }: Won): Sketch {
    const { trials, study, space, quotas } = this.searchContext;
    const limits = { ...limitsFor(0), states: GROWTH.searched, work: WORK.polish / 3, isBestFirst: true };
    const lastWork = trials.work + 2 * WORK.polish;
    let sketch = start;
    for (let added = 0, tries = 0; added < this.lateGroups && tries < GROWTH.tries && trials.work < lastWork; tries++) {
      const expected = Math.min(budgets.full.breadth, states * GROWTH.states ** (added + 1));
      const groups = quotas
        .groupsFor(sketch)
        .growing.filter((group) => group.some((piece) => study.active.includes(piece)));
      if (groups.length === 0 || (expected * work) / states > WORK.analysis) break;
      const editor = new SketchEditor(sketch, space);
      if (!editor.add(space.random.pick(groups)) || this.solvedAlready(editor.sketch) > 0) continue;
      if (trials.run(editor.sketch, limits).verdict === 'won') [sketch, added] = [editor.sketch, added + 1];
    }
    return sketch;
  }

  private tryChange(draft: Draft): Draft | null {
    const { quotas, brief } = this.searchContext;
    const limits = this.limitsAfter(draft);
    const reach = {
      ...limits,
      states: Math.round(Math.min(limits.states / 2, Math.max(statesFor(this.goal), this.goal > 0.17 ? 200 : 0))),
    };
    const miss = draft.won && draft.won.difficulty - (draft.won.usesChance ? brief.target : this.goal);
    const sketch = changeSketch(this.searchContext, draft.sketch, miss, reach);
    const key = sketch && JSON.stringify(sketch);
    if (!key || this.tried.has(key) || quotas.wrongIn(sketch) > draft.wrongCounts) return null;
    this.tried.add(key);
    const next = this.assess(sketch, draft);
    // A piece is added only if it does something.
    const isLarger = sumOf(quotas.pieces, (piece) => countOf(sketch, piece) - countOf(draft.sketch, piece)) > 0;
    return isLarger && draft.won && next.cost >= draft.cost ? null : next;
  }

  /**
   * A level that cannot be won uses its whole budget. One change seldom makes a search ten times as large, so the
   * budget is capped there.
   */
  private limitsAfter(current?: Draft): TrialLimits {
    const limits = limitsFor(this.goal);
    return { ...limits, states: clampTo([FEWEST_STATES, limits.states], 10 * (current?.won?.states ?? 150)) };
  }

  private assess(sketch: Sketch, current?: Draft): Draft {
    const { trials, brief } = this.searchContext;
    const limits = this.limitsAfter(current);
    const draft = this.judge(sketch, trials.run(sketch, limits));
    if (this.mayGainByNeededPieces(draft, current))
      return this.judge(sketch, trials.run(sketch, { ...limits, spare: RESEMBLING.spareStates }));
    const mayBeLuck =
      draft.won?.usesChance &&
      draft.cost < (current?.cost ?? Infinity) &&
      Math.abs(draft.won.difficulty - brief.target) < 0.15;
    return mayBeLuck ? this.judge(sketch, trials.run(sketch, { ...limits, runs: RUNS.confirming })) : draft;
  }

  /** Finding unneeded pieces takes a search for each piece, so it is done only where it can decide between two drafts. */
  private mayGainByNeededPieces({ sketch, won, isGood }: Draft, current?: Draft): boolean {
    if (!this.searchContext.example || !won || !isGood || won.states > RESEMBLING.mostStates) return false;
    return this.judge(sketch, { ...won, unneededShare: 0 }).cost < (current?.cost ?? Infinity);
  }

  private judge(sketch: Sketch, trial: Trial): Draft {
    const { quotas, brief, example } = this.searchContext;
    const wrongCounts = quotas.wrongIn(sketch);
    if (trial.verdict !== 'won') return { sketch, wrongCounts, isGood: false, cost: costOfFailure(trial) };
    const faults =
      Math.max(0, Math.abs(trial.difficulty - (trial.usesChance ? brief.target : this.goal)) - NEAR_ENOUGH) +
      weights.count * wrongCounts +
      weights.solvedAlready * this.solvedAlready(sketch) +
      weights.likeModel * this.nearnessToModel(sketch);
    const merit = weights.length * Math.log(trial.moves) + weights.symmetry * this.mirroredShare(sketch);
    const unlikeness = example ? costOfUnlikeness(example, sketch, trial) : 0;
    return { sketch, won: trial, wrongCounts, isGood: faults === 0, cost: faults + unlikeness - merit };
  }

  /** Of the cells with pieces, those whose mirror image holds the same. */
  private mirroredShare(sketch: Sketch): number {
    const { quotas, space } = this.searchContext;
    const { cells, width } = sketch;
    const occupied = [...cells.keys()].filter((cell) => cells[cell]?.some((piece) => quotas.pieces.includes(piece)));
    const mirrored = occupied.filter((cell) =>
      imagesOf(pointAt(sketch, cell), sketch, space.symmetry === 'both' ? 'mirror' : space.symmetry).every(
        ({ x, y }) => keyOf(cells[y * width + x]) === keyOf(cells[cell]),
      ),
    );
    return mirrored.length / Math.max(1, occupied.length);
  }

  /** Such as boxes that start on goals. Up to one in four is normal in good levels. */
  private solvedAlready(sketch: Sketch): number {
    return sumOf(this.searchContext.study.groups, (group) => {
      const [first, ...others] = new Set(group);
      const apart =
        this.searchContext.study.active.includes(first) !==
        others.every((piece) => this.searchContext.study.active.includes(piece));
      const together = sketch.cells.filter((stack) => group.every((piece) => stack?.includes(piece)));
      return others.length > 0 && apart ? Math.max(0, together.length - (countOf(sketch, first) >> 2)) : 0;
    });
  }

  /** From 1 for the model itself, to 0 once enough of its free cells have changed. */
  private nearnessToModel({ cells }: Sketch): number {
    const { model, searchContext } = this;
    if (!model) return 0;
    const free = [...cells.keys()].filter((cell) => searchContext.space.free.cells[cell]);
    const occupied = free.filter((cell) =>
      model.cells[cell]?.some((piece) => searchContext.quotas.pieces.includes(piece)),
    );
    const changed = free.filter((cell) => keyOf(cells[cell]) !== keyOf(model.cells[cell]));
    return Math.max(0, 1 - changed.length / Math.max(1, Math.min(free.length / 3, 4 + occupied.length)));
  }
}
