import { parseColor, pixelsOf } from '../../../../shared/draw/bitmap.ts';
import type { Rect } from '../../../../shared/grid/grid.ts';
import { contains } from '../../../../shared/grid/rect.ts';
import type { ShownObject } from '../../../../shared/map/object-frame.ts';
import { contextOf, releaseCanvases } from '../../../art/canvas.ts';
import { colorOf, dotSide, isDot, isInScene, type Pen } from './draw-objects.ts';

/** A map that is larger than this on the canvas has only a part of its objects in view. */
const LARGEST_SIDE = 2100;
/** A sheet serves the zooms that are nearest to its own. */
const MOST_ENLARGED = Math.SQRT2;

interface Sheet {
  canvas: OffscreenCanvas;
  /** The objects that are too large to be dots. */
  others: ShownObject[];
}

/** Seen from afar, thousands of objects are dots. They are drawn once for each power of two of the zoom. */
export class DotSheet {
  wasDrawn = false;
  /** By scale. */
  private readonly sheets = new Map<number, Sheet>();

  /** `box` is the map's, in the scene's pixels. */
  constructor(
    private readonly objects: readonly ShownObject[],
    private readonly box: Rect,
  ) {}

  /** Draws the objects that it holds, and returns the others. */
  draw(pen: Pen): readonly ShownObject[] {
    const { box, objects } = this;
    this.wasDrawn = true;
    const scale = 2 ** Math.round(Math.log2(pen.scale));
    const isFar =
      Math.max(box.width, box.height) * scale <= LARGEST_SIDE && isDot(pen, pen.cell, MOST_ENLARGED * scale);
    if (!isFar) return objects;
    const sheet = this.sheets.get(scale) ?? this.drawSheet(pen, scale);
    this.sheets.set(scale, sheet);
    const { canvas, others } = sheet;
    const { x, y } = pen.at(box);
    pen.canvas.imageSmoothingEnabled = false;
    pen.canvas.drawImage(canvas, x, y, (canvas.width * pen.scale) / scale, (canvas.height * pen.scale) / scale);
    return others;
  }

  release(): void {
    releaseCanvases(this.sheets.values());
    this.sheets.clear();
  }

  /** The pixels are set directly, which is several times quicker than a call to the canvas for each dot. */
  private drawSheet(pen: Pen, scale: number): Sheet {
    const { box } = this;
    const image = new ImageData(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
    const others: ShownObject[] = [];
    const side = dotSide(pen);
    const pixels = pixelsOf(image);
    const colors = new Map<string, number>();
    for (const shown of this.objects) {
      const { frame, bounds } = shown;
      if (isInScene(frame)) continue;
      if (!isDot(pen, bounds, MOST_ENLARGED * scale) || !contains(box, bounds.x, bounds.y)) {
        others.push(shown);
        continue;
      }
      const color = colorOf(frame, pen.pack);
      const pixel = colors.get(color) ?? parseColor(color);
      colors.set(color, pixel);
      const left = Math.round((bounds.x - box.x) * scale);
      const top = Math.round((bounds.y - box.y) * scale);
      for (let y = top; y < Math.min(top + side, image.height); y++) {
        for (let x = left; x < Math.min(left + side, image.width); x++) pixels[y * image.width + x] = pixel;
      }
    }
    const canvas = new OffscreenCanvas(image.width, image.height);
    contextOf(canvas).putImageData(image, 0, 0);
    return { canvas, others };
  }
}
