import fc from 'fast-check';
import { deepEqual } from 'fast-equals';
import { expect, it } from 'vitest';
import { InputError } from '../../errors.ts';
import { createPack } from '../../pack/model.ts';
import { contentOf } from '../../testing/packs.ts';
import { inWords } from '../../testing/words.ts';
import { mbfExporter, mbfImporter } from './mbf.ts';
import { painted, rectangle, withRandomMines } from './testing/levels.ts';

const read = (bytes) => mbfImporter.read({ path: '/boards/001.mbf', bytes: Uint8Array.from(bytes) });
const write = (level) => mbfExporter.files({ pack: createPack('Pack', [level]) })[0].bytes();

it('writes the size, a big-endian count, then x and y', () => {
  expect([...write(painted('..*', '*..'))]).toEqual([3, 2, 0, 2, 2, 0, 0, 1]);
  expect([...write(painted(...Array(2).fill('*'.repeat(255)))).subarray(0, 4)]).toEqual([255, 2, 1, 254]);
});

it('reads back the level that it wrote', () => {
  const side = fc.integer({ min: 1, max: 255 });
  fc.assert(
    fc.property(side, side, fc.array(fc.nat(), { maxLength: 400, size: 'max' }), (width, height, spots) => {
      const level = rectangle(width, height);
      for (const spot of spots) level.planes.mines.cells[spot % (width * height)] = 1;
      expect(deepEqual(read(write(level)).levels.map(contentOf), [contentOf(level)])).toBe(true);
    }),
    { numRuns: 50 },
  );
});

it('names what it cannot hold', () => {
  expect(inWords(mbfExporter.refusal(painted('._*')))).toMatch(/blank/);
  expect(inWords(mbfExporter.refusal(withRandomMines(rectangle(3, 3), 1)))).toMatch(/random/);
  expect(mbfExporter.refusal(painted('S*'))).toBeNull();
  expect(inWords(mbfExporter.omits(painted('S*')))).toEqual(['start cell']);
});

it('reports repeated mines', () => {
  expect(inWords(read([2, 2, 0, 2, 1, 1, 1, 1]).notes)).toEqual(['Left out 1 mine on cells that already had one.']);
});

it.each([
  [[9, 9], /cut short/],
  [[9, 9, 0, 2, 1, 1], /cut short: a board with 2 mines takes 8 bytes, not 6/],
  [[9, 9, 0, 0, 1], /too long/],
  [[0, 9, 0, 0], /at least 1×1/],
  [[9, 9, 0, 1, 9, 0], /mine 1: 9, 0 is outside the 9×9 board/],
])('refuses %j', (bytes, message) => {
  expect(() => read(bytes)).toThrow(InputError);
  expect(() => read(bytes)).toThrow(message);
});
