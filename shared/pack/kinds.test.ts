import { describe, expect, it } from 'vitest';
import { ROTATE_CLOCKWISE } from '../grid/orientation.ts';
import { english } from '../messages.ts';
import { decodeText, encodeText } from '../text.ts';
import { PackDocument } from './document.ts';
import { duplicateLevels } from './testing/at-once.ts';
import { createPack } from './model.ts';
import { parsePack } from './read.ts';
import { turnLevel } from './reshape.ts';
import { club, golf, hole } from './testing/golf.ts';
import { serializePack } from './write.ts';

const marker = { type: 'tee', name: 'Tee', x: 1, y: 1, properties: [] };
const pack = {
  ...createPack('Links', [hole('a', { club: 'putter' }, { markers: [marker] })]),
  definitions: [club('putter')],
};
const bytes = serializePack(pack, [golf]);

function changed(change) {
  const json = JSON.parse(decodeText(bytes));
  change(json, json.levels[0]);
  return encodeText(JSON.stringify(json));
}

describe('a kind that the pack is handed', () => {
  it('is read and written with its definitions', () => {
    expect(parsePack(bytes, [golf])).toEqual({ pack, notes: [] });
  });

  it('has its definitions checked', () => {
    const damaged = changed(({ definitions }) => (definitions[0].data.loft = 'high'));
    expect(() => parsePack(damaged, [golf])).toThrow(/^definition “putter”: loft: /);
  });
});

describe('a kind that is not at hand', () => {
  const open = (file = bytes) => new PackDocument(parsePack(file, []).pack, { kinds: [], seed: 1 });

  it('is saved byte for byte', () => {
    expect(serializePack(open().pack, [])).toEqual(bytes);
  });

  it('keeps fields and planes of any shape', () => {
    const file = changed((_, level) => Object.assign(level, { 'wind "speed"': [1, null], planes: [{ sand: 3 }] }));
    expect(JSON.parse(decodeText(serializePack(open(file).pack, [])))).toEqual(JSON.parse(decodeText(file)));
  });

  it('can be renamed and copied, and opens whole where the kind is known', () => {
    const document = open();
    document.transact('Copy', (edit) => duplicateLevels(edit, ['a']));
    document.transact('Rename', (edit) => edit.level('a', (level) => level.update({ name: 'First' })));
    const [first, copy] = parsePack(serializePack(document.pack, []), [golf]).pack.levels;
    expect([first, copy.planes]).toEqual([{ ...pack.levels[0], name: 'First' }, first.planes]);
  });

  it('cannot be turned, which would part its markers from its cells', () => {
    const turn = (edit) => edit.level('a', (level) => turnLevel(level, ROTATE_CLOCKWISE));
    expect(() => open(changed((_, level) => (level.width = 2))).transact('Turn', turn)).toThrow('"golf"');
  });
});

describe('uids', () => {
  it('outlast a new id, and differ for a copy and between two designers', () => {
    const [ours, theirs] = [1, 2].map((seed) => {
      const document = new PackDocument(pack, { kinds: [golf], seed });
      document.transact('Rename', (edit) => edit.level('a', (level) => level.update({ id: 'b' })));
      document.transact('Copy', (edit) => duplicateLevels(edit, ['b']));
      return document.pack.levels.map(({ uid }) => uid);
    });
    expect([ours[0], theirs[0], new Set([...ours, ...theirs]).size]).toEqual(['a', 'a', 3]);
  });

  it('are given to a level and a marker that were copied by hand, with a note for the id', () => {
    const file = changed(({ levels }, level) => levels.push({ ...level, name: 'Twin', markers: [marker, marker] }));
    const { pack: opened, notes } = parsePack(file, [golf]);
    expect(opened.levels.map(({ id }) => id)).toEqual(['a', 'a-2']);
    expect(new Set([...opened.levels, ...opened.levels[1].markers].map(({ uid }) => uid)).size).toBe(4);
    expect(notes.map(english)).toEqual(['Two levels had the id "a". Both are kept, and “Twin” is now "a-2".']);
  });
});
