import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicRoads, classicSheet } from '../../autotile/classic-sheet.ts';
import { WATER } from '../../autotile/terrain-set.ts';
import { coast, sheetWith } from '../../autotile/testing/sheets.ts';
import { stampOf, tileRef } from '../../autotile/tile-ref.ts';
import { FLIP_X, FLIP_Y } from '../../grid/orientation.ts';
import { boundsOf } from '../../grid/rect.ts';
import { english } from '../../messages.ts';
import { emptyContext } from '../../pack/context.ts';
import { applyPaint } from '../../pack/paint.ts';
import { inWords } from '../../testing/words.ts';
import { mapScene } from '../scene.ts';
import { defaultSettings, settingsSchema } from '../settings.ts';
import { cell, workbench } from '../testing/workbench.ts';
import { adoptTiles } from '../adopt.ts';
import { mapEditing } from './index.ts';
import { addLayer, changeTileset, duplicateLayer, moveLayer, removeLayer, updateLayer } from './layers.ts';

const own = sheetWith(coast);
const house = stampOf({ x: 0, y: 0, width: 2, height: 2 });
const tree = stampOf(cell(4, 0));
const layerIds = ({ level }) => level.settings.layers.map(({ id }) => id);

describe('brushes', () => {
  test('are those of the active layer, then the markers', () => {
    const { edit, art } = workbench();
    const labels = (layer) => mapEditing.brushes(edit.level, { art, layer }).map(({ label }) => english(label));
    const markers = ['Start', 'Goal', 'Resource', 'Custom'];
    expect(inWords(labels(undefined))).toEqual(['Water', 'Grass', 'Rock', 'Earth', 'Pin tile', ...markers]);
    expect(inWords(labels('walls'))).toEqual(['Walls', 'Pin tile', ...markers]);
    expect(inWords(labels('decor'))).toEqual(['Stamp', ...markers]);
  });

  test('say why a locked or hidden layer cannot be painted', () => {
    const { edit, brush } = workbench();
    updateLayer(edit, defaultSettings.layers[0], { locked: true });
    updateLayer(edit, defaultSettings.layers[1], { visible: false });
    expect(inWords(brush('terrain-0').disabled)).toBe('The layer "Ground" is locked');
    expect(inWords(brush('auto', { layer: 'roads' }).disabled)).toBe('The layer "Roads" is hidden');
    expect(brush('goal').disabled).toBeUndefined();
  });

  test('join a road to its neighbours', () => {
    const { paint, keyAt } = workbench();
    paint('auto', { x: 1, y: 1, width: 3, height: 1 }, { layer: 'roads' });
    const road = (wanted) =>
      classicRoads.tiles
        .filter(({ neighbours }) => neighbours === wanted)
        .map(({ column, row }) => tileRef(column, row))[0];
    expect([0, 1, 2, 3].map((x) => keyAt(1, x, 1))).toEqual([0, road(4), road(68), road(64)]);
  });

  test('repeat a stamp from where the stroke began, and mirror it', () => {
    const { paint, keyAt } = workbench();
    const context = { layer: 'decor', stamp: house };
    paint('stamp', { x: 0, y: 1, width: 3, height: 2 }, context, { origin: { x: 1, y: 1 } });
    expect([0, 1, 2].map((x) => keyAt(3, x, 2))).toEqual([tileRef(1, 1), tileRef(0, 1), tileRef(1, 1)]);
    paint('stamp', { x: 5, y: 1, width: 2, height: 2 }, context, { origin: { x: 6, y: 1 }, mirror: FLIP_X });
    expect([5, 6].map((x) => keyAt(3, x, 1))).toEqual([tileRef(1, 0, FLIP_X), tileRef(0, 0, FLIP_X)]);
  });

  test('keep a stamp whole in its mirror image', () => {
    const { edit, brush, keyAt } = workbench();
    const stamp = brush('stamp', { layer: 'decor', stamp: house });
    const origin = { x: 1, y: 1 };
    applyPaint(edit, { brush: stamp, origin, symmetry: 'both', selection: null }, [{ ...origin, ...stamp.footprint }]);
    expect([5, 6].map((x) => keyAt(3, x, 1))).toEqual([tileRef(1, 0, FLIP_X), tileRef(0, 0, FLIP_X)]);
    expect([5, 6].map((y) => keyAt(3, 1, y))).toEqual([tileRef(0, 1, FLIP_Y), tileRef(0, 0, FLIP_Y)]);
  });

  test('keep a pin while the terrain changes around it, until its own cell is painted', () => {
    const { paint, keyAt } = workbench();
    paint('stamp', cell(3, 3), { stamp: tree });
    paint('terrain-0', cell(4, 3));
    expect(keyAt(0, 3, 3)).toBe(tileRef(4, 0));
    paint('terrain-0', cell(3, 3));
    expect(keyAt(0, 3, 3)).not.toBe(tileRef(4, 0));
  });

  test('number each marker, and keep the one under it', () => {
    const { edit, paint, brush } = workbench();
    for (const [id, x] of [
      ['goal', 1],
      ['goal', 2],
      ['goal', 2],
      ['goal', 3],
      ['start', 1],
    ])
      paint(id, cell(x, 0));
    brush('goal').erase(edit, cell(3, 0));
    expect(edit.level.markers.map(({ name, x }) => [name, x])).toEqual([
      ['Goal 1', 1],
      ['Goal 2', 2],
      ['Start 1', 1],
    ]);
  });

  test('can all be taken back exactly', () => {
    const dab = fc.record({ layer: fc.nat(3), brush: fc.nat(), x: fc.nat(37), y: fc.nat(37), erase: fc.boolean() });
    const settings = {
      ...defaultSettings,
      layers: defaultSettings.layers.with(0, { ...defaultSettings.layers[0], tileset: 'own', set: 'land', empty: 0 }),
    };
    fc.assert(
      fc.property(fc.array(dab, { maxLength: 30, size: 'max' }), (dabs) => {
        const { edit, art } = workbench({ width: 40, height: 40, settings }, [own]);
        for (const { layer, brush, x, y, erase } of dabs) {
          const brushes = mapEditing.brushes(edit.level, { art, layer: layerIds(edit)[layer], stamp: house });
          brushes[brush % brushes.length][erase ? 'erase' : 'paint'](
            edit,
            { x, y, width: 2, height: 2 },
            { origin: { x, y }, mirror: 0 },
          );
        }
        edit.revert();
        expect(edit.level).toEqual(workbench({ width: 40, height: 40, settings }).edit.level);
      }),
      { numRuns: 40 },
    );
  });
});

describe('an imported layer', () => {
  const [deep, foreign] = [tileRef(0, 0, FLIP_X), tileRef(0, 9)];
  const imported = () => {
    const cells = Uint32Array.of(deep, deep, deep, foreign, deep, 0, deep, deep);
    const { layer, planes } = adoptTiles({ id: 'sea', name: 'Sea' }, { width: 8, height: 1, cells }, own, coast);
    return workbench({ height: 1, settings: { cell: { width: 16, height: 16 }, layers: [layer] }, planes }, [own]);
  };
  const row = ({ keyAt }) => Array.from({ length: 8 }, (_, x) => keyAt(0, x, 0));

  test('looks as it did, with its flips, foreign tiles and holes', () => {
    expect(row(imported())).toEqual([deep, deep, deep, foreign, deep, 0, deep, deep]);
  });

  test('gives up only the tiles that painting makes wrong', () => {
    const bench = imported();
    bench.paint('terrain-1', cell(2, 0));
    const keys = row(bench);
    expect([keys[0], keys[1], ...keys.slice(3)]).toEqual([deep, tileRef(6, 0), foreign, deep, 0, deep, deep]);
  });

  test('stands oversized tiles on the bottom left of their cells', () => {
    const { edit, art } = imported();
    edit.update({ settings: { ...edit.level.settings, cell: { width: 10, height: 10 } } });
    const { placement } = mapScene(edit.level, art, 'finished').layers[0];
    expect(placement.of(foreign)).toEqual({ x: 0, y: -6, width: 16, height: 16 });
  });
});

test('repair keeps what was pasted and puts earth around it', () => {
  const { edit, paint, rows } = workbench({ width: 6, height: 1 });
  paint('terrain-1', boundsOf(edit.level));
  edit.fill('ground', { x: 2, y: 0, width: 2, height: 2 }, WATER);
  mapEditing.repair(edit, cell(2, 0), emptyContext);
  expect(rows('ground')).toEqual(['1300311', '1300311']);
});

test('invert swaps the active layer with its background', () => {
  const { edit, art, paint, rows } = workbench({ width: 4, height: 1 });
  paint('terrain-1', cell(0, 0));
  paint('auto', cell(1, 0), { layer: 'walls' });
  mapEditing.invert(edit, boundsOf(edit.level), { art });
  mapEditing.invert(edit, boundsOf(edit.level), { art, layer: 'walls' });
  expect([rows('ground')[0], rows('walls')[0]]).toEqual(['33111', '1011']);
});

describe('layers', () => {
  test('are added, copied, moved and removed with their cells', () => {
    const { edit, paint, rows } = workbench({ width: 2, height: 1 });
    expect(addLayer(edit, 'ground', classicSheet, classicRoads)).toBe('roads-2');
    paint('auto', cell(0, 0), { layer: 'roads-2' });
    const copy = duplicateLayer(edit, edit.level.settings.layers[1]);
    paint('auto', cell(1, 0), { layer: copy });
    expect([rows('roads-2'), rows(copy)]).toEqual([['10'], ['11']]);
    moveLayer(edit, copy, 5);
    removeLayer(edit, 'roads-2');
    expect(layerIds(edit)).toEqual(['ground', 'roads', 'walls', 'decor', copy]);
    expect(Object.keys(edit.level.planes)).toEqual(['ground', copy]);
  });

  test('get a valid id whatever their name', () => {
    const { edit } = workbench();
    addLayer(edit, 'decor', classicSheet, { ...classicRoads, name: '道路' });
    addLayer(edit, 'decor', classicSheet, { ...classicRoads, name: 'Constructor' });
    expect(settingsSchema.parse(edit.level.settings).layers).toHaveLength(6);
  });

  test('keep their terrains by name in another set, with what must lie between', () => {
    const { edit, paint, rows } = workbench({ width: 6, height: 1 }, [own]);
    paint('terrain-1', { x: 0, y: 0, width: 3, height: 1 });
    changeTileset(edit, edit.level.settings.layers[0], { sheet: own, set: coast }, [own]);
    expect(rows('ground')[0]).toBe('3321000');
    expect(edit.level.settings.cell).toEqual({ width: 16, height: 16 });
  });
});
