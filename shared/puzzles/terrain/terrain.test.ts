import { describe, expect, test } from 'vitest';
import { cornerSet, sheetWith } from '../../autotile/testing/sheets.ts';
import { stampOf } from '../../autotile/tile-ref.ts';
import { gridFromRows } from '../../grid/grid.ts';
import { updateLayer } from '../../map/editing/layers.ts';
import { defaultSettings, groundLayer } from '../../map/settings.ts';
import { cell, workbench } from '../../map/testing/workbench.ts';
import { emptyContext } from '../../pack/context.ts';
import { createPack } from '../../pack/model.ts';
import { vectors } from '../../testing/vectors.ts';
import { inWords } from '../../testing/words.ts';
import { readPack, writePack } from '../pack-file.ts';
import { terrain } from './index.ts';
import { maze } from './testing/maps.ts';

const words = (rows) => rows.map((row) => row.map(String));

describe('checks', () => {
  const gappy = sheetWith(cornerSet(['Sand', 'Brick', 'Lava'], [[0, 1]], [5, 10]));
  const onGappy = () => {
    const settings = { ...defaultSettings, layers: [{ ...groundLayer, tileset: 'own', set: 'land', empty: 0 }] };
    const ground = gridFromRows([
      [0, 0, 0, 0, 1, 0, 0, 0],
      [0, 0, 0, 1, 0, 0, 0, 2],
    ]);
    return workbench({ width: 7, height: 1, settings, planes: { ground } }, [gappy]);
  };

  test('find markers on impassable ground', () => {
    const { edit, paint } = workbench();
    paint('terrain-0', cell(2, 2));
    paint('start', cell(2, 1));
    paint('goal', cell(1, 1));
    paint('resource', cell(2, 2));
    expect(terrain.check(edit.level, emptyContext)).toMatchObject([
      { severity: 'error', code: 'marker-impassable', cells: [[2, 1]] },
      { severity: 'warning', code: 'marker-impassable', cells: [[2, 2]] },
    ]);
  });

  test('find goals without a start', () => {
    expect(terrain.check(maze('.G'), emptyContext)).toMatchObject([
      { severity: 'error', code: 'no-start', cells: [[1, 0]] },
    ]);
  });

  test('list missing tiles unless a pin covers them, and not composed ones', () => {
    const { edit, paint } = onGappy();
    expect(inWords(terrain.check(edit.level, { ...emptyContext, tilesets: [gappy] }))).toMatchObject([
      { code: 'missing-tile', cells: [[6, 0]], message: 'Ground: Land has no tile for 1 cell (Sand with Lava).' },
    ]);
    paint('stamp', cell(6, 0), { stamp: stampOf(cell(0, 0)) });
    expect(terrain.check(edit.level, { ...emptyContext, tilesets: [gappy] })).toEqual([]);
  });

  test('name a lost tileset, whose layer shows placeholders', () => {
    const { level } = onGappy().edit;
    const [layer] = terrain.scene(level, workbench().art, 'finished').layers;
    expect(terrain.check(level, emptyContext)).toMatchObject([{ severity: 'warning', code: 'missing-tileset' }]);
    expect(layer.tile(layer.keyAt(0, 0)).parts).toEqual([{ missing: true }]);
  });
});

describe('text', () => {
  const { text } = terrain;

  test('reads and writes solved maps unchanged', () => {
    for (const { tiles } of vectors('terrain')) {
      const { level, notes } = text.read(words(tiles));
      expect([text.write(level), notes, text.omits(level)]).toEqual([words(tiles), [], []]);
      expect([...terrain.exportFields(level, emptyContext).tiles]).toEqual(tiles);
    }
  });

  test('takes ids from 0 to 47, with 31 and 47 as earth', () => {
    expect(['0', '47', '48', '-1', '1.5', 'x'].filter(text.accepts)).toEqual(['0', '47']);
    const { level, notes } = text.read([['15', '31', '47']]);
    expect([text.write(level), notes]).toEqual([[['15', '15', '15']], []]);
  });

  test('repairs neighbours that disagree, and says so', () => {
    const { level, notes } = text.read([['0', '16']]);
    expect(text.write(level)).toEqual([['6', '25']]);
    expect(inWords(notes)).toEqual([
      'Repaired 2 tiles where neighbours disagreed on a corner: 0 became 6 at 0, 0; 16 became 25 at 1, 0',
    ]);
  });

  test('says what it leaves out', () => {
    expect(inWords(text.omits(maze('S#')))).toEqual(['the layer "Walls"', 'markers']);
  });
});

test('the export has what a game needs to walk the map', () => {
  expect(JSON.parse(JSON.stringify(terrain.exportFields(maze('.#'), emptyContext)))).toMatchObject({
    costs: [[1, 0]],
    terrains: [
      { name: 'Water', cost: null },
      { name: 'Grass', cost: 1 },
      { name: 'Rock', cost: null },
      { name: 'Earth', cost: 1 },
    ],
  });
});

test('a map with pins, markers and a walkway that was switched off reopens as it was saved', () => {
  const { edit, paint } = workbench();
  paint('terrain-0', cell(2, 2));
  paint('stamp', cell(2, 2), { stamp: stampOf(cell(4, 0)) });
  paint('start', cell(6, 6));
  updateLayer(edit, defaultSettings.layers[1], { walkway: undefined });
  const pack = createPack('Maps', [edit.level]);
  expect(readPack(writePack(pack))).toEqual(pack);
});

test('the raw look colours each quarter by its corner', () => {
  const { edit, art, paint } = workbench();
  paint('terrain-0', cell(0, 0));
  const [{ keyAt, tile }] = terrain.scene(edit.level, art, 'raw').layers;
  const [water, earth] = [keyAt(0, 0), keyAt(5, 5)].map((key) => tile(key).parts[0].color);
  expect(water).not.toBe(earth);
  expect(tile(keyAt(1, 0)).parts.map(({ color }) => color)).toEqual([water, earth, earth, water]);
});
