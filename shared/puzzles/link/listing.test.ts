import { expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { levelFromCells } from './cells.ts';
import { linkListing } from './listing.ts';

it('counts the painted pictures of a fixed deal, and refuses another number', () => {
  const level = levelFromCells([[1, 7, 7, 1]]);
  const pictures = linkListing.rules(level, emptyContext).find(({ name }) => name === 'fillPictures');
  expect(pictures.read(level)).toBe('2');
  expect(pictures.write(level, '2')).toBe(level.settings);
  expect(() => pictures.write(level, '3')).toThrow('its pictures are painted');
});
