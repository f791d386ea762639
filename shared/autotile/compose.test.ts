import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBitmap, pixelsOf } from '../draw/bitmap.ts';
import { drawTile } from '../draw/tile.ts';
import { createGrid } from '../grid/grid.ts';
import { boundsOf, forEachCell } from '../grid/rect.ts';
import { blockBlob } from './layouts/layouts.ts';
import { blobPatterns, TOP_LEFT } from './layouts/neighbours.ts';
import { createSet, FIRST_TRANSITION, placeLayout } from './layouts/place.ts';
import { cellsOf, cornerPatternAt, packCorners } from './patterns.ts';
import { setTilesOf } from './sets.ts';
import { slotRect } from './sheet-tiles.ts';
import { paintTerrain } from './terrain-paint.ts';
import { terrainSetOf } from './terrain-set.ts';
import { cornerSet, sheetWith } from './testing/sheets.ts';

/** Draws a pattern from a sheet whose pixels hold what `valueAt` gives for a tile of the set and a place in it. */
function drawn(set, pattern, valueAt, size = 16) {
  const sheet = { ...sheetWith(set), tileWidth: size, tileHeight: size };
  const bitmap = createBitmap({ width: 17 * (size + 2), height: 6 * (size + 2) });
  for (const tile of set.tiles) {
    const { x: left, y: top } = slotRect(sheet, tile.column, tile.row);
    forEachCell(boundsOf({ width: size, height: size }), (x, y) => {
      bitmap.data.set([valueAt(tile, x, y), 0, 0, 255], ((top + y) * bitmap.width + left + x) * 4);
    });
  }
  const pixels = pixelsOf(drawTile(setTilesOf(sheet, set).sample(pattern), { imageIds: [], bitmap: () => bitmap }));
  return (x, y) => (pixels[y * size + x] >>> 24 === 255 ? pixels[y * size + x] & 255 : undefined);
}

// Grass and dirt meet everything, but mud does not meet water.
const meadow = cornerSet(
  ['Grass', 'Dirt', 'Mud', 'Water'],
  [
    [1, 0],
    [2, 0],
    [2, 1],
    [3, 0],
    [3, 1],
  ],
);

test.each([16, 7, 128])('each side of a cell with three terrains fits its neighbour, at %i pixels', (size) => {
  const last = size - 1;
  // Each pixel tells which two terrains the nearest side of its tile has.
  const sideAt = ({ corners }, x, y) => {
    const distances = [y, last - x, last - y, x];
    const side = distances.indexOf(Math.min(...distances));
    return corners[side] * 10 + corners[(side + 1) % 4];
  };
  const pixel = drawn(meadow, packCorners([0, 1, 3, 3]), sideAt, size);
  forEachCell(boundsOf({ width: size, height: size }), (x, y) => pixel(x, y) ?? expect.fail(`a hole at ${x}, ${y}`));
  // On a large tile, the diagonal cut has steps of more than one pixel.
  const clear = Math.ceil(size / 64);
  for (let along = clear; along <= last - clear; along++) {
    expect([pixel(along, 0), pixel(last, along), pixel(along, last), pixel(0, along)]).toEqual([1, 13, 33, 30]);
  }
});

test('no stroke leaves a cell without a tile, where every terrain is joined to the others', () => {
  const tiles = setTilesOf(sheetWith(meadow), meadow);
  const place = fc.integer({ min: 0, max: 9 });
  const side = fc.integer({ min: 1, max: 3 });
  const dab = fc.tuple(fc.nat(3), fc.record({ x: place, y: place, width: side, height: side }));
  fc.assert(
    fc.property(fc.array(dab, { minLength: 10, maxLength: 30 }), (dabs) => {
      const corners = createGrid(11, 11);
      const coverages = new Set();
      for (const [terrain, area] of dabs) {
        paintTerrain(corners, terrainSetOf(meadow), terrain, area);
        forEachCell(cellsOf(corners), (x, y) => coverages.add(tiles.coverage(cornerPatternAt(corners, x, y))));
      }
      expect(coverages).not.toContain('missing');
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a 3×3 block makes all 47 blob tiles, with its outline around each inner corner', () => {
  const set = placeLayout(createSet('blob', []), blockBlob, { x: 0, y: 0 }, FIRST_TRANSITION);
  const tiles = setTilesOf(sheetWith(set), set);
  expect(blobPatterns.filter((pattern) => tiles.coverage(pattern) === 'missing')).toEqual([]);
  const outline = ({ column, row }, x, y) => Number([column * 16 + x, row * 16 + y].some((at) => at < 3 || at >= 45));
  const pixel = drawn(set, 255 - TOP_LEFT, outline);
  forEachCell(boundsOf({ width: 16, height: 16 }), (x, y) => expect(pixel(x, y)).toBe(Number(x < 3 && y < 3)));
});
