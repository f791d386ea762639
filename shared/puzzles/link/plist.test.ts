import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../errors.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { inWords } from '../../testing/words.ts';
import { decodeText, encodeText } from '../../text.ts';
import { kindNamed } from '../registry.ts';
import { cellsOf, levelFromCells } from './cells.ts';
import { plistExporter, plistImporter } from './plist.ts';

const read = (text) => plistImporter.read({ path: '/levelinfo.plist', bytes: encodeText(text) });
const write = (levels) => decodeText(plistExporter.files({ pack: createPack('Pack', levels) })[0].bytes());

const file = (body) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0"><dict>${body}</dict></plist>`;
const level = ({ key = '001', x = 3, y = 3, ids = [1, 2, 0, 3], tag = 'integer', extra = '' } = {}) =>
  `<key>${key}</key><dict><key>imageidarr</key><array>${ids.map((id) => `<${tag}>${id}</${tag}>`).join('')}</array>
  <key>total_x</key><${tag}>${x}</${tag}><key>total_y</key><${tag}>${y}</${tag}>${extra}</dict>`;

describe('the cocos2d-x plist', () => {
  it.each(['integer', 'string'])('reads the inner grid from the bottom up, from <%s>s', (tag) => {
    const { levels, notes } = read(`\ufeff${file(level({ tag, x: 4, ids: [1, 2, ' 3 ', 4, 0, 6] }))}`);
    expect(levels).toMatchObject([{ id: '001', kind: 'link', settings: { deal: 'fixed' } }]);
    expect(cellsOf(levels[0])).toEqual([
      [4, 0, 6],
      [1, 2, 3],
    ]);
    expect(notes).toEqual([]);
  });

  it("keeps the file's order and says what it left out", () => {
    const first = level({ key: '20', ids: [1, 1, 2, 2, 9, 9], extra: '<key>music</key><string>a.mp3</string>' });
    const { levels, notes } = read(file(`${first}<key>count</key><integer>2</integer>${level({ key: '3' })}`));
    expect(levels.map(({ id }) => id)).toEqual(['20', '3']);
    expect(inWords(notes)).toEqual([
      'Level 20: left out 2 picture ids past the end of the board.',
      'Level 20: left out music.',
      'Left out "count", which is not a level.',
    ]);
  });

  it.each([
    [file(level({ ids: [1, 1] })), 'level "001": imageidarr: it has 2 ids, and a 2×2 level needs 4'],
    [file(level({ ids: [1, 'x', 1, 1] })), 'entry 2: "x" is not a whole number'],
    [file(level({ ids: [1, 1, -3, 1] })), 'entry 3: -3 is not a picture id'],
    [file(level({ x: 1e9 })), 'over the limit of 64×64'],
    [file(level({ y: 1 })), 'at least 1×1'],
    [file(level() + level()), 'the key "001" comes twice'],
    [file('<key>frames</key><dict/>'), '"total_x" is missing'],
    [file('<key>001</key>'), 'has no value'],
    [file(''), 'no levels'],
    [file(level()).slice(0, -40), 'cut short'],
    ['<map/>', 'not a plist'],
    ['bplist00', 'binary plist'],
  ])('refuses bad input by its cause: %#', (text, message) => {
    expect(() => read(text)).toThrow(InputError);
    expect(() => read(text)).toThrow(message);
  });

  it('gives back the levels that it wrote', () => {
    const rows = fc
      .integer({ min: 1, max: 7 })
      .chain((width) => fc.array(fc.array(fc.nat(20), { minLength: width, maxLength: width }), { minLength: 1 }));
    const id = fc.stringMatching(/^[0-9a-zЖ关<>&"']{1,6}$/);
    fc.assert(
      fc.property(fc.uniqueArray(fc.record({ id, rows }), { minLength: 1, selector: ({ id }) => id }), (drafts) => {
        const levels = drafts.map(({ id, rows }) => levelFromCells(rows, {}, { id }));
        expect(levels.flatMap(plistExporter.omits)).toEqual([]);
        expect(read(write(levels)).levels).toEqual(levels);
      }),
    );
  });

  it('names what it cannot hold', () => {
    expect(inWords(plistExporter.refusal(createLevel(kindNamed('mines'))))).toContain('only link');
    expect(inWords(plistExporter.refusal(levelFromCells([[21, 21]])))).toContain('not 21');
    const walled = levelFromCells([[1, -1, 1]], { gravity: 'up' });
    expect(inWords(plistExporter.omits(walled))).toEqual(['walls', 'gravity']);
    expect(cellsOf(read(write([walled])).levels[0])).toEqual([[1, 0, 1]]);
  });

  it('answers any damage with levels or an InputError', () => {
    const text = file(level() + level({ key: '002', tag: 'string' }));
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(30), fc.constantFrom('', '9', '<true/>', '-', '&'), (at, cut, added) => {
        try {
          expect(read(text.slice(0, at) + added + text.slice(at + cut)).levels).not.toEqual([]);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 500 },
    );
  });
});
