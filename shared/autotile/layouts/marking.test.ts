import { expect, test } from 'vitest';
import { createBitmap, pixelsOf } from '../../draw/bitmap.ts';
import { sheetWith } from '../testing/sheets.ts';
import { fittedToImage } from './guess.ts';
import { blockBlob, edgeStrip } from './layouts.ts';
import { extentOf, markJoin, movedTo } from './marking.ts';
import { BOTTOM, LEFT, RIGHT, TOP, TOP_LEFT } from './neighbours.ts';
import { createSet, FIRST_TRANSITION, placeLayout } from './place.ts';
import { assignTile, nextEmptySlot } from './slots.ts';

const tile = { x: 2, y: 1 };
const placed = (layout, at) => placeLayout(createSet(layout.type, []), layout, at, FIRST_TRANSITION);
const patterns = ({ tiles }) => tiles.map(({ neighbours }) => neighbours);

test('a blob’s corner comes with both its sides, and goes with either', () => {
  const joined = markJoin(createSet('blob', []), tile, { x: 0, y: 0 }, true);
  expect(patterns(joined)).toEqual([TOP | LEFT | TOP_LEFT]);
  expect(patterns(markJoin(joined, tile, { x: 0, y: 1 }, false))).toEqual([TOP]);
});

test('an edge set has no corners, and clearing adds no tile', () => {
  const empty = createSet('edge', []);
  expect(patterns(markJoin(empty, tile, { x: 0, y: 0 }, true))).toEqual([0]);
  expect(patterns(markJoin(empty, tile, { x: 1, y: 2 }, true))).toEqual([BOTTOM]);
  expect(patterns(markJoin(empty, tile, { x: 1, y: 2 }, false))).toEqual([]);
});

test('a set moves by its top left', () => {
  const moved = movedTo(placed(blockBlob, tile), { x: 7, y: 0 });
  expect(moved).toEqual(placed(blockBlob, { x: 7, y: 0 }));
  expect(extentOf(moved)).toEqual({ x: 7, y: 0, width: 3, height: 3 });
});

test('the next empty slot passes over filled ones, and goes round', () => {
  const set = assignTile(createSet('edge', []), TOP, tile);
  expect(nextEmptySlot(set, FIRST_TRANSITION, 0)).toBe(RIGHT);
  expect(nextEmptySlot(set, FIRST_TRANSITION, TOP | RIGHT | BOTTOM | LEFT)).toBe(0);
  expect(nextEmptySlot(placed(edgeStrip, tile), FIRST_TRANSITION, 0)).toBeUndefined();
});

test('a transparent tile fills no slot, unless the set came with it', () => {
  const bitmap = createBitmap({ width: 288, height: 18 });
  pixelsOf(bitmap)[5 * 288 + 25] = 0xff000000;
  const set = placed(edgeStrip, { x: 0, y: 0 });
  expect(patterns(fittedToImage(set, undefined, sheetWith(), bitmap))).toEqual([TOP]);
  expect(fittedToImage(set, set, sheetWith(), bitmap)).toEqual(set);
});
