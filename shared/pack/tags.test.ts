import { expect, it } from 'vitest';
import { parseTags, retag, sortTags } from './tags.ts';

it('reads tags in any script, once each', () => {
  expect(parseTags(' #easy, 世界，easy、 ,')).toEqual(['easy', '世界']);
});

it('retypes the tags that levels share, and keeps the others', () => {
  const levels = [{ tags: ['easy', 'ice'] }, { tags: ['boss', 'easy'] }, { tags: ['easy'] }];
  const { common, partial } = sortTags(levels);
  expect([common, partial]).toEqual([['easy'], ['ice', 'boss']]);
  expect(levels.map(({ tags }) => retag(tags, common, ['hard', 'ice']))).toEqual([
    ['ice', 'hard'],
    ['boss', 'hard', 'ice'],
    ['hard', 'ice'],
  ]);
});
