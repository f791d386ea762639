import { clamp } from '../clamp.ts';
import { pixelsOf } from '../draw/bitmap.ts';
import type { Bitmap } from '../draw/scene.ts';
import type { Point } from '../grid/grid.ts';

/** Copies `source` to `at`, and repeats its edge pixels `reach` pixels outward. */
export function drawExtruded(target: Bitmap, source: Bitmap, at: Point, reach: number): void {
  const { width, height } = source;
  const from = pixelsOf(source);
  const to = pixelsOf(target);
  for (let y = -reach; y < height + reach; y++) {
    const read = clamp(y, 0, height - 1) * width;
    const write = (at.y + y) * target.width + at.x;
    to.fill(from[read], write - reach, write);
    to.set(from.subarray(read, read + width), write);
    to.fill(from[read + width - 1], write + width, write + width + reach);
  }
}
