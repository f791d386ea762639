import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importHost } from '../../shared/formats/import-host.ts';
import { readImage } from '../../electron/files/exchange/art.ts';
import { importFiles } from '../../electron/files/exchange/import.ts';
import { tileRef } from '../../shared/autotile/tile-ref.ts';
import { exported, folderWith } from '../../shared/formats/testing/disk.ts';
import { ownArtPack } from '../../shared/formats/testing/own-art.ts';
import { emptyContext } from '../../shared/pack/context.ts';
import { attempt } from '../../shared/pack/merge/attempt.ts';
import {
  add,
  all,
  asVersion1,
  edited,
  onLevel,
  opened,
  paint,
  setFields,
  setRules,
  threeLevels,
} from '../../shared/pack/merge/testing/versions.ts';
import { applyImport } from '../../shared/pack/merge/updates/apply.ts';
import { planImport } from '../../shared/pack/testing/at-once.ts';
import { createPack } from '../../shared/pack/model.ts';
import { reframeLevel } from '../../shared/pack/reshape.ts';
import { basename, join } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { artWithoutPixels, contentOf, samplePack, textOf } from '../../shared/testing/packs.ts';

/** Imports real files. Each offer gets `action`, or the one that it suggests. */
function importInto(pack, paths, { kind, action } = {}) {
  const incoming = importFiles(paths, { kind });
  const fileOf = (path) =>
    [attempt(() => readImage(path))].map((read) =>
      read instanceof Error ? { failure: read.message } : { bitmap: read },
    )[0];
  const files = new Map([...pack.images, ...incoming.images].map(({ path }) => [path, fileOf(path)]));
  const plan = planImport(pack, incoming, kinds, importHost(artWithoutPixels, files));
  const { pack: result } = applyImport(pack, plan, ({ suggested }) => action ?? suggested, kinds);
  return {
    ...result,
    pack: result,
    ids: result.levels.map(({ id }) => id),
    offers: plan.offers.map(({ subject, suggested }) => `${suggested} ${subject}`),
  };
}

const saved = (text) => [join(folderWith({ 'copy.tilepack': text }), 'copy.tilepack')];
const filesIn = (folder, format) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(format))
    .map((name) => join(folder, name));

describe.each([
  ['version 2', textOf],
  ['version 1', asVersion1],
])('a pack of %s', (_, write) => {
  const ours = opened(write(threeLevels())).pack;
  const theirs = edited(ours, all(paint('002', 'mask', [4, 4]), add));

  test('that is a copy updates what changed, in its place, and adds what is new', () => {
    const result = importInto(ours, saved(write(theirs)));
    expect(result.offers).toEqual(['update level']);
    expect(result.levels.map(contentOf)).toEqual(theirs.levels.map(contentOf));
    expect(result.levels[1].uid).toBe(ours.levels[1].uid);
    expect(importInto(ours, saved(write(theirs)), { action: 'skip' }).levels.slice(0, 3)).toEqual(ours.levels);
  });

  test('adds nothing a second time, also after "add as new"', () => {
    const first = importInto(ours, saved(write(theirs)), { action: 'add' });
    expect(first.ids).toEqual(['001', '002', '003', '002-2', '004']);
    expect(importInto(first.pack, saved(write(theirs)))).toMatchObject({ ids: first.ids, offers: [] });
  });

  test('that only has the same ids is added without a question', () => {
    const other = edited(createPack('Other'), all(add, add, paint('001', 'mask', [2, 2])));
    expect(importInto(ours, saved(write(other)))).toMatchObject({
      ids: ['001', '002', '003', '001-2', '002-2'],
      offers: [],
    });
  });
});

test('a level that each designer added under one id is offered as a new one', () => {
  const base = threeLevels();
  const [ours, theirs] = [1, 2].map((x) => edited(base, all(add, paint('004', 'mask', [x, 1]))));
  expect(importInto(ours, saved(textOf(theirs)))).toMatchObject({
    offers: ['add level'],
    ids: ['001', '002', '003', '004', '004-2'],
  });
});

describe('art', () => {
  function copyElsewhere(pack) {
    const folder = folderWith();
    const images = pack.images.map((image) => ({ ...image, path: join(folder, basename(image.path)) }));
    images.forEach(({ path }, index) => cpSync(pack.images[index].path, path));
    return { ...pack, images };
  }

  test("in a colleague's folder, or missing there, is the pack's own", () => {
    const ours = ownArtPack(1);
    const lost = { ...ours, images: ours.images.map((image) => ({ ...image, path: basename(image.path) })) };
    for (const theirs of [copyElsewhere(ours), lost]) {
      expect(importInto(ours, saved(textOf(theirs)))).toMatchObject({ pack: ours, offers: [] });
    }
  });

  test('that changed is offered too', () => {
    const ours = ownArtPack(1);
    const copy = copyElsewhere(ours);
    writeFileSync(copy.images[0].path, readFileSync(copy.images[1].path));
    const theirs = { ...copy, tilesets: copy.tilesets.with(1, { ...copy.tilesets[1], name: 'Forest' }) };
    const result = importInto(ours, saved(textOf(theirs)));
    expect(result).toMatchObject({ offers: ['update image', 'update tileset'], tilesets: theirs.tilesets });
    expect(result.images).toEqual([copy.images[0], ...ours.images.slice(1)]);
    expect(importInto(ours, saved(textOf(theirs)), { action: 'skip' }).pack).toEqual(ours);
  });

  test('that was redrawn in an export comes with its sheet, and leaves our image alone', async () => {
    const ours = ownArtPack(1);
    const redrawn = { ...ours, images: ours.images.with(1, { ...ours.images[1], colorKey: undefined }) };
    const result = importInto(ours, filesIn(await exported(redrawn, 'tmx'), 'tmx'));
    expect(result.offers).toEqual(['update tileset']);
    expect(result.images).toMatchObject([...ours.images, { id: result.tilesets[1].image }]);
  });

  test.each(['tmx', 'tmj'])('is not doubled by a map that comes back as %s', async (format) => {
    const ours = ownArtPack(1);
    expect(importInto(ours, filesIn(await exported(ours, format), format))).toMatchObject({ pack: ours, offers: [] });
    const [{ id, settings }] = ours.levels;
    const theirs = edited(
      ours,
      paint(id, settings.layers.find(({ type }) => type === 'tiles').id, [0, 0, tileRef(1, 0, 3)]),
    );
    const result = importInto(ours, filesIn(await exported(theirs, format), format));
    expect(result).toMatchObject({ offers: ['update level'], images: ours.images, tilesets: ours.tilesets });
    expect(result.levels.map(contentOf)).toEqual(theirs.levels.map(contentOf));
  });
});

describe('an export', () => {
  test.each([
    ['csv', 'match3'],
    ['csv', 'link'],
    ['csv', 'mines'],
    ['csv', 'terrain'],
    ['fen', 'xiangqi'],

    ['plist', 'link'],
    ['tmj', 'match3'],
    ['tmx', 'terrain'],
  ])('as %s of the %s samples changes nothing', async (format, kind) => {
    const sample = samplePack();
    const pack = { ...sample, levels: sample.levels.filter((level) => level.kind === kind).slice(0, 6) };
    const files = filesIn(await exported(pack, format), format);
    expect(files).not.toEqual([]);
    expect(importInto(pack, files, { kind })).toMatchObject({ offers: [], ids: pack.levels.map(({ id }) => id) });
  });

  test('as a Tiled world changes nothing, until a map is moved there', async () => {
    const sample = samplePack();
    const pack = { ...sample, levels: sample.levels.filter(({ settings }) => settings.place) };
    const [file] = filesIn(await exported(pack, 'tmx'), 'world');
    expect(importInto(pack, [file])).toMatchObject({ offers: [], definitions: pack.definitions });
    writeFileSync(file, readFileSync(file, 'utf8').replace('"x": 704', '"x": 736'));
    const { offers, levels } = importInto(pack, [file]);
    expect([offers, levels[1].settings.place.x]).toEqual([['update level'], 736]);
  });

  const widen = onLevel('001', (level) => reframeLevel(level, { x: -1, y: 0, width: 10, height: 9 }, emptyContext));
  test.each([
    [
      'csv',
      'match3',
      all(paint('001', 'jelly', [4, 4, 2]), setRules('001', { moveLimit: 7 })),
      paint('001', 'mask', [1, 1]),
    ],
    ['csv', 'match3', all(paint('001', 'jelly', [4, 4, 2]), paint('001', 'mask', [1, 1])), widen],
    [
      'fen',
      'xiangqi',
      setRules('001', { goal: 'mate' }),
      all(paint('001', 'position', [0, 0, 0]), setRules('001', { sideToMove: 'black' })),
    ],
    ['mbf', 'mines', paint('001', 'start', [0, 0, 1]), paint('001', 'mines', [5, 5, 1])],
    [
      'plist',
      'link',
      all(setRules('001', { deal: 'fixed', hints: 9 }), paint('001', 'walls', [0, 0, 1])),
      paint('001', 'pictures', [2, 2, 3], [3, 2, 3]),
    ],
  ])('as %s updates a %s level, which keeps what the format cannot hold', async (format, kind, prepare, change) => {
    const ours = edited(
      createPack('Game'),
      all((edit) => add(edit, { kind, name: 'Cave' }), setFields('001', { notes: 'Hard', tags: ['boss'] }), prepare),
    );
    const theirs = edited(ours, change);
    const result = importInto(ours, filesIn(await exported(theirs, format), format), { kind });
    expect(result.offers).toEqual(['update level']);
    expect(result.levels.map(contentOf)).toEqual(theirs.levels.map(contentOf));
  });

  test('with painted mines turns off the random ones, and finds a level whose id is no file name', () => {
    const ours = edited(
      createPack('Game'),
      all(
        (edit) => add(edit, { kind: 'mines', width: 2, height: 2 }),
        setRules('001', { layout: 'random' }),
        setFields('001', { id: 'a/b' }),
      ),
    );
    const { levels } = importInto(ours, [join(folderWith({ 'a_b.csv': '*,.\n.,.\n' }), 'a_b.csv')], { kind: 'mines' });
    expect(levels).toMatchObject([
      { id: 'a/b', settings: { layout: 'painted' }, planes: { mines: { cells: Uint8Array.of(1, 0, 0, 0) } } },
    ]);
  });
});
