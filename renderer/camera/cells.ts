import type { Scene } from '../../shared/draw/scene.ts';
import { middleOf, UNIT_CELL, type Geometry } from '../../shared/grid/geometry.ts';
import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { areaInView, pointAtPixel, type Camera, type CameraLimits, type Frame } from './camera.ts';

// Between a camera's plane and a level's cells. A unit of the plane is the box around one cell.

export function frameFor(
  { geometry, cell, bounds }: Pick<Scene, 'geometry' | 'cell' | 'bounds'>,
  room: { canvas: Size; pixelRatio: number; limits: CameraLimits },
): Frame {
  return { ...room, geometry, bounds: geometry.boxOf(bounds, UNIT_CELL), aspect: cell.height / cell.width };
}

/** The point in the middle of a cell. A place between cells gives a point between their middles, to glide along. */
export function middlePoint(geometry: Geometry, place: Point): Point {
  const [column, row] = [Math.floor(place.x), Math.floor(place.y)];
  const middle = (x: number, y: number): Point => geometry.toPixels(middleOf({ x, y }), UNIT_CELL);
  const inRow = (y: number): Point => between(middle(column, y), middle(column + 1, y), place.x - column);
  return between(inRow(row), inRow(row + 1), place.y - row);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The neighbour of a cell that lies most nearly in a direction on the screen. */
export function neighbourToward({ geometry, aspect }: Frame, cell: Point, direction: Point): Point {
  const from = middlePoint(geometry, cell);
  const agreement = (neighbour: Point): number => {
    const to = middlePoint(geometry, neighbour);
    const [x, y] = [to.x - from.x, (to.y - from.y) * aspect];
    return (x * direction.x + y * direction.y) / Math.hypot(x, y);
  };
  return geometry.neighboursOf(cell).reduce((best, next) => (agreement(next) > agreement(best) ? next : best));
}

/** False where rows or columns zigzag, as those of hexagons do. */
export function hasStraightRows(geometry: Geometry): boolean {
  return geometry.outlineOf({ x: 0, y: 0, width: 2, height: 2 }, UNIT_CELL).length === 4;
}

export function areaOf({ geometry }: Frame, cells: Rect): Rect {
  return geometry.boxOf(cells, UNIT_CELL);
}

export function positionAtPixel(camera: Camera, pixel: Point): Point {
  return camera.frame.geometry.toCells(pointAtPixel(camera, pixel), UNIT_CELL);
}

export function cellsInView(camera: Camera): Rect {
  return camera.frame.geometry.cellsIn(areaInView(camera), UNIT_CELL);
}
