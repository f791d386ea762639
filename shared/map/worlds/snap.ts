import type { Point, Rect, Size } from '../../grid/grid.ts';
import { grow, intersect, isEmpty } from '../../grid/rect.ts';

export interface Snapped extends Point {
  /** The edges of other maps that it snapped to, as rectangles with zero width or zero height. */
  guides: Rect[];
}

/**
 * Where a dragged box snaps to. An edge within `reach` of a nearby box's edge snaps to it. Otherwise the box moves by
 * whole cells, counted from the nearest box, so that their rows line up.
 */
export function snapBox(box: Rect, others: readonly Rect[], cell: Size, reach: number): Snapped {
  const near = others.filter((other) => !isEmpty(intersect(grow(box, 4 * reach), other)));
  const distanceTo = (other: Rect): number =>
    Math.hypot(gap(box.x, box.width, other.x, other.width), gap(box.y, box.height, other.y, other.height));
  const nearest = others.toSorted((a, b) => distanceTo(a) - distanceTo(b)).at(0);

  const along = (start: 'x' | 'y', length: 'width' | 'height'): { at: number; side?: number; other?: Rect } => {
    const pulls = near.flatMap((other) =>
      [other[start], other[start] + other[length]].flatMap((side) =>
        [side, side - box[length]].map((at) => ({ at, side, other, distance: Math.abs(at - box[start]) })),
      ),
    );
    const pull = pulls.sort((a, b) => a.distance - b.distance).find(({ distance }) => distance <= reach);
    const from = nearest?.[start] ?? 0;
    return pull ?? { at: from + Math.round((box[start] - from) / cell[length]) * cell[length] };
  };
  const [across, down] = [along('x', 'width'), along('y', 'height')];
  const guides: Rect[] = [];
  if (across.other && across.side !== undefined) {
    const [y, height] = span(down.at, box.height, across.other.y, across.other.height);
    guides.push({ x: across.side, y, width: 0, height });
  }
  if (down.other && down.side !== undefined) {
    const [x, width] = span(across.at, box.width, down.other.x, down.other.width);
    guides.push({ x, y: down.side, width, height: 0 });
  }
  return { x: across.at, y: down.at, guides };
}

function gap(start: number, length: number, otherStart: number, otherLength: number): number {
  return Math.max(0, otherStart - start - length, start - otherStart - otherLength);
}

/** The start and the length of the range that covers both ranges. */
function span(start: number, length: number, otherStart: number, otherLength: number): [number, number] {
  const first = Math.min(start, otherStart);
  return [first, Math.max(start + length, otherStart + otherLength) - first];
}
