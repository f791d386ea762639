import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOf, contains } from '../../../shared/grid/rect.ts';
import { centreOf, pixelAtPoint, type Camera } from '../../camera/camera.ts';

const MOST_POINTERS = 6;
/** From the edge of the canvas to the middle of a pointer, and between two pointers, in pixels. */
const ROOM = 32;

export interface EdgePointer<Target> {
  target: Target;
  at: Point;
  /** Clockwise from the right, in radians. */
  angle: number;
}

/** Where to point at the targets that are out of sight, nearest first. Of two that would overlap, the nearer stays. */
export function edgePointers<Target extends Point>(targets: readonly Target[], camera: Camera): EdgePointer<Target>[] {
  const canvas = boundsOf(camera.frame.canvas);
  const middle = centreOf(canvas);
  const hidden = targets
    .map((target) => ({ target, ...pixelAtPoint(camera, target) }))
    .filter(({ x, y }) => !contains(canvas, x, y))
    .map(({ target, x, y }) => ({ target, x: x - middle.x, y: y - middle.y }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const pointers: EdgePointer<Target>[] = [];
  for (const { target, x, y } of hidden) {
    const share = Math.min((middle.x - ROOM) / Math.abs(x), (middle.y - ROOM) / Math.abs(y));
    const at = { x: middle.x + x * share, y: middle.y + y * share };
    const isFree = pointers.every((other) => Math.hypot(other.at.x - at.x, other.at.y - at.y) >= ROOM);
    if (isFree) pointers.push({ target, at, angle: Math.atan2(y, x) });
    if (pointers.length === MOST_POINTERS) break;
  }
  return pointers;
}
