import type { Rect, Size } from '../grid/grid.ts';
import { memoize } from '../memoize.ts';
import { createBitmap, resizeBitmap } from './bitmap.ts';
import { drawPlaced, scalePlacement } from './placement.ts';
import type { Art, Bitmap, Placement } from './scene.ts';

// Resizing reads every pixel, which takes seconds for a map's painted backdrop. So on the screen a large picture is
// sampled instead, and only where it is seen. Exports read every pixel.

export const LARGE_PIXELS = 1024 * 1024;

const PIXELS_PER_STEP = 262_144;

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

/** A picture at half its size, a quarter and so on, so that sampling it from afar loses no thin lines. */
class Halves {
  private readonly finished: Bitmap[];
  private next?: { bitmap: Bitmap; top: number };

  constructor(whole: Bitmap) {
    this.finished = [whole];
  }

  /** The smallest finished one that has been halved no more than this often. */
  nearest(halvings: number): Bitmap {
    return this.finished[Math.min(halvings, this.finished.length - 1)];
  }

  /** At least as many calls of `stepTowards` as are still needed, and 0 only if none is. */
  stepsTo(halvings: number): number {
    let [size, steps]: [Size, number] = [this.nearest(halvings), 0];
    for (let made = this.finished.length; made <= halvings; made++) {
      steps += Math.ceil(size.height / rowsPerStep(size));
      size = halfOf(size);
    }
    return steps;
  }

  /** Makes a few rows of the next one. */
  stepTowards(halvings: number): void {
    if (halvings < this.finished.length) return;
    const from = this.nearest(halvings);
    const { bitmap, top } = this.next ?? { bitmap: createBitmap(halfOf(from)), top: 0 };
    const { width } = from;
    const height = Math.min(rowsPerStep(from), from.height - top);
    const band = { width, height, data: from.data.subarray(top * width * 4, (top + height) * width * 4) };
    bitmap.data.set(resizeBitmap(band, halfOf(band)).data, (top / 2) * bitmap.width * 4);
    this.next = top + height < from.height ? { bitmap, top: top + height } : undefined;
    if (!this.next) this.finished.push(bitmap);
  }
}

export const halvesOf = memoize((whole: Bitmap) => new Halves(whole));

function halfOf({ width, height }: Size): Size {
  return { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
}

/** An even number. */
function rowsPerStep({ width }: Size): number {
  return 2 * Math.ceil(PIXELS_PER_STEP / width / 2);
}
