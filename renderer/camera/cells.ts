import type { Scene } from '../../shared/draw/scene.ts';
import { UNIT_CELL } from '../../shared/grid/geometry.ts';
import type { Point, Rect, Size } from '../../shared/grid/grid.ts';
import { areaInView, pointAtPixel, type Camera, type CameraLimits, type Frame } from './camera.ts';

// Between a camera's plane and a level's cells. A unit of the plane is the box around one cell.

export function frameFor(
  { geometry, cell, bounds }: Pick<Scene, 'geometry' | 'cell' | 'bounds'>,
  room: { canvas: Size; pixelRatio: number; limits: CameraLimits },
): Frame {
  return { ...room, geometry, bounds: geometry.boxOf(bounds, UNIT_CELL), aspect: cell.height / cell.width };
}

/** A position is in cells, and may have a fraction. */
export function pointOf({ geometry }: Frame, position: Point): Point {
  return geometry.toPixels(position, UNIT_CELL);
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
