import { ALIGNMENTS, rotated } from '../../autotile/figure.ts';
import type { Point, Rect } from '../../grid/grid.ts';
import { minus, plus, type ObjectFrame } from '../object-frame.ts';
import { pointOfPosition, positionOfPoint } from '../object-space.ts';
import type { MapObject } from '../objects.ts';
import type { MapSettings } from '../settings.ts';

// What the mouse does to an object. Points are in the scene's pixels unless they are called positions.

export type Snap = 'cell' | 'half' | 'pixel';

/** The nearest position on the grid: a corner of a cell or, with `toMiddle`, the middle of one. */
export function snapped(settings: MapSettings, position: Point, snap: Snap, toMiddle = false): Point {
  if (snap === 'pixel') return { x: Math.round(position.x) + 0, y: Math.round(position.y) + 0 };
  const inCells = positionOfPoint(settings, position);
  const nearest = (value: number): number => {
    if (snap === 'half') return Math.round(value * 2) / 2;
    return toMiddle ? Math.floor(value) + 0.5 : Math.round(value);
  };
  return tidy(pointOfPosition(settings, { x: nearest(inCells.x), y: nearest(inCells.y) }));
}

/** Points and paths are for things that stand and walk on cells. Other shapes cover cells. */
export function snapsToMiddles(shape: MapObject['shape']): boolean {
  return shape === 'point' || shape === 'path';
}

export function movedBy(frame: ObjectFrame, step: Point): MapObject {
  return { ...frame.object, ...tidy(frame.positionAt(plus(frame.pivot, step))) };
}

/** Rotates it clockwise. A point has no direction, so only its position changes. */
export function rotatedAbout(frame: ObjectFrame, centre: Point, degrees: number): MapObject {
  const { object, pivot } = frame;
  const moved = movedBy(frame, minus(plus(centre, rotated(minus(pivot, centre), degrees)), pivot));
  const rotation = (((Math.round((object.rotation + degrees) * 100) / 100) % 360) + 360) % 360;
  return object.shape === 'point' ? moved : { ...moved, rotation };
}

/**
 * Drags a handle of the object's box to a point. `handle` is in fractions of the box: 1, 0.5 is the middle of its right
 * side. The opposite side stays where it is.
 */
export function resizedTo(frame: ObjectFrame, handle: Point, to: Point, keepsAspect = false): MapObject {
  const { box, object } = frame;
  const target = frame.toLocal(to);
  const lengthAlong = (axis: 'x' | 'y', length: number): number => {
    if (handle[axis] === 0.5) return length;
    return Math.max(1, handle[axis] === 1 ? target[axis] - box[axis] : box[axis] + length - target[axis]);
  };
  let [width, height] = [lengthAlong('x', box.width), lengthAlong('y', box.height)];
  if (keepsAspect && box.width > 0 && box.height > 0) {
    const scale = Math.max(handle.x === 0.5 ? 0 : width / box.width, handle.y === 0.5 ? 0 : height / box.height);
    [width, height] = [box.width * scale, box.height * scale];
  }
  const next: Rect = {
    x: box.x + (box.width - width) * (1 - handle.x),
    y: box.y + (box.height - height) * (1 - handle.y),
    width,
    height,
  };
  if ('points' in object) {
    const stretch = ({ x, y }: Point): Point =>
      tidy({
        x: next.x + ((x - box.x) * width) / (box.width || 1),
        y: next.y + ((y - box.y) * height) / (box.height || 1),
      });
    return { ...object, points: object.points.map(stretch) };
  }
  const anchor = ALIGNMENTS[object.shape === 'tile' ? object.align : 'topleft'];
  const position = frame.positionAt(frame.toScene({ x: next.x + anchor.x * width, y: next.y + anchor.y * height }));
  const size = tidy({ x: width, y: height });
  return { ...object, ...tidy(position), width: size.x, height: size.y };
}

/** Removes `count` points of a polygon or a path at `index`, and puts these there. */
export function withPointsSpliced(frame: ObjectFrame, index: number, count: number, ...added: Point[]): MapObject {
  const { object } = frame;
  if (!('points' in object)) return object;
  const points = object.points.toSpliced(index, count, ...added.map((point) => tidy(frame.toLocal(point))));
  return points.length < fewestPoints(object.shape) ? object : { ...object, points };
}

export function fewestPoints(shape: 'polygon' | 'path'): number {
  return shape === 'polygon' ? 3 : 2;
}

/** Rounds away floating-point error. */
export function tidy({ x, y }: Point): Point {
  return { x: Math.round(x * 1e4) / 1e4 + 0, y: Math.round(y * 1e4) / 1e4 + 0 };
}
