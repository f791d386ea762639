import { tileBox } from '../../shared/draw/extent.ts';
import type { Scene } from '../../shared/draw/scene.ts';
import { UNIT_CELL, type Geometry } from '../../shared/grid/geometry.ts';
import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { grow } from '../../shared/grid/rect.ts';

/** A camera as drawing code sees it: where the plane's 0, 0 lies, and the size of a unit, in the canvas's own pixels. */
export interface Projection extends Rect {
  geometry: Geometry;
}

/** How finely a scene is drawn: whole pixels per cell, and below one pixel, every `stride`th cell. */
export interface Detail {
  cell: Size;
  stride: number;
}

/** Runs `draw` in the canvas's own pixels, for a context whose unit is the plane's. */
export function inPixels<Result>(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  draw: (projection: Projection) => Result,
): Result {
  const { a, d, e, f } = context.getTransform();
  context.save();
  context.resetTransform();
  try {
    return draw({ x: Math.round(e), y: Math.round(f), width: a, height: d, geometry });
  } finally {
    context.restore();
  }
}

/** The box around these cells. */
export function project(cells: Rect, projection: Projection): Rect {
  return projectArea(projection.geometry.boxOf(cells, UNIT_CELL), projection);
}

/** A part of the plane. It is rounded edge by edge, so that neighbouring areas meet without a seam. */
export function projectArea(area: Rect, projection: Projection): Rect {
  const { x, y } = projectPoint(area, projection);
  const width = Math.round(projection.x + (area.x + area.width) * projection.width) - x;
  const height = Math.round(projection.y + (area.y + area.height) * projection.height) - y;
  return { x, y, width, height };
}

/** A position in cells, which may have a fraction. */
export function projectPosition(position: Point, projection: Projection): Point {
  return projectPoint(projection.geometry.toPixels(position, UNIT_CELL), projection);
}

/** Adds the shape that these cells cover to a path. */
export function traceCells(path: CanvasPath, cells: Rect, projection: Projection): void {
  projection.geometry.outlineOf(cells, UNIT_CELL).forEach((corner, index) => {
    const { x, y } = projectPoint(corner, projection);
    if (index === 0) path.moveTo(x, y);
    else path.lineTo(x, y);
  });
  path.closePath();
}

export function fillCells(context: CanvasRenderingContext2D, cells: Rect, projection: Projection): void {
  context.beginPath();
  traceCells(context, cells, projection);
  context.fill();
}

/** The part of the plane that is on the canvas. */
export function visibleArea(canvas: Size, { x, y, width, height }: Projection): Rect {
  return { x: -x / width, y: -y / height, width: canvas.width / width, height: canvas.height / height };
}

export function visibleCells(canvas: Size, projection: Projection): Rect {
  return projection.geometry.cellsIn(visibleArea(canvas, projection), UNIT_CELL);
}

/** Beyond this, tiles are enlarged on the way to the screen rather than cached at their full size. */
const LARGEST_CELL = 128;

export function detailFor(scene: Scene, pixelsPerCell: number): Detail {
  const width = Math.max(1, Math.round(Math.min(pixelsPerCell, Math.max(LARGEST_CELL, scene.cell.width))));
  const height = Math.max(1, Math.round((width * scene.cell.height) / scene.cell.width));
  return { cell: { width, height }, stride: 2 ** Math.max(0, Math.round(-Math.log2(pixelsPerCell))) };
}

/** The smallest part of the plane that holds `area` and is drawn as whole pixels at this detail. */
export function alignArea(area: Rect, { stride }: Detail): Rect {
  const [x, y] = [area.x, area.y].map((edge) => Math.floor(edge / stride) * stride);
  const [right, bottom] = [area.x + area.width, area.y + area.height].map((edge) => Math.ceil(edge / stride) * stride);
  return { x, y, width: right - x, height: bottom - y };
}

/** Where an aligned area lies in the picture of the whole scene at this detail. */
export function pixelsAt({ x, y, width, height }: Rect, { cell, stride }: Detail): Rect {
  const [across, down] = [cell.width / stride, cell.height / stride];
  return { x: x * across, y: y * down, width: width * across, height: height * down };
}

/** The part of the plane under a box of the scene's own pixels. */
export function areaOfBox({ cell }: Scene, { x, y, width, height }: Rect): Rect {
  return { x: x / cell.width, y: y / cell.height, width: width / cell.width, height: height / cell.height };
}

/** The part of the plane whose look may change when these cells do. A tile may depend on the cells around its own. */
export function affectedArea(scene: Scene, cells: Rect): Rect {
  const reach = scene.layers.reduce((most, { reads = 1, hidden }) => (hidden ? most : Math.max(most, reads)), 1);
  return areaOfBox(scene, tileBox(scene, grow(cells, reach), scene.cell));
}

/** A point of the plane. */
export function projectPoint({ x, y }: Point, projection: Projection): Point {
  return { x: Math.round(projection.x + x * projection.width), y: Math.round(projection.y + y * projection.height) };
}
