import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../errors.ts';
import { createPack } from '../../../pack/model.ts';
import { inWords } from '../../../testing/words.ts';
import { encodeText } from '../../../text.ts';
import { fenExporter, fenImporter } from './fen-file.ts';
import { formatFen, OPENING_FEN, parseFen } from '../fen.ts';
import { levelFromFen, setupOf } from '../level.ts';

const BOARD = OPENING_FEN.split(' ')[0];
const read = (text) => fenImporter.read({ path: '/残局/mates.fen', bytes: encodeText(text) });

describe('FEN', () => {
  it.each([
    BOARD,
    `${BOARD} r`,
    `${BOARD}[] w - - 0 1`,
    `\ufeff\r\n  ${BOARD}\tW \r\n\r\n`,
    'rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w',
  ])('reads %j as the opening', (text) => {
    const { levels, notes } = read(text);
    expect(levels.map((level) => [level.id, formatFen(setupOf(level))])).toEqual([['mates', OPENING_FEN]]);
    expect(notes).toEqual([]);
  });

  it('numbers the positions of a list, and says what it left out', () => {
    const { levels, notes } = read(`My puzzles\n${BOARD} w - - 4 17\n\n${BOARD} b`);
    expect(levels.map(({ id, settings }) => [id, settings.sideToMove])).toEqual([
      ['mates-1', 'red'],
      ['mates-2', 'black'],
    ]);
    expect(inWords(notes)).toEqual([expect.stringContaining('title'), expect.stringContaining('Move counters')]);
  });

  it.each([
    ['\n\n9/9 w', 'line 3: a xiangqi FEN has 10 ranks separated by "/", but this has 2'],
    [BOARD.replace('1c5c1', '1c6c1'), 'line 1: rank 3 from the top: it has 10 points, not 9'],
    [BOARD.replace('k', 'q'), '"q" is not a xiangqi piece'],
    [`${BOARD} x`, '"x" is not a side to move'],
    ['\n', 'there is no position'],
    [`${BOARD}\n`.repeat(10_001), 'over the limit of 10,000 levels'],
  ])('names the place and the cause of fault %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('reads back any position that it wrote, lawful or not', () => {
    const setups = fc.record({
      pieces: fc.uint8Array({ minLength: 90, maxLength: 90, max: 14 }),
      side: fc.constantFrom(0, 1),
    });
    fc.assert(
      fc.property(setups, (setup) => {
        const level = levelFromFen(formatFen(setup), { id: 'a' });
        const [file] = fenExporter.files({ pack: createPack('', [level]) });
        expect(setupOf(level)).toEqual(setup);
        expect(fenImporter.read({ path: `/${file.name}`, bytes: file.bytes() }).levels).toEqual([level]);
      }),
    );
  });

  it('gives a position or an InputError for a damaged line', () => {
    fc.assert(
      fc.property(fc.nat(OPENING_FEN.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, text) => {
        try {
          return parseFen(OPENING_FEN.slice(0, at) + text + OPENING_FEN.slice(at + cut)).pieces.length === 90;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
    );
  });

  it('says that it cannot hold a goal', () => {
    expect(inWords(fenExporter.omits(levelFromFen(BOARD, { settings: { goal: 'mate' } })))).toEqual(['goal']);
  });
});
