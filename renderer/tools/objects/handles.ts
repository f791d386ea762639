import { ALIGNMENTS } from '../../../shared/autotile/figure.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { boxAroundFrames, distance, minus, plus, type ObjectFrame } from '../../../shared/map/object-frame.ts';

/** Something on a selection that can be dragged. Points are in the scene's pixels. */
export type Handle = { at: Point } &
  /** `share` says which side or corner of the box, and `corner` is where that lies. */
  (
    | { type: 'resize'; share: Point; corner: Point }
    | { type: 'rotate'; centre: Point }
    | { type: 'point'; index: number }
    /** Dragging it makes a new point, which gets this index. */
    | { type: 'insert'; index: number }
  );

// In screen pixels.
const ROTATE_GAP = 24;
/** Keeps a line's box clear of its points. */
const LINE_MARGIN = 12;
const ROOM_FOR_MIDDLES = 36;

/** `pixel` is the size of a screen pixel in the scene. Earlier handles lie over later ones. */
export function handlesOf(frames: readonly ObjectFrame[], pixel: number): Handle[] {
  const [first] = frames;
  if (frames.length === 0 || (frames.length === 1 && first.object.shape === 'point')) return [];
  const box = boxAroundFrames(frames);
  const centre = frames.length === 1 ? first.centre : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const gap = (ROTATE_GAP + ('points' in first.object ? LINE_MARGIN : 0)) * pixel;
  const rotate: Handle = { type: 'rotate', at: { x: centre.x, y: box.y - gap }, centre };
  return frames.length > 1 ? [rotate] : [...pointHandles(first, pixel), ...resizeHandles(first, pixel), rotate];
}

function pointHandles(frame: ObjectFrame, pixel: number): Handle[] {
  if (!('points' in frame.object)) return [];
  const points = frame.outline();
  const sides = frame.object.shape === 'polygon' ? points : points.slice(0, -1);
  const middles = sides.flatMap((from, index): Handle[] => {
    const to = points[(index + 1) % points.length];
    if (distance(from, to) < ROOM_FOR_MIDDLES * pixel) return [];
    return [{ type: 'insert', index: index + 1, at: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } }];
  });
  return [...points.map((at, index): Handle => ({ type: 'point', index, at })), ...middles];
}

function resizeHandles(frame: ObjectFrame, pixel: number): Handle[] {
  const { box, centre } = frame;
  const isLine = 'points' in frame.object;
  if (isLine && (box.width === 0 || box.height === 0)) return [];
  const hasRoom = !isLine && Math.min(box.width, box.height) >= ROOM_FOR_MIDDLES * pixel;
  const shares = Object.values(ALIGNMENTS).filter(
    ({ x, y }) => (x === 0.5 ? 1 : 0) + (y === 0.5 ? 1 : 0) < (hasRoom ? 2 : 1),
  );
  return shares.map((share) => {
    const corner = frame.toScene({ x: box.x + share.x * box.width, y: box.y + share.y * box.height });
    const outward = minus(corner, centre);
    const margin = isLine ? (LINE_MARGIN * pixel) / distance(corner, centre) : 0;
    return { type: 'resize', share, corner, at: plus(corner, { x: outward.x * margin, y: outward.y * margin }) };
  });
}
