import { cornerRadius, localBox, outlineOf, rotated } from '../autotile/figure.ts';
import type { Point, Rect } from '../grid/grid.ts';
import { boundsOfPoints, cornersOf } from '../grid/rect.ts';
import { memoize } from '../memoize.ts';
import { placedLayer } from './layer-tree.ts';
import type { ObjectLayer } from './layers.ts';
import { objectPoint, scenePoint } from './object-space.ts';
import type { MapObject } from './objects.ts';
import type { MapSettings } from './settings.ts';

/**
 * How an object lies in the scene. A local point is measured from the object's position, before it is turned. As in
 * Tiled, a shape lies flat on an isometric map, while a picture and a text stand upright.
 */
export class ObjectFrame {
  /** The object's position, in the scene. */
  readonly pivot: Point;
  private readonly standsUpright: boolean;

  constructor(
    readonly settings: MapSettings,
    readonly layer: ObjectLayer,
    readonly object: MapObject,
    /** The layer's offset. */
    private readonly offset: Point = placedLayer(settings, layer).offset,
  ) {
    this.pivot = this.sceneOf(object);
    this.standsUpright = object.shape === 'tile' || object.shape === 'text';
  }

  get box(): Rect {
    return localBox(this.object);
  }

  get centre(): Point {
    const { x, y, width, height } = this.box;
    return this.toScene({ x: x + width / 2, y: y + height / 2 });
  }

  /** The same frame for another version of the object. */
  with(object: MapObject): ObjectFrame {
    return new ObjectFrame(this.settings, this.layer, object, this.offset);
  }

  /** Where a position on the object's layer lies in the scene. */
  sceneOf(position: Point): Point {
    return plus(scenePoint(this.settings, position), this.offset);
  }

  positionAt(scene: Point): Point {
    return objectPoint(this.settings, minus(scene, this.offset));
  }

  toScene(local: Point): Point {
    return plus(this.pivot, this.stepTo(local));
  }

  toLocal(scene: Point): Point {
    const flat = rotated(minus(scene, this.pivot), -this.object.rotation);
    return this.standsUpright ? flat : objectPoint(this.settings, flat);
  }

  corners(): Point[] {
    return cornersOf(this.box).map((corner) => this.toScene(corner));
  }

  outline(): Point[] {
    return outlineOf({ ...this.object, x: 0, y: 0, rotation: 0 }).map((point) => this.toScene(point));
  }

  /** The box around its outline, found without tracing that. */
  bounds(): Rect {
    const { object, pivot } = this;
    if ('points' in object && object.points.length > 0)
      return boundsOfPoints(object.points.map((point) => this.toScene(point)));
    if ('points' in object || object.shape === 'point') return { x: pivot.x, y: pivot.y, width: 0, height: 0 };
    const across = this.stepTo({ x: 1, y: 0 });
    const down = this.stepTo({ x: 0, y: 1 });
    const radius = cornerRadius(object);
    const lengthAlong = (a: number, b: number): number =>
      Math.abs(a * (object.width - 2 * radius.x)) +
      Math.abs(b * (object.height - 2 * radius.y)) +
      2 * Math.sqrt((a * radius.x) ** 2 + (b * radius.y) ** 2);
    const width = lengthAlong(across.x, down.x);
    const height = lengthAlong(across.y, down.y);
    const { x, y } = this.centre;
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** From the pivot to a local point, in the scene. */
  private stepTo(local: Point): Point {
    return rotated(this.standsUpright ? local : scenePoint(this.settings, local), this.object.rotation);
  }
}

/** An object with what drawing and picking need, in the scene's pixels. */
export class ShownObject {
  readonly bounds: Rect;
  private points?: Point[];

  constructor(readonly frame: ObjectFrame) {
    this.bounds = frame.bounds();
  }

  /** Made when it is first needed, as most objects of a large map are never seen from near. */
  get outline(): Point[] {
    return (this.points ??= this.frame.outline());
  }
}

const shownByLayer = memoize((settings: MapSettings) =>
  memoize((layer: ObjectLayer) => {
    const { offset } = placedLayer(settings, layer);
    return layer.objects.map((object) => new ShownObject(new ObjectFrame(settings, layer, object, offset)));
  }),
);

/** It is worked out once for each version of the map's settings, so painting does not repeat it. */
export function shownObjects(settings: MapSettings, layer: ObjectLayer): readonly ShownObject[] {
  return shownByLayer(settings)(layer);
}

/** For at least one frame. */
export function boxAroundFrames(frames: readonly ObjectFrame[]): Rect {
  const corners: Point[] = [];
  for (const frame of frames) {
    const { x, y, width, height } = frame.bounds();
    corners.push({ x, y }, { x: x + width, y: y + height });
  }
  return boundsOfPoints(corners);
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
