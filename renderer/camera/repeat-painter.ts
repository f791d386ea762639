import type { Compositor } from '../../shared/draw/compositor.ts';
import { scaleSize, type Scene, type TileLayer } from '../../shared/draw/scene.ts';
import { canvasOf } from '../art/canvas.ts';
import type { Projection } from './projection.ts';

export function repeats({ sprites }: TileLayer): boolean {
  return sprites?.length === 1 && sprites[0].repeat !== undefined;
}

/** Paints a layer whose one image repeats. It has no end, so it is a pattern on the canvas and not cached chunks. */
export function paintRepeats(
  context: CanvasRenderingContext2D,
  projection: Projection,
  { cell }: Scene,
  layer: TileLayer,
  compositor: Compositor,
): void {
  const { sprites = [], offset = { x: 0, y: 0 }, hidden } = layer;
  const scale = projection.width / cell.width;
  for (const { tile, repeat, ...box } of hidden ? [] : sprites) {
    // In powers of two, so that zooming does not fill the cache.
    const picture = compositor.tile(tile, scaleSize(tile, Math.min(1, 2 ** Math.ceil(Math.log2(scale)))), layer);
    const pattern = context.createPattern(canvasOf(picture), 'repeat');
    if (!pattern) return;
    const [x, y] = [projection.x + (box.x + offset.x) * scale, projection.y + (box.y + offset.y) * scale];
    const [width, height] = [box.width * scale, box.height * scale];
    pattern.setTransform({ a: width / picture.width, d: height / picture.height, e: x, f: y });
    const across = repeat?.x ? { x: 0, width: context.canvas.width } : { x: Math.ceil(x), width: Math.floor(width) };
    const down = repeat?.y ? { y: 0, height: context.canvas.height } : { y: Math.ceil(y), height: Math.floor(height) };
    context.imageSmoothingEnabled = false;
    context.fillStyle = pattern;
    context.fillRect(across.x, down.y, across.width, down.height);
  }
}
