import { InputError } from '../../../errors.ts';
import { findGeometry, type Geometry } from '../../../grid/geometry.ts';
import type { Point } from '../../../grid/grid.ts';
import { msg } from '../../../messages.ts';
import type { TiledMap } from '../model.ts';

export function requireGeometry({ orientation }: TiledMap): Geometry {
  const geometry = findGeometry(orientation);
  if (geometry) return geometry;
  throw new InputError(msg('{orientation} maps cannot be imported, only orthogonal ones', { orientation }));
}

/** A point of the map, in cells. */
export function positionOf(point: Point, map: TiledMap): Point {
  return requireGeometry(map).toCells(point, { width: map.tilewidth, height: map.tileheight });
}
