import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { match3Pictures } from './pictures.ts';

test('every built-in picture can be replaced, and is listed once', () => {
  const files = readdirSync(new URL('../../../assets/art/match3', import.meta.url));
  expect(match3Pictures.map(({ id }) => `${id}.png`).sort()).toEqual(files.map((file) => `match3/${file}`).sort());
});
