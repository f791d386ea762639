import type { Rect, Size } from '../grid/grid.ts';
import { createBitmap, resizeBitmap } from './bitmap.ts';
import { drawPlaced, scalePlacement } from './placement.ts';
import type { Art, Bitmap, Placement } from './scene.ts';

// Resizing reads every pixel, which takes seconds for a map's painted backdrop. So on the screen a large picture is
// sampled instead, and only where it is seen. Exports read every pixel.

export const LARGE_PIXELS = 1024 * 1024;

export function isSampled({ width, height }: Size, { samplesLargePictures = false }: Art): boolean {
  return samplesLargePictures && width * height > LARGE_PIXELS;
}

/** The pixels in `area` of a picture that is stretched over `placement`. Each is the average of `samples`² points. */
export function samplePlaced(source: Bitmap, placement: Placement, area: Rect, samples: number): Bitmap {
  const fine = createBitmap({ width: area.width * samples, height: area.height * samples });
  const shift = { x: -area.x * samples, y: -area.y * samples };
  drawPlaced(fine, source, scalePlacement(placement, { x: samples, y: samples }), shift);
  return resizeBitmap(fine, area);
}
