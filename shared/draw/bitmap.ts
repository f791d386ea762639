import type { Rect, Size } from '../grid/grid.ts';
import { turnGrid, type Orientation } from '../grid/orientation.ts';
import { boundsOf, intersect } from '../grid/rect.ts';
import type { Bitmap } from './scene.ts';

export function createBitmap({ width, height }: Size): Bitmap {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** One number per pixel, with red in the low byte and alpha in the high one. */
export function pixelsOf({ data }: Bitmap): Uint32Array<ArrayBuffer> {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** From `#rrggbb` or `#rrggbbaa`. */
export function parseColor(color: string): number {
  const [red, green, blue, alpha] = [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16));
  return ((alpha << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}

/** `top` over `bottom`. */
export function blend(top: number, bottom: number): number {
  const topAlpha = top >>> 24;
  if (topAlpha === 0) return bottom;
  if (topAlpha === 255 || bottom >>> 24 === 0) return top;
  const bottomAlpha = ((bottom >>> 24) * (255 - topAlpha)) / 255;
  const alpha = topAlpha + bottomAlpha;
  const red = ((top & 255) * topAlpha + (bottom & 255) * bottomAlpha) / alpha + 0.5;
  const green = (((top >>> 8) & 255) * topAlpha + ((bottom >>> 8) & 255) * bottomAlpha) / alpha + 0.5;
  const blue = (((top >>> 16) & 255) * topAlpha + ((bottom >>> 16) & 255) * bottomAlpha) / alpha + 0.5;
  return (((alpha + 0.5) << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}

/** Draws `source` over `target` with its top left at x, y. */
export function drawBitmap(target: Bitmap, source: Bitmap, x: number, y: number): void {
  const area = intersect({ x, y, width: source.width, height: source.height }, boundsOf(target));
  const from = pixelsOf(source);
  const to = pixelsOf(target);
  for (let row = area.y; row < area.y + area.height; row++) {
    let read = (row - y) * source.width + area.x - x;
    for (let write = row * target.width + area.x, end = write + area.width; write < end; write++) {
      to[write] = blend(from[read++], to[write]);
    }
  }
}

/** A copy of `area`. What lies outside the bitmap is transparent. */
export function cropBitmap(bitmap: Bitmap, area: Rect): Bitmap {
  const cropped = createBitmap(area);
  const { x, y, width, height } = intersect(area, boundsOf(bitmap));
  const [from, to] = [pixelsOf(bitmap), pixelsOf(cropped)];
  for (let row = y; row < y + height; row++) {
    let write = (row - area.y) * area.width + x - area.x;
    for (let read = row * bitmap.width + x, end = read + width; read < end; read++, write++) {
      if (from[read] >>> 24 !== 0) to[write] = from[read];
    }
  }
  return cropped;
}

export function turnBitmap(bitmap: Bitmap, orientation: Orientation): Bitmap {
  if (!orientation) return bitmap;
  const { width, height, cells } = turnGrid({ ...bitmap, cells: pixelsOf(bitmap) }, orientation);
  return { width, height, data: new Uint8ClampedArray(cells.buffer) };
}

export function fadeBitmap(bitmap: Bitmap, opacity: number): Bitmap {
  if (opacity === 1) return bitmap;
  const data = bitmap.data.slice();
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] *= opacity;
  return { ...bitmap, data };
}

/** Multiplies every pixel by a `#rrggbb[aa]` colour. */
export function tintBitmap(bitmap: Bitmap, color: string | undefined): Bitmap {
  if (color === undefined) return bitmap;
  const tint = parseColor(color);
  return { ...bitmap, data: bitmap.data.map((value, at) => (value * ((tint >>> ((at & 3) * 8)) & 255)) / 255) };
}

/**
 * Each new pixel is the average of the area that it covers. So shrinking does not shimmer, pixel art stays crisp when
 * enlarged, and a tile never samples its neighbours on a sheet.
 */
export function resizeBitmap(bitmap: Bitmap, size: Size): Bitmap {
  if (bitmap.width === size.width && bitmap.height === size.height) return bitmap;
  const resized = createBitmap(size);
  const { data } = resized;
  const from = pixelsOf(bitmap);
  const columns = coverage(bitmap.width, size.width);
  const rows = coverage(bitmap.height, size.height);
  for (let y = 0, write = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, write += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let down = rows.starts[y]; down < rows.starts[y + 1]; down++) {
        const rowStart = rows.sources[down] * bitmap.width;
        const rowShare = rows.shares[down];
        for (let across = columns.starts[x], end = columns.starts[x + 1]; across < end; across++) {
          const pixel = from[rowStart + columns.sources[across]] | 0;
          if (pixel >>> 24 === 0) continue;
          const weight = (pixel >>> 24) * rowShare * columns.shares[across];
          red += (pixel & 255) * weight;
          green += ((pixel >> 8) & 255) * weight;
          blue += ((pixel >> 16) & 255) * weight;
          alpha += weight;
        }
      }
      if (alpha === 0) continue;
      data[write] = red / alpha;
      data[write + 1] = green / alpha;
      data[write + 2] = blue / alpha;
      data[write + 3] = alpha;
    }
  }
  return resized;
}

/** Along one axis, new pixel `n` is a weighted sum of the `sources` from `starts[n]` to `starts[n + 1]`. */
function coverage(from: number, to: number): { starts: Int32Array; sources: Int32Array; shares: Float64Array } {
  const starts = new Int32Array(to + 1);
  const sources = new Int32Array(from + to);
  const shares = new Float64Array(from + to);
  let count = 0;
  for (let pixel = 0; pixel < to; pixel++) {
    // In units that make both old and new pixels a whole number long.
    const [start, end] = [pixel * from, (pixel + 1) * from];
    for (let source = Math.floor(start / to); source * to < end; source++) {
      sources[count] = source;
      shares[count++] = (Math.min((source + 1) * to, end) - Math.max(source * to, start)) / from;
    }
    starts[pixel + 1] = count;
  }
  return { starts, sources, shares };
}
