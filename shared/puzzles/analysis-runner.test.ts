import { expect, it, vi } from 'vitest';
import { contextOf, emptyContext } from '../pack/context.ts';
import { Random } from '../random.ts';
import { samplePack } from '../testing/packs.ts';
import { contextFor } from './analysis-inputs.ts';
import { runAnalyses, runAnalysis, runAnalysisSync } from './analysis-runner.ts';
import { performStep } from './analysis-steps.ts';
import { painted, rectangle, withRandomMines } from './mines/testing/levels.ts';
import { contextIn } from './linked-levels.ts';
import { kindOf } from './registry.ts';

const requestFor = (level) => ({ level, context: emptyContext, options: { runs: 300 } });
const sampled = requestFor({ ...withRandomMines(rectangle(6, 6), 5), id: 'sampled' });

/** Copies each step as a worker would, and finishes them in a scrambled order. */
function executor(size) {
  const random = Random.seeded(size);
  const perform = async (step) => {
    await new Promise((resolve) => setTimeout(resolve, random.pick([0, 2, 5])));
    return structuredClone(performStep(structuredClone(step)));
  };
  return { size, perform: vi.fn(perform) };
}

it.each([1, 4])('gives the report of the calling thread on %i workers, with progress', async (size) => {
  const shares = [];
  const report = await runAnalysis(sampled, executor(size), { onProgress: (done, total) => shares.push(done / total) });
  expect(report).toEqual(runAnalysisSync(sampled));
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.map((_, index) => (index + 1) / shares.length));
});

it('starts nothing more once it is cancelled', async () => {
  const [controller, workers] = [new AbortController(), executor(1)];
  const control = { signal: controller.signal, onProgress: () => controller.abort('enough') };
  await expect(runAnalyses([sampled], workers, control)).rejects.toBe('enough');
  expect(workers.perform.mock.calls.map(([step]) => step.type)).toEqual(['begin', 'job']);
});

it('reports on many levels in order, whether they are invalid or of an unknown kind', async () => {
  const requests = [sampled, requestFor(painted('**')), requestFor({ ...painted('S.*'), kind: 'sokoban' })];
  const onProgress = vi.fn();
  const reports = await runAnalyses(requests, executor(2), { onProgress });
  expect(reports.map(({ verdict }) => verdict)).toEqual(['winnable', 'invalid', 'unknown']);
  expect(onProgress).toHaveBeenLastCalledWith(expect.closeTo(3), 3);
});

it('names the level whose analysis failed', async () => {
  const broken = { size: 1, perform: () => Promise.reject(new Error('out of memory')) };
  await expect(runAnalyses([sampled], broken)).rejects.toThrow('level sampled: the analysis failed: out of memory');
});

it('loses nothing by showing a level only the definitions that it refers to', () => {
  const pack = samplePack();
  const levels = pack.levels.filter((level) => contextFor(level, contextOf(pack)).definitions.length > 0);
  expect(levels.length).toBeGreaterThan(0);
  for (const level of levels) {
    const context = contextIn(pack, level);
    const options = { seed: 1, effort: 'quick', runs: 4 };
    const { analysis } = kindOf(level);
    const parts = analysis.plan(level, options, context).map((job) => analysis.run(level, job, context));
    expect(runAnalysisSync({ level, context, options }), level.id).toEqual(
      analysis.report(level, parts, options, context),
    );
  }
});
