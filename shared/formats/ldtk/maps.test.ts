import fc from 'fast-check';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readImage } from '../../../electron/files/exchange/art.ts';
import { importFiles, loadPack } from '../../../electron/files/exchange/import.ts';
import { createBitmap, cropBitmap, drawBitmap, fadeBitmap, turnBitmap } from '../../draw/bitmap.ts';
import { InputError } from '../../errors.ts';
import { gridToRows } from '../../grid/grid.ts';
import { FLIP_X, FLIP_Y } from '../../grid/orientation.ts';
import { replaceRuleSet } from '../../map/editing/rule-sets.ts';
import { followReference } from '../../map/object-links.ts';
import { propertiesOf } from '../../map/object-types.ts';
import { edited, paint } from '../../pack/merge/testing/versions.ts';
import { join } from '../../paths.ts';
import { readPack, writePack } from '../../puzzles/pack-file.ts';
import { inWords } from '../../testing/words.ts';
import { folderWith } from '../testing/disk.ts';
import { ldtkArt, ldtkProject } from '../testing/ldtk-project.ts';
import { largestDifference, pictureOf } from '../testing/pictures.ts';

const cases = join(fileURLToPath(new URL('../../../fixtures/cases', import.meta.url)));

function asMaps(path) {
  const { levels, tilesets, definitions, images, notes } = importFiles([path], { kind: 'terrain' });
  return { pack: { name: 'Game', levels, tilesets, definitions, images }, notes };
}

/** The pack is saved and opened again. */
function imported(change = () => {}, files = {}) {
  const project = ldtkProject();
  change(project);
  const folder = folderWith({ ...ldtkArt(), ...files, 'game.ldtk': JSON.stringify(project) });
  const { pack, notes } = asMaps(join(folder, 'game.ldtk'));
  const layer = (id, level = 0) => pack.levels[level].settings.layers.find((each) => each.id === id);
  return { project, folder, layer, pack: readPack(writePack(pack)), notes: inWords(notes) };
}

const instance = (project, name) => project.levels[0].layerInstances.find(({ __identifier }) => __identifier === name);

/** How far the first map's tiles are from those that the file lists. */
function distanceFromStored({ project, folder, pack }) {
  const [sheet, [{ pxWid: width, pxHei: height, layerInstances }]] = [
    readImage(join(folder, 'art/cave.png')),
    project.levels,
  ];
  const expected = createBitmap({ width, height });
  for (const { autoLayerTiles = [], gridTiles = [] } of layerInstances.toReversed()) {
    for (const { px, src, f, a } of [...autoLayerTiles, ...gridTiles]) {
      const tile = cropBitmap(sheet, { x: src[0], y: src[1], width: 16, height: 16 });
      drawBitmap(expected, fadeBitmap(turnBitmap(tile, (f & 1 ? FLIP_X : 0) | (f & 2 ? FLIP_Y : 0)), a), ...px);
    }
  }
  const [level] = pack.levels;
  const layers = level.settings.layers.filter(({ type }) => type !== 'objects');
  const picture = pictureOf(pack, { ...level, settings: { ...level.settings, layers } });
  return largestDifference(cropBitmap(picture, { x: 0, y: 0, width, height }), expected);
}

describe('an LDtk project as maps', () => {
  it('gets its stored tiles from its rules alone', () => {
    const result = imported();
    expect(distanceFromStored(result)).toBeLessThan(2);
    expect(result.pack.levels.flatMap(({ settings }) => settings.layers).filter((layer) => layer.imported)).toEqual([]);
    expect(result.layer('shade')).toMatchObject({ source: 'walls', avoids: 'decor', options: ['ldtk-21'] });
    expect(result.notes).toEqual([
      'game.ldtk: The tileset Internal_Icons is built into LDtk or has no image file, so its tiles are left out.',
      'game.ldtk: The stacked tiles of Decor are on layers of their own.',
    ]);
  });

  it('keeps the numbers, names and groups of its values', () => {
    const { pack } = imported();
    expect(gridToRows(pack.levels[0].planes.walls)[0]).toEqual([1, 4, 4, 0, 0, 0]);
    expect(pack.definitions.find(({ name }) => name === 'Walls').data.values).toEqual([
      { value: 1, name: 'stone', color: '#777777', tag: 'solid' },
      { value: 4, name: '4', color: '#aa5533', tag: 'solid' },
    ]);
  });

  it('shows a tile that its rules do not give, until the cells near it or the rules change', () => {
    const stray = { px: [78, 18], src: [48, 48], f: 0, a: 1, d: [14, 11] };
    const result = imported((project) => instance(project, 'Walls').autoLayerTiles.push(stray));
    expect(distanceFromStored(result)).toBeLessThan(2);
    const alpha = (pack) => Math.max(...cropBitmap(pictureOf(pack), { x: 82, y: 20, width: 8, height: 8 }).data);
    const set = result.pack.definitions.find(({ name }) => name === 'Walls');
    const withData = (fields) => (edit) => replaceRuleSet(edit, { ...set, data: { ...set.data, ...fields } });
    const [snow, walls] = set.data.groups;
    const changes = [
      paint('Hall', 'walls', [0, 1, 1]),
      withData({ values: set.data.values.map((value) => ({ ...value, cost: null })) }),
      paint('Hall', 'walls', [4, 0, 1]),
      withData({ groups: [snow, { ...walls, rules: walls.rules.toReversed() }] }),
    ];
    expect(changes.map((change) => alpha(edited(result.pack, change)) > 0)).toEqual([true, true, false, false]);
  });

  it('looks the same without the definitions of its layers', () => {
    expect(distanceFromStored(imported((project) => (project.defs.layers = [])))).toBeLessThan(2);
  });

  it.each([32, 24])('takes the finest grid of its layers, in a level %i pixels high', (pxHei) => {
    const intGridCsv = Array.from({ length: (12 * pxHei) / 8 }, (_, at) => Number(at === 13));
    const fine = {
      __identifier: 'Fine',
      __type: 'IntGrid',
      __cWid: 12,
      __cHei: pxHei / 8,
      __gridSize: 8,
      visible: false,
      intGridCsv,
    };
    const result = imported(({ levels: [hall] }) =>
      Object.assign(hall, { pxHei, layerInstances: [fine, ...hall.layerInstances] }),
    );
    expect(result.pack.levels[0]).toMatchObject({ width: 12, height: pxHei / 8, settings: { cell: { width: 8 } } });
    expect([
      result.layer('walls').scale,
      result.layer('walls').imported,
      result.pack.levels[0].planes.fine.cells[13],
    ]).toEqual([2, undefined, 1]);
    expect(distanceFromStored(result)).toBeLessThan(2);
  });

  it('keeps the offset, opacity and parallax of a layer', () => {
    const { layer } = imported((project) => {
      Object.assign(instance(project, 'Walls'), { __pxTotalOffsetY: -16, __opacity: 0.5, visible: false });
      project.defs.layers[0].parallaxFactorX = 0.25;
    });
    expect(layer('walls')).toMatchObject({
      offset: { x: 0, y: -16 },
      opacity: 0.5,
      visible: false,
      parallax: { x: 0.75, y: 1 },
    });
  });

  it('makes objects of entities, with types, enums and references to other levels', () => {
    const { pack, layer } = imported();
    const [chest] = layer('things').objects;
    expect(chest).toMatchObject({ shape: 'rectangle', x: 64, y: 0, width: 16, height: 32 });
    const [holds, coins, opens, tags] = propertiesOf(chest, pack);
    expect([holds.value, coins.value, tags.value[0].value]).toEqual([
      [{ type: 'string', value: 'Key', typeName: 'Loot' }],
      3,
      'prop',
    ]);
    expect(followReference(opens.value, pack.levels[0], pack.levels)).toMatchObject({
      level: { id: 'Yard' },
      object: { shape: 'ellipse' },
    });
    const [loot, type] = pack.definitions;
    expect([type.name, type.data.fields[0].enum, loot.data.values]).toEqual(['Chest', loot.uid, ['Gem', 'Key']]);
    expect(pack.tilesets[1].tiles['0,0'].picture.area).toEqual({ x: 48, y: 32, width: 16, height: 32 });
    expect(pack.tilesets[0].tiles['1,1'].properties.map(({ name }) => name)).toEqual(['tags', 'data']);
  });

  it.each([
    ['Float', 2.5, { type: 'float', value: 2.5 }],
    ['Bool', true, { type: 'bool', value: true }],
    ['Multilines', 'a\n<b>', { type: 'string', value: 'a\n<b>' }],
    ['String', null, { type: 'string', value: '' }],
    ['Color', '#A0B1C2', { type: 'color', value: '#a0b1c2' }],
    ['FilePath', 'a/b.ogg', { type: 'file', value: 'a/b.ogg' }],
    ['Array<Point>', [{ cx: 2, cy: 0 }, null], { value: [{ value: { x: 40, y: 8 } }, { type: 'point', value: null }] }],
    ['EntityRef', { entityIid: 'chest', levelIid: 'hall' }, { type: 'object', value: { object: 'chest' } }],
    [
      'Tile',
      { tilesetUid: 1, x: 16, y: 0, w: 32, h: 16 },
      { value: ['Cave', 16, 0, 32, 16].map((value) => ({ value })) },
    ],
  ])('reads a field of the type %s', (__type, __value, expected) => {
    const { pack } = imported(({ levels }) => (levels[0].fieldInstances = [{ __identifier: 'it', __type, __value }]));
    expect(pack.levels[0].properties).toMatchObject([{ name: 'it', ...expected }]);
  });

  it('crops and scales a background', () => {
    const __bgPos = { topLeftPx: [0, 0], scale: [2, 2], cropRect: [0, 8, 48, 16] };
    const { pack, folder } = imported(({ levels }) => Object.assign(levels[0], { bgRelPath: 'art/cave.png', __bgPos }));
    const pixel = (bitmap, x, y) => [...cropBitmap(bitmap, { x, y, width: 1, height: 1 }).data];
    expect(pixel(pictureOf(pack), 94, 30)).toEqual(pixel(readImage(join(folder, 'art/cave.png')), 47, 23));
    expect(pack.levels[0].settings.background).toBe('#102030');
  });

  it('places its levels in their worlds', () => {
    const places = ({ pack }) =>
      pack.levels.map(({ id, settings: { place } }) => [
        id,
        pack.definitions.find(({ uid }) => uid === place.world).name,
        place.x,
        place.y,
        place.depth,
      ]);
    expect(places(imported())).toEqual([
      ['Hall', 'game', -96, 16, undefined],
      ['Yard', 'game', 0, 0, 1],
    ]);
    const inTwoWorlds = (project) => {
      const [hall, yard] = project.levels.splice(0);
      project.worlds = [
        { identifier: 'Day', worldLayout: 'LinearVertical', levels: [hall, yard] },
        { identifier: 'Night', worldLayout: 'GridVania', levels: [{ ...hall, iid: 'dark' }] },
      ];
    };
    expect(places(imported(inTwoWorlds))).toEqual([
      ['Day-Hall', 'Day', 0, 0, undefined],
      ['Day-Yard', 'Day', 0, 48, 1],
      ['Night-Hall', 'Night', -96, 16, undefined],
    ]);
  });

  it('follows a level to its own file', () => {
    const files = { 'game/Yard.ldtkl': JSON.stringify(ldtkProject().levels[1]) };
    const apart = imported(
      ({ levels }) => Object.assign(levels[1], { layerInstances: null, externalRelPath: 'game/Yard.ldtkl' }),
      files,
    );
    expect(apart.pack.levels).toEqual(imported().pack.levels);
  });

  it.each([
    [(project) => instance(project, 'Walls').intGridCsv.pop(), 'level Hall: layer Walls: intGridCsv has 11 values'],
    [(project) => (instance(project, 'Walls').intGridCsv[0] = 300), 'layer Walls: the IntGrid value 300 is outside'],
    [
      ({ defs }) => defs.layers[0].autoRuleGroups[0].rules[0].pattern.push(0),
      'layer Walls: rule 12: its pattern has 2 cells',
    ],
    [({ levels }) => (levels[1].pxWid = 1e9), 'level Yard: 62500000×2 is over the limit'],
    [
      (project) => (instance(project, 'Things').entityInstances[0].fieldInstances[1].__value = 'x'),
      'entity Chest at 72, 32: field coins',
    ],
    [(project) => (project.levels = []), 'no level to import'],
  ])('names the place and the cause of fault %#', (change, message) => {
    expect(() => imported(change)).toThrow(message);
  });

  it('gives maps or an InputError, whatever number is wrong', () => {
    const text = JSON.stringify(ldtkProject());
    const numbers = [...text.matchAll(/(?<=[:,[])-?[\d.]+/g)];
    const survives = ({ index, 0: old }, odd) => {
      const damaged = JSON.parse(text.slice(0, index) + odd + text.slice(index + old.length));
      try {
        imported((project) => Object.assign(project, damaged));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    const odd = fc.constantFrom('0', '-1', '1.5', '999', '1e12', 'null');
    fc.assert(fc.property(fc.constantFrom(...numbers), odd, survives), { numRuns: Number(process.env.MUTANTS ?? 40) });
  });
});

describe('without a kind', () => {
  it('a project that has no IntGrid layer comes in as maps', () => {
    const { pack } = loadPack(join(cases, 'ldtk-tiles/world.ldtk'));
    const twoTiles = cropBitmap(readImage(join(cases, 'ldtk-tiles/a.png')), { x: 0, y: 0, width: 32, height: 16 });
    expect([pack.levels[0].kind, largestDifference(pictureOf(pack), twoTiles)]).toEqual(['terrain', 0]);
  });

  it('a level that is too wide for a mask is left out, although it fits a map', () => {
    const path = join(cases, 'ldtk-wide-level/world.ldtk');
    const sizes = ({ pack }) => pack.levels.map(({ id, kind, width }) => [id, kind, width]);
    expect(sizes(loadPack(path))).toEqual([['Small', 'match3', 6]]);
    expect(inWords(loadPack(path).notes)).toEqual([
      expect.stringContaining('Corridor is left out: 65×3 is over the limit'),
    ]);
    expect(sizes(asMaps(path))).toEqual([
      ['Small', 'terrain', 6],
      ['Corridor', 'terrain', 65],
    ]);
  });
});
