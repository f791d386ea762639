import type { Compositor, DrawOptions } from '../../shared/draw/compositor.ts';
import type { Bitmap, Scene } from '../../shared/draw/scene.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { toImageData } from '../art/canvas.ts';

let buffer = new Uint8ClampedArray(0);

/**
 * Draws a scene into one buffer that the next call overwrites. A new one for each frame would cause full garbage
 * collections, which cost frames.
 */
export function drawToScratch(compositor: Compositor, scene: Scene, options: DrawOptions): ImageData {
  return toImageData(compositor.draw(scene, { ...options, allocate }));
}

function allocate({ width, height }: Size): Bitmap {
  const length = width * height * 4;
  if (buffer.length < length) buffer = new Uint8ClampedArray(length);
  return { width, height, data: buffer.subarray(0, length).fill(0) };
}
