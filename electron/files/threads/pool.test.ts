import { afterAll, expect, it } from 'vitest';
import { InputError } from '../../../shared/errors.ts';
import { emptyContext } from '../../../shared/pack/context.ts';
import { runAnalysis, runAnalysisSync } from '../../../shared/puzzles/analysis-runner.ts';
import { rectangle, withRandomMines } from '../../../shared/puzzles/mines/testing/levels.ts';
import { ThreadPool } from './pool.ts';

const pool = new ThreadPool(1);
afterAll(() => pool.close());

const request = (runs) => ({ level: withRandomMines(rectangle(9, 9), 10), context: emptyContext, options: { runs } });

it('passes an InputError on with its message and place', async () => {
  const error = await pool.run('readImage', '/missing.png').catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ problem: { id: 'the file or its folder does not exist' }, places: ['/missing.png'] });
});

it('ends a cancelled task, and goes on with the one that waited', async () => {
  const controller = new AbortController();
  const { level, context } = request(1);
  const job = { seed: 1, firstRun: 0, runs: 1e9, steps: 1e6 };
  const endless = pool.run('analyze', { type: 'job', level, context, job }, { signal: controller.signal });
  const waiting = runAnalysis(request(120), pool.executor);
  setTimeout(() => controller.abort('enough'), 100);
  await expect(endless).rejects.toBe('enough');
  expect(await waiting).toEqual(runAnalysisSync(request(120)));
});
