import type { Scene } from '../../shared/draw/scene.ts';
import type { Rect, Size } from '../../shared/grid/grid.ts';
import { grow } from '../../shared/grid/rect.ts';
import type { Detail } from './chunk-layer.ts';

/** Where cell 0, 0 lies on a canvas, and the size of a cell, in the canvas's own pixels. */
export type Projection = Rect;

/** Runs `draw` in the canvas's own pixels, for a context whose unit is one cell. */
export function inPixels<Result>(context: CanvasRenderingContext2D, draw: (projection: Projection) => Result): Result {
  const { a, d, e, f } = context.getTransform();
  context.save();
  context.resetTransform();
  try {
    return draw({ x: Math.round(e), y: Math.round(f), width: a, height: d });
  } finally {
    context.restore();
  }
}

/** Rounded edge by edge, so that neighbouring areas meet without a seam. */
export function project(area: Rect, projection: Projection): Rect {
  const x = Math.round(projection.x + area.x * projection.width);
  const y = Math.round(projection.y + area.y * projection.height);
  const width = Math.round(projection.x + (area.x + area.width) * projection.width) - x;
  const height = Math.round(projection.y + (area.y + area.height) * projection.height) - y;
  return { x, y, width, height };
}

export function visibleCells(canvas: Size, projection: Projection): Rect {
  const x = Math.floor(-projection.x / projection.width);
  const y = Math.floor(-projection.y / projection.height);
  const width = Math.ceil((canvas.width - projection.x) / projection.width) - x;
  const height = Math.ceil((canvas.height - projection.y) / projection.height) - y;
  return { x, y, width, height };
}

/** Beyond this, tiles are enlarged on the way to the screen rather than cached at their full size. */
const LARGEST_CELL = 128;

export function detailFor(scene: Scene, pixelsPerCell: number): Detail {
  const width = Math.max(1, Math.round(Math.min(pixelsPerCell, Math.max(LARGEST_CELL, scene.cell.width))));
  const height = Math.max(1, Math.round((width * scene.cell.height) / scene.cell.width));
  return { cell: { width, height }, stride: 2 ** Math.max(0, Math.round(-Math.log2(pixelsPerCell))) };
}

/** The cells whose look may change when those in `area` do. */
export function affectedCells(scene: Scene, area: Rect): Rect {
  const reach = Math.max(
    1,
    ...scene.layers.map(({ span }) => (span ? Math.ceil(Math.max(span.width, span.height)) : 1)),
  );
  return grow(area, reach);
}
