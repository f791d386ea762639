import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importFrom } from '../formats/import.ts';
import { limits } from '../limits.ts';
import { readPack, writePack } from '../puzzles/pack-file.ts';
import { kindNamed } from '../puzzles/registry.ts';
import { documentOf } from '../testing/packs.ts';
import { createLevel } from './level.ts';
import { createPack } from './model.ts';

const terrain = kindNamed('terrain');
const packWith = (fields = {}) =>
  createPack('Test', [createLevel(terrain, { id: 'a', uid: 'a', width: 4, height: 4, ...fields })]);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const properties = (count) => times(count, (value) => ({ name: `p${value}`, type: 'int', value }));
const text = (length) => 'x'.repeat(length);
const update = (document, fields) =>
  document.transact('Edit', (edit) => edit.level('a', (level) => level.update(fields)));
const withLayer = (fields) => {
  const [ground, ...others] = terrain.defaultSettings.layers;
  return { settings: { ...terrain.defaultSettings, layers: [{ ...ground, ...fields }, ...others] } };
};

describe.each([
  ['a name', limits.nameLength, (size) => ({ name: text(size) })],
  ['a group', limits.nameLength, (size) => ({ group: text(size) })],
  ['a tag', limits.nameLength, (size) => ({ tags: [text(size)] })],
  ['a layer’s name', limits.nameLength, (size) => withLayer({ name: text(size) })],
  ['notes', limits.textLength, (size) => ({ notes: text(size) })],
  ['private notes', limits.textLength, (size) => ({ privateNotes: text(size) })],
  [
    'a property’s text',
    limits.textLength,
    (size) => ({ properties: [{ name: 'p', type: 'string', value: text(size) }] }),
  ],
  ['tags', limits.tags, (size) => ({ tags: times(size, String) })],
  ['properties', limits.properties, (size) => ({ properties: properties(size) })],
  ['a layer’s properties', limits.properties, (size) => withLayer({ properties: properties(size) })],
  [
    'markers',
    limits.objects,
    (size) => ({
      markers: times(size, (uid) => ({ uid: `${uid}`, type: 'custom', name: '', x: 0, y: 0, properties: [] })),
    }),
  ],
])('%s', (_, limit, fields) => {
  const refusal = (size) =>
    new RegExp(`level "a": .*${size.toLocaleString('en')} .*over the limit of ${limit.toLocaleString('en')}`);

  it('may reach its limit but not pass it', () => {
    const document = documentOf(packWith());
    update(document, fields(limit));
    const { pack } = document;
    expect(() => update(document, fields(limit + 1))).toThrow(refusal(limit + 1));
    expect(document.pack).toBe(pack);
  });

  it('is kept, saved, copied and edited in a pack that is already over it, but cannot grow', () => {
    const document = documentOf(packWith(fields(limit + 9)));
    update(document, { ...fields(limit + 8), seed: 5 });
    const [level] = document.pack.levels;
    const copy = { ...level, id: 'copy', uid: 'copy' };
    expect(readPack(writePack(document.pack)).levels[0].seed).toBe(5);
    document.transact('Copy', (edit) => edit.update({ levels: [level, copy] }));
    expect(() => update(document, fields(limit + 10))).toThrow(refusal(limit + 10));
  });
});

it('opens a version 1 pack whatever it holds', () => {
  const file = JSON.parse(readFileSync('fixtures/packs/version-1.tilepack', 'utf8'));
  Object.assign(file.levels[0], { name: text(9000), notes: text(200_000), tags: times(900, String) });
  const [level] = readPack(writePack(readPack(Buffer.from(JSON.stringify(file))))).levels;
  expect([level.name.length, level.notes.length, level.tags.length]).toEqual([9000, 200_000, 900]);
});

it('refuses an import, and names the file', () => {
  const bytes = writePack(packWith({ notes: text(limits.textLength + 1) }));
  const host = { readFile: () => bytes, locate: (path) => path, packFolder: () => '/' };
  expect(() => importFrom(host, ['/old.tilepack'], {})).toThrow(/old\.tilepack: level "a": a note or text of 100,001/);
});

it('limits the pack’s name, its definitions and their scripts', () => {
  const change = (fields) => () => documentOf(packWith()).transact('Edit', (edit) => edit.update(fields));
  const definition = (uid, data = null) => ({ uid: `${uid}`, type: 'other', name: 'Mine', data });
  expect(change({ name: text(501) })).toThrow('501 characters is over the limit of 500');
  expect(change({ definitions: times(20_001, definition) })).toThrow('20,001 definitions is over the limit of 20,000');
  const script = { file: 'a.js', lines: times(400, () => '关'.repeat(1000)) };
  expect(change({ definitions: [definition(1, { script })] })).toThrow('“Mine”: a script is at most 1 MB');
});
