import type { Point, Rect } from '../grid/grid.ts';
import { boundsOf, boundsOfPoints, cornersOf, intersect, wholePixels } from '../grid/rect.ts';
import { blend, pixelsOf } from './bitmap.ts';
import type { Bitmap, Placement, Sprite } from './scene.ts';

export function isUpright({ rotation = 0 }: Placement): boolean {
  return rotation % 360 === 0;
}

export function scalePlacement({ x, y, width, height, rotation, pivot }: Placement, scale: Point): Placement {
  return {
    x: x * scale.x,
    y: y * scale.y,
    width: width * scale.x,
    height: height * scale.y,
    rotation,
    pivot: pivot && { x: pivot.x * scale.x, y: pivot.y * scale.y },
  };
}

/** Turns a point clockwise about `pivot`. */
export function rotatePoint({ x, y }: Point, degrees: number, pivot: Point): Point {
  const [sine, cosine] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const [across, down] = [x - pivot.x, y - pivot.y];
  return { x: pivot.x + across * cosine - down * sine, y: pivot.y + across * sine + down * cosine };
}

/** The axis-aligned bounding box. */
export function boxAround(placement: Placement): Rect {
  if (isUpright(placement)) return placement;
  return boundsOfPoints(
    cornersOf(placement).map((corner) => rotatePoint(corner, placement.rotation ?? 0, pivotOf(placement))),
  );
}

/** A sprite, or those of its repeats that reach into `box`. Repeats smaller than a pixel at `scale` grow to one. */
export function copiesIn(sprite: Sprite, box: Rect, scale: Point): Placement[] {
  if (!sprite.repeat) return [sprite];
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): { start: number; length: number }[] => {
    if (!sprite.repeat?.[axis]) return [{ start: sprite[axis], length: sprite[side] }];
    const length = Math.max(sprite[side], 1 / scale[axis]);
    const first = Math.floor((box[axis] - sprite[axis]) / length);
    const end = Math.ceil((box[axis] + box[side] - sprite[axis]) / length);
    return Array.from({ length: end - first }, (_, copy) => ({
      start: sprite[axis] + (first + copy) * length,
      length,
    }));
  };
  const columns = along('x', 'width');
  return along('y', 'height').flatMap((row) =>
    columns.map(({ start, length }) => ({ x: start, y: row.start, width: length, height: row.length })),
  );
}

/** Draws `source` stretched over `placement`, moved by `shift`. It uses nearest-neighbour sampling. */
export function drawPlaced(target: Bitmap, source: Bitmap, placement: Placement, shift: Point): void {
  const around = wholePixels(boxAround(placement));
  const area = intersect({ ...around, x: around.x + shift.x, y: around.y + shift.y }, boundsOf(target));
  const angle = ((placement.rotation ?? 0) * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const pivot = pivotOf(placement);
  const [perColumn, perRow] = [source.width / placement.width, source.height / placement.height];
  const [from, to] = [pixelsOf(source), pixelsOf(target)];
  for (let y = area.y; y < area.y + area.height; y++) {
    const down = y + 0.5 - shift.y - pivot.y;
    for (let x = area.x; x < area.x + area.width; x++) {
      const across = x + 0.5 - shift.x - pivot.x;
      // Rounds up and subtracts one, so that a picture at half a pixel moves right and down, as it does in Tiled.
      const column = Math.ceil((pivot.x + across * cosine + down * sine - placement.x) * perColumn) - 1;
      const row = Math.ceil((pivot.y - across * sine + down * cosine - placement.y) * perRow) - 1;
      if (!(column >= 0 && row >= 0 && column < source.width && row < source.height)) continue;
      to[y * target.width + x] = blend(from[row * source.width + column], to[y * target.width + x]);
    }
  }
}

function pivotOf({ x, y, width, height, pivot }: Placement): Point {
  return pivot ?? { x: x + width / 2, y: y + height / 2 };
}
