import { readFileSync } from 'node:fs';

export const vectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/vectors/${name}.json`, import.meta.url), 'utf8'));
