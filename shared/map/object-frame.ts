import { localBox, outlineOf, rotated } from '../autotile/figure.ts';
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
    const flat = this.standsUpright ? local : scenePoint(this.settings, local);
    return plus(this.pivot, rotated(flat, this.object.rotation));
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
}

/** An object with what drawing and picking need, in the scene's pixels. */
export interface ShownObject {
  frame: ObjectFrame;
  outline: Point[];
  bounds: Rect;
}

export function showObject(frame: ObjectFrame): ShownObject {
  const outline = frame.outline();
  return { frame, outline, bounds: boundsOfPoints(outline.length > 0 ? outline : [frame.pivot]) };
}

/**
 * A cache, as an edit leaves most objects unchanged. `space` covers everything else that an object's shape depends on.
 */
const shapes = new WeakMap<MapObject, Omit<ShownObject, 'frame'> & { space: string }>();

const shownByLayer = memoize((settings: MapSettings) =>
  memoize((layer: ObjectLayer) => {
    const { offset } = placedLayer(settings, layer);
    const space = JSON.stringify([settings.cell, settings.grid, offset]);
    return layer.objects.map((object): ShownObject => {
      const frame = new ObjectFrame(settings, layer, object, offset);
      const known = shapes.get(object);
      if (known?.space === space) return { frame, outline: known.outline, bounds: known.bounds };
      const shown = showObject(frame);
      shapes.set(object, { space, outline: shown.outline, bounds: shown.bounds });
      return shown;
    });
  }),
);

/** It is worked out once for each version of the map's settings, so painting does not repeat it. */
export function shownObjects(settings: MapSettings, layer: ObjectLayer): readonly ShownObject[] {
  return shownByLayer(settings)(layer);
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
