import { describe, expect, test } from 'vitest';
import { FLIP_X, ROTATE_CLOCKWISE } from '../grid/orientation.ts';
import { classicRoads, classicSheet, classicWalls } from './classic-sheet.ts';
import { blobPattern, packCorners } from './patterns.ts';
import { setTilesOf } from './sets.ts';
import { NO_TERRAIN } from './sheet.ts';
import { slotRect, slotsIn } from './sheet-tiles.ts';
import { coast, cornerSet, sheetWith } from './testing/sheets.ts';
import { columnOf, tileRef } from './tile-ref.ts';

const tilesOf = (set) => setTilesOf(sheetWith(set), set);
const everyNeighbourhood = Array.from({ length: 256 }, (_, neighbours) => neighbours);

/** Where each quarter of a tile comes from, counted in quarters from the top left of the sheet. */
const quartersOf = (tile) =>
  tile.parts.map(({ source }) => [source.x, source.y].map((at) => Math.floor((at - 1) / 18) * 2 + ((at - 1) % 18) / 8));

test('slots allow for margin and spacing', () => {
  expect(slotsIn(sheetWith(), { width: 53, height: 52 })).toEqual({ width: 3, height: 2 });
  expect(slotRect(sheetWith(), 2, 1)).toEqual({ x: 37, y: 19, width: 16, height: 16 });
});

describe('variants', () => {
  const solid = (column, weight) => ({ column, row: 0, corners: [0, 0, 0, 0], weight });
  const roll = (tiles, seed) =>
    Array.from({ length: 10_000 }, (_, at) => columnOf(tiles.keyAt(0, seed, at % 100, Math.floor(at / 100))));

  test('follow their weights, and depend on the seed and the position alone', () => {
    const set = { ...coast, tiles: [solid(0, 1), solid(1, 3), solid(2, 0)] };
    const columns = roll(tilesOf(set), 1);
    expect(columns.filter((column) => column === 1).length / columns.length).toBeCloseTo(0.75, 1);
    expect(new Set(columns)).toEqual(new Set([0, 1]));
    expect(roll(tilesOf(set), 1)).toEqual(columns);
    expect(roll(tilesOf(set), 2)).not.toEqual(columns);
  });

  test('of weight 0 are used when there is no other', () => {
    expect(new Set(roll(tilesOf({ ...coast, tiles: [solid(5, 0)] }), 1))).toEqual(new Set([5]));
  });
});

describe('a pattern with no tile', () => {
  test('is composed from the quarters of tiles that agree with it there', () => {
    const tiles = tilesOf(cornerSet(['Sand', 'Brick'], [[0, 1]], [5, 10]));
    const diagonal = packCorners([1, 0, 1, 0]);
    expect(tiles.coverage(diagonal)).toBe('composed');
    expect(quartersOf(tiles.sample(diagonal))).toEqual([
      [2, 0],
      [27, 0],
      [9, 1],
      [14, 1],
    ]);
  });

  test('shows as missing where no tile has the quarter', () => {
    const pattern = packCorners([0, 3, 3, 3]);
    expect(tilesOf(coast).coverage(pattern)).toBe('missing');
    expect(tilesOf(coast).sample(pattern).parts[0]).toEqual({ missing: true });
  });

  test('shows nothing at the rim of a terrain that does not fade out', () => {
    const rim = packCorners([0, 0, NO_TERRAIN, NO_TERRAIN]);
    expect(tilesOf(coast).keyAt(rim, 1, 0, 0)).toBe(0);
    expect(tilesOf(cornerSet(['Moss'], [[0, NO_TERRAIN]])).keyAt(rim, 1, 0, 0)).toBe(tileRef(12, 0));
  });

  test('is composed in a blob too', () => {
    const tiles = tilesOf({ ...classicWalls, tiles: classicWalls.tiles.filter(({ neighbours }) => neighbours !== 0) });
    expect(tiles.coverage(0)).toBe('composed');
  });
});

test('256 neighbourhoods come down to 47 blob tiles and 16 edge tiles', () => {
  expect(new Set(everyNeighbourhood.map(blobPattern)).size).toBe(47);
  for (const [set, size] of [
    [classicWalls, 47],
    [classicRoads, 16],
  ]) {
    const tiles = setTilesOf(classicSheet, set);
    const patterns = everyNeighbourhood.map((neighbours) => tiles.reduce(neighbours));
    expect(new Set(patterns.map((pattern) => tiles.coverage(pattern)))).toEqual(new Set(['drawn']));
    expect(new Set(patterns.map((pattern) => tiles.keyAt(pattern, 1, 0, 0))).size).toBe(size);
  }
});

test.each([
  [
    'alone',
    0,
    [
      [0, 2],
      [3, 2],
      [3, 5],
      [0, 5],
    ],
  ],
  [
    'surrounded',
    255,
    [
      [2, 4],
      [1, 4],
      [1, 3],
      [2, 3],
    ],
  ],
  [
    'at a crossing',
    0b01010101,
    [
      [2, 0],
      [3, 0],
      [3, 1],
      [2, 1],
    ],
  ],
  [
    'in a row',
    0b01000100,
    [
      [2, 2],
      [1, 2],
      [1, 5],
      [2, 5],
    ],
  ],
])('an A2 tile %s takes the right quarters of its block', (_, neighbours, quarters) => {
  const tiles = tilesOf({ type: 'a2', id: 'block', name: 'Block', column: 0, row: 0 });
  expect(quartersOf(tiles.sample(neighbours))).toEqual(quarters);
});

test('a flipped or rotated tile shows the turned pattern', () => {
  expect(tilesOf(coast).patternOf(tileRef(1, 0, ROTATE_CLOCKWISE))).toBe(packCorners([0, 1, 0, 0]));
  expect(tilesOf(coast).patternOf(tileRef(8, 0, FLIP_X))).toBe(packCorners([0, 0, 1, 0]));
  const { column, row } = classicRoads.tiles.find(({ neighbours }) => neighbours === 1);
  expect(tilesOf(classicRoads).patternOf(tileRef(column, row, ROTATE_CLOCKWISE))).toBe(4);
  expect(tilesOf(coast).patternOf(tileRef(0, 9))).toBeUndefined();
});
