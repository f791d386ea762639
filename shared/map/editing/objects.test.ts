import { describe, expect, it, vi } from 'vitest';
import { outlineOf } from '../../autotile/figure.ts';
import { FLIP_X, ROTATE_CLOCKWISE, turnRect } from '../../grid/orientation.ts';
import { cellRect } from '../../grid/rect.ts';
import { fullRegion } from '../../grid/region.ts';
import { clearRegion, copyClip, moveClip, pasteClip } from '../../pack/clip.ts';
import { emptyContext } from '../../pack/context.ts';
import { estimateFileBytes } from '../../pack/file-size.ts';
import { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel } from '../../pack/level.ts';
import { createPack } from '../../pack/model.ts';
import { turned } from '../../pack/reframe.ts';
import { reframeLevel } from '../../pack/reshape.ts';
import { writePack } from '../../puzzles/pack-file.ts';
import { kinds } from '../../puzzles/registry.ts';
import { terrain } from '../../puzzles/terrain/index.ts';
import { documentOf } from '../../testing/packs.ts';
import { shownLayer } from '../layers.ts';
import { allMarkers } from '../level-objects.ts';
import { mapScene } from '../scene.ts';
import { defaultSettings, settingsSchema } from '../settings.ts';
import { changeObjects } from './objects.ts';

const figure = { name: '', width: 0, height: 0, rotation: 0 };
const door = {
  shape: 'rectangle',
  uid: 'door',
  ...figure,
  x: 34,
  y: 4,
  width: 20,
  height: 10,
  rotation: 20,
  tiledId: 4,
};
const opens = { name: 'opens', type: 'object', value: { object: 'door' } };
const lever = { shape: 'point', uid: 'lever', ...figure, x: 70, y: 40, properties: [opens] };
const path = {
  shape: 'path',
  uid: 'path',
  ...figure,
  x: 100,
  y: 70,
  rotation: -35,
  points: [
    { x: 0, y: 0 },
    { x: 9, y: 3 },
  ],
};
const tree = {
  shape: 'tile',
  uid: 'tree',
  ...figure,
  x: 2,
  y: 90,
  width: 12,
  height: 24,
  align: 'bottomleft',
  tile: { tileset: 'classic', column: 0, row: 0 },
};

function mapWith(objects, fields = {}) {
  const layers = [...defaultSettings.layers, { type: 'objects', id: 'things', name: 'Things', ...shownLayer, objects }];
  return createLevel(terrain, { width: 4, height: 3, settings: { ...defaultSettings, ...fields, layers } });
}

const objectsOf = (level) => level.settings.layers.at(-1).objects;
const cellsOf = (level) => allMarkers(level, emptyContext).map(({ x, y }) => ({ x, y }));
const corners = (points) => points.map(({ x, y }) => `${x.toFixed(3)},${y.toFixed(3)}`).sort();

describe('a flip or a rotation', () => {
  const level = mapWith([door, lever, path, tree]);

  it.each([0, 1, 2, 3, 4, 5, 6, 7])('takes every outline along (orientation %i)', (orientation) => {
    const turn = (point) => turnRect({ ...point, width: 0, height: 0 }, { width: 128, height: 96 }, orientation);
    expect(objectsOf(turned(terrain, level, orientation)).map((object) => corners(outlineOf(object)))).toEqual(
      objectsOf(level).map((object) => corners(outlineOf(object).map(turn))),
    );
  });

  it('mirrors and turns the picture of a tile object', () => {
    expect(objectsOf(turned(terrain, level, FLIP_X))[3]).toMatchObject({ flipX: true, rotation: 0 });
    expect(objectsOf(turned(terrain, level, ROTATE_CLOCKWISE))[3]).toEqual({ ...tree, x: 6, y: 2, rotation: 90 });
  });

  it('keeps objects on their cells on an isometric map', () => {
    const diamond = mapWith([door, lever, { ...tree, x: 32 }], {
      grid: { orientation: 'isometric' },
      cell: { width: 64, height: 32 },
    });
    expect(cellsOf(turned(terrain, diamond, ROTATE_CLOCKWISE))).toMatchObject(
      cellsOf(diamond)
        .map((cell) => turnRect(cellRect(cell), diamond, ROTATE_CLOCKWISE))
        .map(({ x, y }) => ({ x, y })),
    );
  });
});

it.each([
  undefined,
  { orientation: 'isometric' },
  { orientation: 'hexagonal', staggerAxis: 'y', staggerIndex: 'odd', sideLength: 16 },
])('a resize keeps objects on their cells, and removes those of cells that are cut off (%j)', (grid) => {
  const level = mapWith([{ ...lever, uid: 'cut', x: 10, y: 12 }, lever], { grid });
  const edit = new LevelEdit(terrain, level);
  reframeLevel(edit, { x: 1, y: -1, width: 5, height: 5 }, emptyContext);
  const { x, y } = cellsOf(level)[1];
  expect(objectsOf(edit.level)).toHaveLength(1);
  expect(cellsOf(edit.level)).toEqual([{ x: x - 1, y: y + 1 }]);
});

describe('a selection', () => {
  const region = fullRegion({ x: 1, y: 0, width: 2, height: 2 });
  const level = mapWith([door, lever, path]);
  const clip = moveClip(copyClip(terrain, level, region), { x: 0, y: 1 });

  it('is pasted as new objects, which refer to each other', () => {
    const edit = new LevelEdit(terrain, level);
    pasteClip(edit, clip);
    const [newDoor, newLever] = objectsOf(edit.level).slice(3);
    expect(newDoor).toEqual({ ...door, uid: expect.not.stringMatching('door'), x: 2, y: 36, tiledId: undefined });
    expect(newLever.properties[0].value).toEqual({ object: newDoor.uid });
  });

  it('is moved as the same objects', () => {
    const edit = new LevelEdit(terrain, level);
    clearRegion(edit, region);
    pasteClip(edit, clip);
    expect(objectsOf(edit.level)).toEqual([path, { ...door, x: 2, y: 36 }, { ...lever, x: 38, y: 72 }]);
  });

  it('brings its layer to a map that has none', () => {
    const edit = new LevelEdit(terrain, createLevel(terrain));
    pasteClip(edit, clip);
    expect(edit.level.settings.layers.at(-1)).toMatchObject({
      name: 'Things',
      objects: [{ uid: 'door' }, { uid: 'lever' }],
    });
  });
});

describe('a map with many objects', () => {
  const many = () =>
    createPack('', [
      mapWith(Array.from({ length: 300 }, (_, at) => ({ ...[door, lever, path, tree][at % 4], uid: `${at}` }))),
    ]);

  it('takes a dab without a look at them', () => {
    const document = documentOf(many());
    const [parse, stringify] = [vi.spyOn(settingsSchema, 'safeParse'), vi.spyOn(JSON, 'stringify')];
    document.transact('', (edit) => edit.level('001', (level) => level.set('ground', 1, 1, 0)));
    const written = stringify.mock.results.map(({ value }) => value).join();
    expect(parse).not.toHaveBeenCalled();
    vi.restoreAllMocks();
    expect(written.length).toBeLessThan(1000);
  });

  it('still refuses an object that could not be saved', () => {
    const document = documentOf(many());
    const spoil = (level) => changeObjects(level, (object) => (object.uid === '7' ? { ...object, x: NaN } : object));
    expect(() => document.transact('', (edit) => edit.level('001', spoil))).toThrow(/\.x: /);
  });

  it('is not larger than its estimate', () => {
    const pack = many();
    expect(estimateFileBytes(pack, kinds)).toBeGreaterThan(writePack(pack).length);
  });
});

it('shows the picture of an object’s type in the map’s picture, fitted into its box', () => {
  const type = {
    uid: 'gate',
    type: 'object-type',
    name: 'Gate',
    data: { picture: { image: 'markers/goal' }, fields: [] },
  };
  const level = mapWith([
    { ...door, type: 'gate', rotation: 0 },
    { ...door, uid: 'other', type: 'gate', hidden: true },
    lever,
  ]);
  const { layers } = mapScene(level, { tilesets: [], definitions: [type] }, 'finished');
  expect(layers.at(-2).sprites).toMatchObject([{ x: 39, y: 4, width: 10, height: 10, tile: { name: 'markers/goal' } }]);
});

it('warns when a property of the map itself refers to an object that is gone', () => {
  const codesFor = (object) => {
    const level = { ...mapWith([door]), properties: [{ name: 'boss', type: 'object', value: { object } }] };
    return terrain.checkInPack(level, createPack('', [level])).map(({ code }) => code);
  };
  expect(['door', 'gone'].map(codesFor)).toEqual([[], ['broken-reference']]);
});
