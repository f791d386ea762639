import { expect, it } from 'vitest';
import { firstThatReads } from './reading.ts';

const reading = (levelCount) => ({ preview: async () => ({ levelCount }) });
const { signal } = new AbortController();

it('starts with a game that can read the file, and else with the usual one', async () => {
  const [refusing, failing, game] = [reading(0), { preview: () => Promise.reject(new Error('Failed')) }, reading(155)];
  const grid = reading(1);
  expect(await firstThatReads(refusing, [failing, game], signal)).toBe(game);
  expect(await firstThatReads(grid, [game], signal)).toBe(grid);
  expect(await firstThatReads(refusing, [failing], signal)).toBe(refusing);
});
