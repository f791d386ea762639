import Konva from 'konva';
import type { Rect } from '../../shared/grid/grid.ts';
import { grow, mergeOverlapping } from '../../shared/grid/rect.ts';

// Konva draws a whole layer for any change. Without a GPU that takes most of a frame, though a brush changes few pixels.

/** Room for outlines, in CSS pixels. */
const MARGIN = 4;

class PartialRedraw {
  /** What is being drawn now, unless it is the whole layer. */
  current: readonly Rect[] | undefined;
  private waiting: Rect[] = [];

  constructor(private readonly layer: Konva.Layer) {
    layer.on('beforeDraw', () => (this.waiting = []));
  }

  request(box: Rect): void {
    // The microtask lets Konva ask for its own frame first. If it draws everything, nothing is left to do here.
    if (this.waiting.push(box) === 1) queueMicrotask(() => Konva.Util.requestAnimFrame(() => this.draw()));
  }

  private draw(): void {
    if (this.waiting.length === 0 || !this.layer.getStage()) return;
    const context = this.layer.getContext()._context;
    const transform = context.getTransform();
    this.current = mergeOverlapping(this.waiting);
    context.save();
    context.resetTransform();
    context.beginPath();
    for (const { x, y, width, height } of this.current) context.rect(x, y, width, height);
    context.clip();
    context.setTransform(transform);
    try {
      this.layer.drawScene();
    } finally {
      context.restore();
      this.current = undefined;
    }
  }
}

const redraws = new WeakMap<Konva.Layer, PartialRedraw>();

/** Draws this area of a node's layer again in the next frame. The area is in the node's own units. */
export function redrawArea(node: Konva.Node, area: Rect): void {
  const layer = node.getLayer();
  if (!layer) return;
  const redraw = redraws.get(layer) ?? new PartialRedraw(layer);
  redraws.set(layer, redraw);

  const ratio = layer.getCanvas().getPixelRatio();
  const [from, to] = [area, { x: area.x + area.width, y: area.y + area.height }].map((corner) => {
    const { x, y } = node.getAbsoluteTransform().point(corner);
    return { x: Math.round(x * ratio), y: Math.round(y * ratio) };
  });
  redraw.request(grow({ ...from, width: to.x - from.x, height: to.y - from.y }, Math.ceil(MARGIN * ratio)));
}

/** While only parts of the node's layer are drawn: those parts, in the canvas's pixels. */
export function partsBeingDrawn(node: Konva.Node): readonly Rect[] | undefined {
  const layer = node.getLayer();
  return layer ? redraws.get(layer)?.current : undefined;
}
