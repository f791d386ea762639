import { expect, it } from 'vitest';
import { exported, readJson } from '../../formats/testing/disk.ts';
import { createPack } from '../../pack/model.ts';
import { minesCellAt } from './game.ts';
import { mines } from './index.ts';
import { playOut, rectangle, withRandomMines } from './testing/levels.ts';

const level = { ...withRandomMines(rectangle(9, 7), 12, true), seed: 5 };
const written = async (options) =>
  readJson(await exported(createPack('', [level]), 'json', options), 'pack.json').levels[0];

it('exports the mines that play lays for the seed, only on request', async () => {
  expect((await written()).values).toBeUndefined();
  const { values, rules } = await written({ deal: true });
  expect(rules).toEqual({ layout: 'painted', mineCount: 12, start: [4, 3] });

  let state = playOut(level, { seed: 5, moves: [{ type: 'open', x: 4, y: 3 }] });
  const safe = values.flatMap((row, y) => row.flatMap((value, x) => (value < 0 ? [] : [{ type: 'open', x, y }])));
  for (const move of safe) state = mines.rules.play(state, move)?.state ?? state;
  expect(safe.map(({ x, y }) => minesCellAt(state, x, y))).toEqual(values.flat().filter((value) => value >= 0));
});
