import { describe, expect, it } from 'vitest';
import { loadArt } from '../../electron/files/exchange/art.ts';
import { classicGround, classicRoads, classicSheet, classicWalls } from '../../shared/autotile/classic-sheet.ts';
import { sampleBoard } from '../../shared/autotile/layouts/preview.ts';
import { slotRect } from '../../shared/autotile/sheet-tiles.ts';
import { skinScene } from '../../shared/autotile/skin-scene.ts';
import { builtInSkins } from '../../shared/autotile/skins.ts';
import { cropBitmap } from '../../shared/draw/bitmap.ts';
import { Compositor } from '../../shared/draw/compositor.ts';
import { cellAt } from '../../shared/grid/grid.ts';

const art = loadArt({ images: [], tilesets: [] });
const CELL = 128;
/** Outlines that cross a side at a slant differ by a few pixels; one that is cut off differs by dozens. */
const SLANT = 10;

const directions = [
  { name: 'side by side', line: { width: 1, height: CELL }, x: 1, y: 0 },
  { name: 'one above the other', line: { width: CELL, height: 1 }, x: 0, y: 1 },
];

/** How many pixels of two lines plainly differ, as they look on grey. */
function mismatches(a, b) {
  const shade = ({ data }, at, channel) => ((data[at + channel] - 128) * data[at + 3]) / 255;
  let differing = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(shade(a, at, channel) - shade(b, at, channel)) > 24)) differing++;
  }
  return differing;
}

describe.each(directions)('classic tiles $name', ({ line, x, y }) => {
  const sheet = art.bitmap(classicSheet.image);

  /** The most mismatches over all pairs of tiles whose touching sides are `alike`. */
  function worst(tiles, alike) {
    const sides = tiles.map(({ column, row }) => {
      const slot = slotRect(classicSheet, column, row);
      const far = { x: slot.x + x * (CELL - 1), y: slot.y + y * (CELL - 1) };
      return { near: cropBitmap(sheet, { ...slot, ...line }), far: cropBitmap(sheet, { ...far, ...line }) };
    });
    const counts = tiles.flatMap((first, a) =>
      tiles.flatMap((second, b) => (alike(first, second) ? [mismatches(sides[a].far, sides[b].near)] : [])),
    );
    expect(counts.length).toBeGreaterThan(50);
    return counts.reduce((most, next) => Math.max(most, next));
  }

  const sameCorners = ({ corners: a }, { corners: b }) =>
    x ? a[1] === b[0] && a[2] === b[3] : a[3] === b[0] && a[2] === b[1];
  const farBits = x ? [2, 4, 8] : [32, 16, 8];
  const nearBits = x ? [128, 64, 32] : [128, 1, 2];
  const joined = ({ neighbours: a }, { neighbours: b }) =>
    a & farBits[1] && farBits.every((bit, index) => !(a & bit) === !(b & nearBits[index]));

  it('match for every two ground variants that can meet', () => {
    expect(worst(classicGround.tiles, sameCorners)).toBeLessThanOrEqual(SLANT);
    expect(worst(classicGround.tiles, (a, b) => !sameCorners(a, b))).toBe(CELL);
  });

  it('match for walls', () => expect(worst(classicWalls.tiles, joined)).toBeLessThanOrEqual(SLANT));

  it('match for roads', () => expect(worst(classicRoads.tiles, joined)).toBeLessThanOrEqual(SLANT));
});

describe.each(builtInSkins)('the $name skin', (skin) => {
  const scene = skinScene(skin, sampleBoard, art);
  const picture = new Compositor(art).draw(scene);

  it.each(directions)('has no seam between border tiles $name', ({ line, x, y }) => {
    const counts = [];
    for (let row = -1; row + y <= sampleBoard.height; row++) {
      for (let column = -1; column + x <= sampleBoard.width; column++) {
        if (cellAt(sampleBoard, column, row) || cellAt(sampleBoard, column + x, row + y)) continue;
        const near = { x: (column + x + 1) * CELL, y: (row + y + 1) * CELL, ...line };
        counts.push(
          mismatches(cropBitmap(picture, near), cropBitmap(picture, { ...near, x: near.x - x, y: near.y - y })),
        );
      }
    }
    expect(Math.max(...counts)).toBeLessThanOrEqual(SLANT);
  });
});
