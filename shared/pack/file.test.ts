import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, it } from 'vitest';
import { InputError } from '../errors.ts';
import { readPack } from '../puzzles/pack-file.ts';
import { kindNamed, kinds } from '../puzzles/registry.ts';
import { Random } from '../random.ts';
import { projectFile, samplePack, textOf, documentOf } from '../testing/packs.ts';
import { encodeText } from '../text.ts';
import { createLevel } from './level.ts';
import { PACK_VERSION } from './migrations.ts';
import { createPack } from './model.ts';
import { packJsonSchema } from './schema.ts';

const small = createPack('Small', [createLevel(kindNamed('mines'), { id: 'a', width: 3, height: 2 })]);
const read = (text, location?) => readPack(encodeText(text), location);

function changed(change) {
  const json = JSON.parse(textOf(small));
  change(json, json.levels[0]);
  return JSON.stringify(json);
}

describe('the pack file', () => {
  it('changes no byte when it is opened and saved', () => {
    expect(textOf(samplePack())).toBe(projectFile('assets/samples/sample.tilepack').toString());
  });

  it('does not depend on the order in which keys were set', () => {
    const [level] = small.levels;
    const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
    const shuffled = reversed({ ...level, settings: reversed(level.settings), planes: reversed(level.planes) });
    expect(textOf({ ...small, levels: [shuffled] })).toBe(textOf(small));
  });

  it('changes one line for one cell', () => {
    const document = documentOf(samplePack());
    const before = textOf(document.pack).split('\n');
    const [{ id }] = document.pack.levels;
    document.transact('Paint', (edit) =>
      edit.level(id, (level) => level.set('mask', 0, 0, 1 - level.get('mask', 0, 0))),
    );
    const after = textOf(document.pack).split('\n');
    expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
  });

  it('reads the same with a byte-order mark and CRLF', () => {
    expect(read(`\uFEFF${textOf(small).replaceAll('\n', '\r\n')}`)).toEqual(small);
  });

  it('stores image paths relative to its folder', () => {
    const pack = { ...small, images: [{ id: 'wall', path: '/游戏/арт/wall.png' }] };
    const text = textOf(pack, { folder: '/游戏/levels' });
    expect(JSON.parse(text).images[0].path).toBe('../арт/wall.png');
    expect(read(text, { folder: '/moved/levels' }).images[0].path).toBe('/moved/арт/wall.png');
  });

  it('has a published schema that is current and accepts real packs', () => {
    const published = JSON.parse(projectFile('docs/tilepack.schema.json').toString());
    expect(published, 'run `npm run schema`').toEqual(packJsonSchema(kinds));
    const accepts = new Ajv2020({ strict: false }).compile(published);
    expect(accepts(JSON.parse(textOf(samplePack())))).toBe(true);
    expect(accepts(JSON.parse(changed((_, level) => (level.width = 256))))).toBe(false);
  });
});

describe('a bad pack file', () => {
  it.each([
    ['', 'the file is empty'],
    [textOf(small).slice(0, 200), /^line \d+, column \d+: .*cut short/],
    [textOf(small).replace('  "name"', '<<<<<<< HEAD\n  "name"'), /^line 4, column 1: "<<<<<<<" is not valid JSON/],
    ['['.repeat(100_000), /JSON/],
    ['{"tiledversion":"1.10"}', /not a Tilewright pack/],
    ['null', /not a Tilewright pack/],
    [
      changed((pack) => (pack.version = PACK_VERSION + 1)),
      `format version ${PACK_VERSION + 1}, which is newer than version ${PACK_VERSION}`,
    ],
    [changed((pack) => (pack.version = 0)), /^version: /],
    [changed((_, level) => (level.colour = 'red')), /^level 1: Unrecognized key: "colour"/],
    [changed((_, level) => (level.settings.skin = 5)), /^level 1: settings: skin: expected string/],
    [changed((_, level) => (level.width = 1e9)), /^level 1: 1000000000×2 is over the limit of 255×255/],
    [
      changed((_, level) => (level.planes.mask[1] = '.?.')),
      'level "a": plane "mask": row 1: column 1: "?" is not a value',
    ],
    [changed((_, level) => (level.planes.mask[1] = '.(2).')), '"(2)" is not a value'],
    [changed((_, level) => (level.planes.mask[0] = '....')), 'row 0: it has 4 cells, not 3'],
    [changed((_, level) => level.planes.mask.pop()), 'it has 1 row, not 2'],
    [changed((_, level) => delete level.planes.mask), 'the plane "mask" is missing'],
    [changed((_, level) => (level.planes.extra = [])), 'no use for the plane "extra"'],
    [changed((pack) => (pack.levels = Array(10_001).fill(0))), 'over the limit of 10,000 levels'],
  ])('says where and why (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('says when the text is not UTF-8', () => {
    expect(() => readPack(Uint8Array.of(0xff, 0xfe, 0x7b, 0))).toThrow('not UTF-8');
  });

  it('gives a pack or an InputError however it is damaged', () => {
    const random = Random.seeded(3);
    const pack = samplePack();
    for (let round = 0; round < 600; round++) {
      const text = [...textOf({ ...pack, levels: [random.pick(pack.levels)] })];
      text.splice(random.below(text.length), random.below(3), random.pick([...'0179-(),"#.{}[]', '', '99999']));
      try {
        const damaged = read(text.join(''));
        expect(read(textOf(damaged)).levels).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }
  });
});
