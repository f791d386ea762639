import { blend, pixelsOf } from './bitmap.ts';
import type { Bitmap } from './scene.ts';

/** A tile's picture, ready to be drawn many times. */
export interface PreparedBitmap {
  bitmap: Bitmap;
  pixels: Uint32Array;
  /**
   * Four columns for each row: the first visible pixel, the start and end of the first opaque run, and the end of the
   * visible pixels.
   */
  runs: Uint32Array;
}

export function prepareBitmap(bitmap: Bitmap): PreparedBitmap {
  const { width, height } = bitmap;
  const pixels = pixelsOf(bitmap);
  const runs = new Uint32Array(height * 4);
  for (let row = 0; row < height; row++) {
    const start = row * width;
    let [first, end] = [0, width];
    while (first < end && pixels[start + first] >>> 24 === 0) first++;
    while (first < end && pixels[start + end - 1] >>> 24 === 0) end--;
    let solid = first;
    while (solid < end && pixels[start + solid] >>> 24 !== 255) solid++;
    let solidEnd = solid;
    while (solidEnd < end && pixels[start + solidEnd] >>> 24 === 255) solidEnd++;
    [runs[row * 4], runs[row * 4 + 1], runs[row * 4 + 2], runs[row * 4 + 3]] = [first, solid, solidEnd, end];
  }
  return { bitmap, pixels, runs };
}

/**
 * Draws it with its top left at x, y of a picture with rows of `rowLength`. Transparent ends of rows are skipped, which
 * is half of an isometric tile.
 */
export function blit(to: Uint32Array, rowLength: number, x: number, y: number, prepared: PreparedBitmap): void {
  const { pixels, runs } = prepared;
  const { width, height } = prepared.bitmap;
  const left = x < 0 ? -x : 0;
  const right = rowLength - x;
  const lastRow = Math.min(height, to.length / rowLength - y);
  for (let row = y < 0 ? -y : 0; row < lastRow; row++) {
    const read = row * width;
    const write = (y + row) * rowLength + x;
    const end = Math.min(runs[row * 4 + 3], right);
    const solid = Math.min(runs[row * 4 + 1], end);
    const solidEnd = Math.min(runs[row * 4 + 2], end);
    let column = Math.max(runs[row * 4], left);
    for (; column < solid; column++) to[write + column] = blend(pixels[read + column], to[write + column]);
    for (; column < solidEnd; column++) to[write + column] = pixels[read + column];
    for (; column < end; column++) to[write + column] = blend(pixels[read + column], to[write + column]);
  }
}
