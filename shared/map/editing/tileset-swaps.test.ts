import { describe, expect, test } from 'vitest';
import { classicGround, classicSheet } from '../../autotile/classic-sheet.ts';
import { coast, cornerSet, sheetWith } from '../../autotile/testing/sheets.ts';
import { tileRef } from '../../autotile/tile-ref.ts';
import { cell, workbench } from '../testing/workbench.ts';
import { changeTileset, updateLayer } from './layers.ts';
import { swapTileset } from './tileset-swaps.ts';

const pair = { ...cornerSet(['Sand', 'Brick'], [[0, 1]]), id: 'pair' };
const own = sheetWith(coast, pair);
const classic = { sheet: classicSheet, set: classicGround };

function painted() {
  const bench = workbench({ width: 16, height: 6 }, [own]);
  const { edit, paint } = bench;
  paint('terrain-1', { x: 0, y: 1, width: 9, height: 1 });
  paint('terrain-0', cell(2, 4));
  paint('terrain-2', cell(6, 4));
  edit.set('ground.imported', 8, 5, tileRef(4, 0));
  updateLayer(edit, edit.level.settings.layers[0], { costs: [null, 2, 5, 1] });
  let swaps = [];
  const swap = (choice) => (swaps = swapTileset(edit, edit.level.settings.layers[0], choice, [own], swaps));
  return { ...bench, swap, original: structuredClone(edit.level) };
}

describe('swapping a tileset and back', () => {
  test.each([
    ['one that needs shores', [coast]],
    ['one with fewer terrains', [pair]],
    ['several', [pair, coast, pair]],
  ])('changes nothing, by way of %s', (_, sets) => {
    const { edit, swap, original } = painted();
    for (const set of sets) swap({ sheet: own, set });
    swap(classic);
    expect(edit.level).toEqual(original);
  });

  test('keeps what was painted meanwhile', () => {
    const { edit, paint, rows, swap } = painted();
    const before = rows('ground');
    swap({ sheet: own, set: coast });
    paint('terrain-1', cell(13, 2));
    swap(classic);
    const water = (row) => `${row.slice(0, 13)}00${row.slice(15)}`;
    expect(rows('ground')).toEqual(before.map((row, y) => (y === 2 || y === 3 ? water(row) : row)));
    expect(edit.get('ground.imported', 8, 5)).toBe(tileRef(4, 0));
  });
});

test('a terrain keeps its cost in another set that has its name', () => {
  const { edit } = painted();
  changeTileset(edit, edit.level.settings.layers[0], { sheet: own, set: coast }, [own]);
  expect(edit.level.settings.layers[0].costs).toEqual([1, null, 1, 2]);
});
