import { localBox, placed, rotated, type CollisionShape } from '../../../shared/autotile/figure.ts';
import { boundsOfPoints } from '../../../shared/grid/rect.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { cornersOf } from '../../../shared/grid/rect.ts';

function localHandles(shape: CollisionShape): readonly Point[] {
  if ('points' in shape) return shape.points;
  return shape.shape === 'point' ? [] : cornersOf(localBox(shape));
}

/** The points of a polygon or a path, or the corners of a box, in the tile's pixels. */
export function handlesOf(shape: CollisionShape): Point[] {
  return localHandles(shape).map((point) => placed(shape, point));
}

/** A box keeps its opposite corner, and is never made empty. */
export function withHandleAt(shape: CollisionShape, handle: number, to: Point): CollisionShape {
  const local = rotated({ x: to.x - shape.x, y: to.y - shape.y }, -shape.rotation);
  if ('points' in shape) return { ...shape, points: shape.points.with(handle, local) };
  const box = boundsOfPoints([localHandles(shape)[(handle + 2) % 4], local]);
  return box.width > 0 && box.height > 0 ? { ...shape, ...box, ...placed(shape, box) } : shape;
}
