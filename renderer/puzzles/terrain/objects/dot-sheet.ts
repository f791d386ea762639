import type { Rect } from '../../../../shared/grid/grid.ts';
import { contains } from '../../../../shared/grid/rect.ts';
import type { ShownObject } from '../../../../shared/map/object-frame.ts';
import { contextOf } from '../../../art/canvas.ts';
import { drawDot, isDot, isInScene, type Pen } from './draw-objects.ts';

/** A map that is larger than this on the canvas has only a part of its objects in view. */
const LARGEST_SIDE = 2100;

interface Sheet {
  canvas: OffscreenCanvas;
  /** The objects that are too large to be dots. */
  others: ShownObject[];
}

/** Seen from afar, thousands of objects are dots. They are drawn once for each power of two of the zoom. */
export class DotSheet {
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
    const scale = 2 ** Math.round(Math.log2(pen.scale));
    if (Math.max(box.width, box.height) * scale > LARGEST_SIDE || !isDot(pen, pen.cell, 2 * scale)) return objects;
    const sheet = this.sheets.get(scale) ?? this.drawSheet(pen, scale);
    this.sheets.set(scale, sheet);
    const { canvas, others } = sheet;
    const { x, y } = pen.at(box);
    pen.canvas.imageSmoothingEnabled = false;
    pen.canvas.drawImage(canvas, x, y, (canvas.width * pen.scale) / scale, (canvas.height * pen.scale) / scale);
    return others;
  }

  /** The garbage collector does not count a canvas's pixels, so they are freed by hand. */
  release(): void {
    for (const { canvas } of this.sheets.values()) canvas.width = 0;
    this.sheets.clear();
  }

  private drawSheet(pen: Pen, scale: number): Sheet {
    const { box } = this;
    const canvas = new OffscreenCanvas(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
    const context = contextOf(canvas);
    const others: ShownObject[] = [];
    for (const shown of this.objects) {
      const { frame, bounds } = shown;
      if (isInScene(frame)) continue;
      if (!isDot(pen, bounds, 2 * scale) || !contains(box, bounds.x, bounds.y)) others.push(shown);
      else drawDot(context, pen, frame, { x: (bounds.x - box.x) * scale, y: (bounds.y - box.y) * scale });
    }
    return { canvas, others };
  }
}
