import { cropBitmap, pixelsOf, resizeBitmap } from '../../draw/bitmap.ts';
import type { Bitmap } from '../../draw/scene.ts';
import type { Point } from '../../grid/grid.ts';
import { CORNERS } from '../patterns.ts';
import { slotRect, type Slicing } from '../sheet-tiles.ts';
import { CLEAR, colorOf } from './palette.ts';

/** Every tile is sampled at this many points across and down, whatever its size. */
const SIDE = 32;
/** How far a corner reaches along each side, and how deep a side is, in points. */
const CORNER_REACH = 8;
const SIDE_DEPTH = 2;

/** The colours in the parts of a tile that have to fit its neighbours. */
export interface TileSample {
  /** Clockwise from the top left. */
  corners: Int32Array[];
  /** Side n runs from corner n to the next. */
  sides: Int32Array[];
  all: Int32Array;
}

function pointsWhere(test: (x: number, y: number) => boolean): Int32Array {
  return Int32Array.from({ length: SIDE * SIDE }, (_, index) => index).filter((index) =>
    test(index % SIDE, Math.floor(index / SIDE)),
  );
}

const cornerPoints = CORNERS.map((corner) =>
  pointsWhere((x, y) => Math.abs(corner.x * (SIDE - 1) - x) + Math.abs(corner.y * (SIDE - 1) - y) < CORNER_REACH),
);

const sidePoints = CORNERS.map((from, side) =>
  pointsWhere((x, y) => Math.abs(side % 2 ? from.x * (SIDE - 1) - x : from.y * (SIDE - 1) - y) < SIDE_DEPTH),
);

export function sampleTile(bitmap: Bitmap, cut: Slicing, tile: Point): TileSample {
  const pixels = pixelsOf(bitmap);
  const { x, y, width, height } = slotRect(cut, tile.x, tile.y);
  const all = new Int32Array(SIDE * SIDE);
  for (let row = 0; row < SIDE; row++) {
    const start = (y + Math.floor(((row + 0.5) * height) / SIDE)) * bitmap.width + x;
    for (let column = 0; column < SIDE; column++) {
      all[row * SIDE + column] = colorOf(pixels[start + Math.floor(((column + 0.5) * width) / SIDE)]);
    }
  }
  const colorsAt = (points: Int32Array): Int32Array => points.map((point) => all[point]);
  return { corners: cornerPoints.map(colorsAt), sides: sidePoints.map(colorsAt), all };
}

/** Whether a tile has no visible pixel. */
export function isClearTile(bitmap: Bitmap, cut: Slicing, { x, y }: Point): boolean {
  return pixelsOf(cropBitmap(bitmap, slotRect(cut, x, y))).every((pixel) => pixel >>> 24 === 0);
}

/** For each corner, clockwise from the top left, whether it is mostly transparent. */
export function clearCorners(bitmap: Bitmap, cut: Slicing, tile: Point): boolean[] {
  return sampleTile(bitmap, cut, tile).corners.map(
    (colors) => colors.filter((color) => color === CLEAR).length > colors.length / 2,
  );
}

/** As `#rrggbb`. Undefined for a transparent tile. */
export function averageColor(bitmap: Bitmap, cut: Slicing, { x, y }: Point): string | undefined {
  const { data } = resizeBitmap(cropBitmap(bitmap, slotRect(cut, x, y)), { width: 1, height: 1 });
  const channels = [...data.subarray(0, 3)].map((channel) => channel.toString(16).padStart(2, '0'));
  return data[3] ? `#${channels.join('')}` : undefined;
}
