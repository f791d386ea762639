import { parseColor, pixelsOf } from './bitmap.ts';
import type { Bitmap } from './scene.ts';

/** A bitmap in which the pixels of this `#rrggbb` colour, if there is one, are transparent. */
export function withColorKey(bitmap: Bitmap, colorKey: string | undefined): Bitmap {
  if (!colorKey) return bitmap;
  const key = parseColor(colorKey) & 0xffffff;
  const pixels = pixelsOf(bitmap).map((pixel) => ((pixel & 0xffffff) === key ? 0 : pixel));
  return { ...bitmap, data: new Uint8ClampedArray(pixels.buffer) };
}
