import { describe, expect, test } from 'vitest';
import { createBitmap, drawBitmap, resizeBitmap } from '../../draw/bitmap.ts';
import { guessSheet } from '../layouts/guess.ts';
import { isAt, markCorner, pointOf, withoutTile } from '../layouts/marking.ts';
import { unstartedSet } from '../layouts/place.ts';
import { NO_TERRAIN, sheetSchema } from '../sheet.ts';
import { drawnSheet, markCorners } from '../testing/drawn-sheets.ts';
import { sheetWith } from '../testing/sheets.ts';
import { findCorners } from './corners.ts';
import { addPlainTile, NO_FINDINGS, openQuestions, plainTilesOf, removeFoundTerrain } from './findings.ts';
import { findGrid } from './grid.ts';
import { terrainOfColor } from './terrain-names.ts';

const seeds = [1, 2, 3, 4, 5, 6, 7, 8];

describe('the grid', () => {
  test.each(seeds)('of drawn sheet %i is found', (seed) => {
    const { bitmap, cut } = drawnSheet(seed);
    expect(findGrid(bitmap)).toEqual(cut);
  });

  const tight = seeds.map(drawnSheet).find(({ cut }) => cut.spacing === 0 && cut.tileWidth <= 24)!;
  const size = tight.cut.tileWidth;
  const enlarged = (x, y) =>
    resizeBitmap(tight.bitmap, { width: tight.bitmap.width * x, height: tight.bitmap.height * y });

  test('grows with enlarged pixel art, and need not be square', () => {
    expect(findGrid(enlarged(3, 3))).toEqual({ ...tight.cut, tileWidth: size * 3, tileHeight: size * 3 });
    expect(findGrid(enlarged(2, 1))).toEqual({ ...tight.cut, tileWidth: size * 2 });
  });

  test('leaves out the repeated pixels of extruded tiles', () => {
    const { width, height, data } = tight.bitmap;
    const source = (at) => Math.floor(at / (size + 2)) * size + Math.max(0, Math.min((at % (size + 2)) - 1, size - 1));
    const extruded = createBitmap({ width: (width / size) * (size + 2), height: (height / size) * (size + 2) });
    for (let at = 0; at < extruded.width * extruded.height; at++) {
      const from = (source(Math.floor(at / extruded.width)) * width + source(at % extruded.width)) * 4;
      extruded.data.set(data.subarray(from, from + 4), at * 4);
    }
    expect(findGrid(extruded)).toEqual({ ...tight.cut, margin: 1, spacing: 2 });
  });

  test('is not made by a single edge', () => {
    const bitmap = createBitmap({ width: 32, height: 48 });
    bitmap.data.fill(255).fill(200, 40 * 32 * 4);
    expect(findGrid(bitmap)).toMatchObject({ tileWidth: 16, tileHeight: 16 });
  });

  test('of an image too small for tiles is the whole image', () => {
    expect(findGrid(createBitmap({ width: 1, height: 1 }))).toMatchObject({ tileWidth: 1, tileHeight: 1 });
  });

  test('gets no layout that the picture contradicts', () => {
    const strips = createBitmap({ width: size * 16, height: size * 4 });
    drawBitmap(strips, tight.bitmap, 0, 0);
    // Plain tiles lie where stacked strips have them, but the other tiles do not.
    const place = (terrain, column, row) => {
      const { x, y } = tight.plain[terrain];
      const tile = createBitmap({ width: size, height: size });
      drawBitmap(tile, tight.bitmap, -x * size, -y * size);
      drawBitmap(strips, tile, column * size, row * size);
    };
    place(0, 15, 0);
    place(1, 0, 0);
    expect(guessSheet({ id: 'a', name: 'A', image: 'a' }, strips)).toMatchObject({ tileWidth: size, sets: [] });
  });
});

describe('corners', () => {
  test.each(seeds)('of drawn sheet %i are found, and its roads and objects are left out', (seed) => {
    const { bitmap, cut, plain, answers } = drawnSheet(seed);
    const { right, wrong } = markCorners(answers, findCorners(bitmap, cut, plain).sure);
    expect(wrong).toBe(0);
    expect(right / answers.size).toBeGreaterThanOrEqual(0.9);
  });

  const { bitmap, cut, plain, answers } = drawnSheet(1);

  test('of a terrain that was not asked for are not taken for another', () => {
    const last = plain.length - 1;
    const wanted = new Map([...answers].filter(([, corners]) => !corners.includes(last)));
    expect(markCorners(wanted, findCorners(bitmap, cut, plain.slice(0, last)).sure)).toEqual({
      right: wanted.size,
      wrong: 0,
    });
  });

  test('are unsure where two terrains look the same', () => {
    const { sure, unsure } = findCorners(bitmap, cut, [plain[0], plain[0]]);
    expect(sure).toEqual([]);
    expect(unsure.some((tile) => isAt(tile, plain[0]))).toBe(true);
  });

  test('make a tile with an object on it a rare variant', () => {
    const { sure } = findCorners(bitmap, cut, plain);
    const weightAt = (place) => sure.find((tile) => isAt(tile, place))!.weight;
    expect([weightAt(plain[0]), weightAt({ x: 4, y: 3 })]).toEqual([1, 0.01]);
  });
});

describe('a found set', () => {
  const { bitmap, cut, plain, answers } = drawnSheet(1);
  const add = (found, tile) => addPlainTile(found, tile, bitmap, cut);
  const start = { set: unstartedSet([]), findings: NO_FINDINGS };

  test('is whole after one click for each terrain', () => {
    const found = plain.reduce(add, start);
    expect(markCorners(answers, found.set.tiles)).toEqual({ right: answers.size, wrong: 0 });
    expect(plainTilesOf(found.set)).toEqual(plain);
    expect(() => sheetSchema.parse(sheetWith(found.set))).not.toThrow();
    // The roads cross their terrain.
    expect(openQuestions(found).map(pointOf)).toEqual(plain.map((_, terrain) => ({ x: terrain * 5, y: 4 })));
  });

  test('keeps corrections and removals when a terrain is added', () => {
    const two = plain.slice(0, 2).reduce(add, start);
    const [corrected, removed] = two.findings.added;
    const set = withoutTile(markCorner(two.set, corrected, { x: 0, y: 0 }, 1), pointOf(removed));
    const { tiles } = plain.slice(2).reduce(add, { ...two, set }).set;
    expect(tiles.filter((tile) => isAt(tile, pointOf(corrected)))).toEqual([
      { ...corrected, corners: corrected.corners.with(0, 1) },
    ]);
    expect(tiles.some((tile) => isAt(tile, pointOf(removed)))).toBe(false);
    expect(tiles).toHaveLength(answers.size - 1);
  });

  test('loses a terrain as if it had never been clicked', () => {
    const others = plain.slice(1).reduce(add, start).set;
    const { set } = removeFoundTerrain(plain.reduce(add, start), 0, bitmap, cut);
    expect(set.tiles).toEqual(others.tiles);
    expect(set.tiles.flatMap(({ corners }) => corners).filter((terrain) => terrain !== NO_TERRAIN)).not.toContain(
      set.terrains.length,
    );
  });
});

test('terrains are named by their colours, each once', () => {
  const terrains = [];
  for (const color of ['#5a9e46', '#8a5a3a', '#3f74b8', '#e3c88a', '#8b8d98', '#74492f']) {
    terrains.push(terrainOfColor(color, terrains));
  }
  expect(terrains.map(({ name }) => name)).toEqual(['Grass', 'Dirt', 'Water', 'Sand', 'Stone', 'Dirt 2']);
  expect(terrains.filter(({ cost }) => cost === null).map(({ name }) => name)).toEqual(['Water']);
});
