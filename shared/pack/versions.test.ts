import { describe, expect, it } from 'vitest';
import { contextIn } from '../puzzles/linked-levels.ts';
import { readPack } from '../puzzles/pack-file.ts';
import { kindOf, kinds } from '../puzzles/registry.ts';
import { projectFile, textOf } from '../testing/packs.ts';
import { migrations, PACK_VERSION } from './migrations.ts';
import { levelFieldsSchema, storedPackSchema } from './schema.ts';

const fixture = (version, extension) => projectFile(`fixtures/packs/version-${version}.${extension}`);

describe('packs of every format version', () => {
  it.each(Array.from({ length: PACK_VERSION }, (_, index) => index + 1))(
    'version %i opens whole, and exports what it did',
    (version) => {
      const stored = JSON.parse(fixture(version, 'tilepack').toString());
      const pack = readPack(fixture(version, 'tilepack'));
      const { images, tilesets, levels } = pack;
      expect(images).toMatchObject(stored.images);
      expect(tilesets.map(({ id }) => id)).toEqual(stored.tilesets.map(({ id }) => id));
      const opened = levels.map((level) => ({
        ...level,
        exported: JSON.parse(JSON.stringify(kindOf(level).exportFields(level, contextIn(pack, level)))),
      }));
      expect(opened).toMatchObject(JSON.parse(fixture(version, 'expected.json').toString()));
    },
  );

  it('has every kind, type of definition and field in the current version’s', () => {
    const stored = JSON.parse(fixture(PACK_VERSION, 'tilepack').toString());
    const expectAll = (found, wanted) => expect(wanted.filter((name) => !found.includes(name))).toEqual([]);
    const types = kinds.flatMap(({ definitionTypes = [] }) => definitionTypes);
    expectAll(
      stored.levels.map(({ kind }) => kind),
      kinds.map(({ name }) => name),
    );
    expectAll(
      stored.definitions.map(({ type }) => type),
      types.map(({ type }) => type),
    );
    expectAll(stored.levels.flatMap(Object.keys), Object.keys(levelFieldsSchema.shape));
    expectAll(Object.keys(stored), Object.keys(storedPackSchema.shape));
  });

  it('gives a version 1 pack the same uids on every machine', () => {
    const uidsOf = (version) => readPack(fixture(version, 'tilepack')).levels.map(({ uid, markers }) => [uid, markers]);
    expect(uidsOf(2)).toEqual(expect.arrayContaining(uidsOf(1)));
  });

  it('lists migrations by distinct names, in the order of their versions', () => {
    const versions = migrations.map(({ version }) => version);
    expect(versions).toEqual(versions.toSorted((a, b) => a - b));
    expect(new Set(migrations.map(({ name }) => name)).size).toBe(migrations.length);
  });

  it('saves the current version’s byte for byte', () => {
    const bytes = fixture(PACK_VERSION, 'tilepack');
    expect(textOf(readPack(bytes))).toBe(bytes.toString());
  });
});
