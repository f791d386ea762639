import { afterEach, expect, it, vi } from 'vitest';
import { runSoon } from './small-jobs.ts';

afterEach(() => vi.restoreAllMocks());

it('runs the first jobs at once, and the others later in their order, unless they are dropped', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const done: string[] = [];
  const drops = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) =>
    runSoon(
      (function* () {
        now += 2;
        yield;
        now += 2;
        done.push(name);
      })(),
    ),
  );
  expect(done).toEqual(['a', 'b']);
  drops[3]();
  await vi.waitFor(() => expect(done).toEqual(['a', 'b', 'c', 'e', 'f']));
});
