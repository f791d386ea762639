import type { Compositor } from '../../shared/draw/compositor.ts';
import { scaleSize, type Scene, type Sprite, type TileLayer } from '../../shared/draw/scene.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { boundsOf } from '../../shared/grid/rect.ts';
import type { Steps } from '../../shared/steps.ts';
import { contextOf, toImageData } from '../art/canvas.ts';
import { overFrames } from './frame-time.ts';
import type { Projection } from './projection.ts';

const PIXELS_PER_STEP = 65_536;

export function repeats({ sprites }: TileLayer): boolean {
  return sprites?.length === 1 && sprites[0].repeat !== undefined;
}

/** Paints a layer whose one image repeats. It has no end, so it is a pattern on the canvas and not cached chunks. */
export class RepeatPainter {
  private wanted?: { name: string; compositor: Compositor; picture: () => OffscreenCanvas | undefined };
  /** It stands in while the wanted picture is drawn. */
  private shown?: OffscreenCanvas;

  /** False if the picture is not final. */
  paint(
    context: CanvasRenderingContext2D,
    projection: Projection,
    scene: Scene,
    layer: TileLayer,
    compositor: Compositor,
  ): boolean {
    const { sprites = [], offset = { x: 0, y: 0 }, hidden } = layer;
    if (hidden) return true;
    const [{ tile, repeat, ...box }] = sprites;
    const scale = projection.width / scene.cell.width;
    // In powers of two, so that zooming seldom needs a new picture.
    const size = scaleSize(tile, Math.min(1, 2 ** Math.ceil(Math.log2(scale))));
    const name = [size.width, size.height, layer.opacity, layer.tint, tile.name].join();
    if (this.wanted?.name !== name || this.wanted.compositor !== compositor) {
      this.wanted = { name, compositor, picture: overFrames(drawingPicture(scene, layer, size, compositor)) };
    }
    const final = this.wanted.picture();
    const picture = (this.shown = final ?? this.shown);
    const pattern = picture && context.createPattern(picture, 'repeat');
    if (pattern) {
      const [x, y] = [projection.x + (box.x + offset.x) * scale, projection.y + (box.y + offset.y) * scale];
      const [width, height] = [box.width * scale, box.height * scale];
      pattern.setTransform({ a: width / picture.width, d: height / picture.height, e: x, f: y });
      const across = repeat?.x ? { x: 0, width: context.canvas.width } : { x: Math.ceil(x), width: Math.floor(width) };
      const down = repeat?.y
        ? { y: 0, height: context.canvas.height }
        : { y: Math.ceil(y), height: Math.floor(height) };
      context.imageSmoothingEnabled = false;
      context.fillStyle = pattern;
      context.fillRect(across.x, down.y, across.width, down.height);
    }
    return final !== undefined;
  }
}

/** One copy of the layer's image, at this size. */
function* drawingPicture(scene: Scene, layer: TileLayer, size: Size, compositor: Compositor): Steps<OffscreenCanvas> {
  const sprites = layer.sprites?.map(({ tile }): Sprite => ({ tile, ...boundsOf(size), smooth: true }));
  const alone = { ...scene, layers: [{ ...layer, offset: undefined, sprites }] };
  const canvas = new OffscreenCanvas(size.width, size.height);
  const rows = Math.ceil(PIXELS_PER_STEP / size.width);
  for (let y = 0; y < size.height; y += rows) {
    if (y > 0) yield;
    const box = { x: 0, y, width: size.width, height: Math.min(rows, size.height - y) };
    contextOf(canvas).putImageData(toImageData(yield* compositor.drawingTileByTile(alone, { box })), 0, y);
  }
  return canvas;
}
