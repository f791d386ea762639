import { describe, expect, it, vi } from 'vitest';
import { createGrid } from '../../grid/grid.ts';
import { english } from '../../messages.ts';
import { emptyContext } from '../../pack/context.ts';
import { createPack } from '../../pack/model.ts';
import { analyzeLevel, checkLevel } from '../../puzzles/analyze.ts';
import { readPack, writePack } from '../../puzzles/pack-file.ts';
import { readRecipe } from '../../puzzles/recipe.ts';
import { Random } from '../../random.ts';
import { layoutOf } from '../layout.ts';
import { isNearDuplicate } from '../likeness.ts';
import { ramp } from '../targets/curves.ts';
import { withCandidates } from './add.ts';
import { basisOf } from './basis.ts';
import { generateSeries, type SeriesRequest } from './series.ts';
import {
  generationOf,
  performGenerationStep,
  type Dropped,
  type GenerationExecutor,
  type GenerationStep,
} from './steps.ts';

const basis = basisOf('match3', emptyContext);
const small = { width: 6, height: 6, moves: [6, 14], pieces: ['jelly', 'crate'] };

function request(count: number, recipe: object = {}, more: Partial<SeriesRequest> = {}): SeriesRequest {
  const values = readRecipe(generationOf('match3').fields(basis), { ...small, ...recipe });
  return { kind: 'match3', basis, recipe: values, targets: ramp(count, 0.2, 0.6), seed: 1, existing: [], ...more };
}

const real: GenerationExecutor = { size: 1, perform: (step) => Promise.resolve(performGenerationStep(step)) };

/** An executor whose steps end in a random order. It plays no games: `judge` says how hard a level is. */
function unplayed(
  size: number,
  judge = ({ brief }: Extract<GenerationStep, { type: 'measure' }>) => brief.target + (brief.attempt % 2 ? 0 : 0.2),
): GenerationExecutor {
  const random = Random.seeded(size);
  return {
    size,
    async perform(step, signal) {
      for (let turns = random.below(40); turns > 0; turns--) await Promise.resolve();
      signal?.throwIfAborted();
      if (step.type !== 'measure') return performGenerationStep(step);
      const { level } = step;
      return { level, difficulty: judge(step), replay: { seed: 0, moves: [] }, layout: layoutOf(level, basis.context) };
    },
  };
}

describe('a series', () => {
  it('has valid levels that an analysis on other seeds finds near their targets', async () => {
    const { candidates } = await generateSeries(request(1), real);
    expect(candidates.map(({ isOnTarget }) => isOnTarget)).toEqual([true]);
    for (const { level, target } of candidates) {
      expect(checkLevel(level, basis.context)).toEqual([]);
      const { difficulty } = analyzeLevel(level, { seed: 99, runs: 150 }, basis.context);
      expect(Math.abs(difficulty! - target)).toBeLessThan(0.12);
    }
  }, 30_000);

  it('is the same on any number of workers, although its levels often clash', async () => {
    const cramped = request(6, { outlines: 'plain', pieces: ['jelly'] });
    const [alone, shared] = await Promise.all([1, 5].map((size) => generateSeries(cramped, unplayed(size))));
    expect(shared).toEqual(alone);
    const layouts = alone.candidates.map(({ layout }) => layout);
    expect(layouts).toHaveLength(6);
    expect(
      layouts.filter((layout, index) => layouts.slice(0, index).some((other) => isNearDuplicate(layout, other))),
    ).toEqual([]);
  });

  it('is unlike the levels that the pack has', async () => {
    const first = await generateSeries(request(3), unplayed(2));
    const second = await generateSeries(
      request(3, {}, { existing: first.candidates.map(({ level }) => level) }),
      unplayed(2),
    );
    for (const { layout } of second.candidates)
      expect(first.candidates.filter((old) => isNearDuplicate(old.layout, layout))).toEqual([]);
  });

  it('keeps what was found when it is cancelled', async () => {
    const controller = new AbortController();
    const onProgress = (done: number): void => void (done === 2 && controller.abort());
    const { candidates, gaps } = await generateSeries(request(30), unplayed(3), {
      signal: controller.signal,
      onProgress,
    });
    expect(candidates.slice(0, 2)).toEqual(
      (await generateSeries(request(30, {}, { again: { places: [0, 1], round: 0, seen: [] } }), unplayed(1)))
        .candidates,
    );
    expect(candidates.length).toBeLessThan(15);
    expect(gaps).toEqual([]);
  });

  it('takes the nearest level for a target that it cannot reach, and says so', async () => {
    const tooHard = unplayed(1, ({ brief }) => (brief.misses.length === 3 ? 0.5 : 0.9));
    expect((await generateSeries(request(1), tooHard)).candidates).toMatchObject([
      { difficulty: 0.5, target: 0.2, isOnTarget: false },
    ]);
  });

  it('is refused with the cause where the recipe gives no level', async () => {
    const goalless = request(50, { goals: ['pieces'], pieces: [{ id: 'jelly', introduce: 2 }] });
    await expect(generateSeries(goalless, real)).rejects.toThrow('The first level would have no goal.');
    const barren = { size: 1, perform: vi.fn().mockResolvedValue({ cause: 'Nothing fits.' }) };
    await expect(generateSeries(request(1000), barren)).rejects.toThrow('No level could be made. Nothing fits.');
    expect(barren.perform.mock.calls.length).toBeLessThan(10 * generationOf('match3').budget.proposals);
  });

  it('drops a level whose replay does not win, and a variation that changes a locked cell', async () => {
    const [{ level }, other] = (await generateSeries(request(2), unplayed(1))).candidates;
    const brief = {
      ...basis,
      recipe: request(1).recipe,
      target: 0.5,
      place: 0,
      count: 1,
      seed: 1,
      attempt: 0,
      misses: [],
    };
    const generation = generationOf('match3');
    const fit = vi
      .spyOn(generation, 'fit')
      .mockImplementation((fitted) => ({ level: fitted, difficulty: 0.5, replay: { seed: 1, moves: [] } }));
    const causeOf = (more: object): string =>
      english(
        (performGenerationStep({ type: 'measure', kind: 'match3', level, brief: { ...brief, ...more } }) as Dropped)
          .cause,
      );
    expect(causeOf({})).toBe('The replay did not win the level.');
    expect(causeOf({ models: [other.level], locked: createGrid(6, 6, 1) })).toBe('A locked cell would have to change.');
    fit.mockRestore();
  });
});

describe('adding candidates', () => {
  const source = { ...createPack(''), ...basis.context };

  it('counts ids on, sets targets and the group, and brings only the pieces in use', async () => {
    const { candidates } = await generateSeries(request(4, { pieces: ['ready-ice'] }), unplayed(1));
    const first = withCandidates(createPack('Game'), candidates.slice(0, 2), { source, group: 'Week 1' }).pack;
    const { levels, definitions } = readPack(writePack(withCandidates(first, candidates.slice(2), { source }).pack));
    expect(levels.map(({ id, group }) => [id, group])).toEqual([
      ['001', 'Week 1'],
      ['002', 'Week 1'],
      ['003', undefined],
      ['004', undefined],
    ]);
    expect(levels.map(({ target }) => target)).toEqual(ramp(4, 0.2, 0.6));
    expect(new Set(levels.map(({ name }) => name)).size).toBe(4);
    expect(definitions.map(({ uid }) => uid)).toEqual(['ready-ice']);
  });

  it('puts variants after their level', async () => {
    const { candidates } = await generateSeries(request(4), unplayed(1));
    const { pack, levels } = withCandidates(createPack('Game'), candidates.slice(0, 2), { source });
    const varied = withCandidates(pack, candidates.slice(2), { source, after: levels[0], asVariants: true }).pack;
    expect(varied.levels.map(({ variantOf }) => variantOf)).toEqual([
      undefined,
      levels[0].uid,
      levels[0].uid,
      undefined,
    ]);
  });
});
