import type { Rect } from '../../../../shared/grid/grid.ts';
import { contains } from '../../../../shared/grid/rect.ts';
import type { ShownObject } from '../../../../shared/map/object-frame.ts';
import { contextOf } from '../../../art/canvas.ts';
import { drawDot, isDot, isInScene, type Pen } from './draw-objects.ts';

/** A map that is larger than this on the canvas has only a part of its objects in view. */
const LARGEST_SIDE = 1500;

/** Seen from afar, thousands of objects are dots. They are drawn once for each power of two of the zoom. */
export class DotSheet {
  private readonly canvas = new OffscreenCanvas(0, 0);
  private drawn?: { scale: number; others: ShownObject[] };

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
    if (this.drawn?.scale !== scale) this.drawn = { scale, others: this.redraw(pen, scale) };
    const { x, y } = pen.at(box);
    pen.canvas.imageSmoothingEnabled = false;
    pen.canvas.drawImage(
      this.canvas,
      x,
      y,
      (this.canvas.width * pen.scale) / scale,
      (this.canvas.height * pen.scale) / scale,
    );
    return this.drawn.others;
  }

  private redraw(pen: Pen, scale: number): ShownObject[] {
    const { box, canvas } = this;
    canvas.width = Math.ceil(box.width * scale);
    canvas.height = Math.ceil(box.height * scale);
    const context = contextOf(canvas);
    const others: ShownObject[] = [];
    for (const shown of this.objects) {
      const { frame, bounds } = shown;
      if (isInScene(frame)) continue;
      if (!isDot(pen, bounds, 2 * scale) || !contains(box, bounds.x, bounds.y)) others.push(shown);
      else drawDot(context, pen, frame, { x: (bounds.x - box.x) * scale, y: (bounds.y - box.y) * scale });
    }
    return others;
  }
}
