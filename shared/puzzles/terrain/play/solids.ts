import { outlineOf, type Figure } from '../../../autotile/figure.ts';
import { findSheet } from '../../../autotile/sheet-tiles.ts';
import type { Sheet } from '../../../autotile/sheet.ts';
import { tileDataOf, tileSizeOf } from '../../../autotile/tile-data.ts';
import { orientationOf, tileRef, type TileRef } from '../../../autotile/tile-ref.ts';
import { rotatePoint } from '../../../draw/placement.ts';
import type { Placement } from '../../../draw/scene.ts';
import { middleOf } from '../../../grid/geometry.ts';
import type { Point } from '../../../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../../grid/orientation.ts';
import { cornersOf } from '../../../grid/rect.ts';
import { objectLayers, placedLayer } from '../../../map/layer-tree.ts';
import type { ObjectLayer } from '../../../map/layers.ts';
import { typeOf } from '../../../map/markers.ts';
import { cellOfObject, isIsometric, scenePoint } from '../../../map/object-space.ts';
import { classOf, objectTypeOf } from '../../../map/object-types.ts';
import type { MapObject, TileObject } from '../../../map/objects.ts';
import { geometryOf, type MapSettings } from '../../../map/settings.ts';
import { objectSprite } from '../../../map/sprites.ts';
import type { PackContext } from '../../../pack/context.ts';

/** Something that a unit cannot walk through, in the scene's pixels. */
export interface Solid {
  points: readonly Point[];
  /** A line, which has no inside. */
  isOpen: boolean;
}

export function moved({ points, isOpen }: Solid, by: Point): Solid {
  return { points: points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })), isOpen };
}

function isPoint({ points, width, height }: Figure): boolean {
  return points ? points.length < 2 : width === 0 && height === 0;
}

/** A tile's collision shapes, where the tile is drawn. Points are left out: games use them as anchors. */
export function tileSolids(sheet: Sheet, tile: TileRef, placement: Placement): Solid[] {
  const shapes = tileDataOf(sheet, tile)?.collision ?? [];
  const [size, orientation] = [tileSizeOf(sheet, tile), orientationOf(tile)];
  const { x: left, y: top, width, height, rotation = 0 } = placement;
  const pivot = placement.pivot ?? { x: left + width / 2, y: top + height / 2 };
  const place = (point: Point): Point => {
    let [across, down] = [point.x / size.width, point.y / size.height];
    if (orientation & FLIP_DIAGONAL) [across, down] = [down, across];
    if (orientation & FLIP_X) across = 1 - across;
    if (orientation & FLIP_Y) down = 1 - down;
    return rotatePoint({ x: left + across * width, y: top + down * height }, rotation, pivot);
  };
  return shapes
    .filter((shape) => !isPoint(shape))
    .map((shape) => ({ points: outlineOf(shape).map(place), isOpen: shape.shape === 'path' }));
}

/** Objects of blocking layers and types, and the collision shapes of tile objects. */
export function objectSolids(settings: MapSettings, context: PackContext): Solid[] {
  return objectLayers(settings).flatMap((layer) => {
    const { offset } = placedLayer(settings, layer);
    return layer.objects.flatMap((object) => {
      const shapes = object.shape === 'tile' ? collisionOf(settings, object, context) : [];
      const blocks = shapes.length > 0 || layer.blocking || objectTypeOf(object, context)?.data.blocking;
      // A start, a goal or a resource is there to be walked on.
      if (!blocks || typeOf({ type: classOf(object, context).toLowerCase() }) !== 'custom') return [];
      if (shapes.length > 0) return shapes.map((solid) => moved(solid, offset));
      // The picture of an isometric tile object stands upright, so only its foot is on the ground.
      const isSpot = isPoint(object) || (object.shape === 'tile' && isIsometric(settings));
      if (isSpot) return [spotUnder(settings, layer, object)];
      const points = outlineOf(object).map((point) => scenePoint(settings, point));
      return [moved({ points, isOpen: object.shape === 'path' }, offset)];
    });
  });
}

function collisionOf(settings: MapSettings, object: TileObject, { tilesets }: PackContext): Solid[] {
  const sheet = findSheet(tilesets, object.tile.tileset);
  const tile = tileRef(object.tile.column, object.tile.row, (object.flipX ? FLIP_X : 0) | (object.flipY ? FLIP_Y : 0));
  if (!sheet || !tileDataOf(sheet, tile)?.collision) return [];
  return tileSolids(sheet, tile, objectSprite(settings, object, tilesets));
}

function spotUnder(settings: MapSettings, layer: ObjectLayer, object: MapObject): Solid {
  const { x, y } = geometryOf(settings).toPixels(middleOf(cellOfObject(settings, layer, object)), settings.cell);
  return { points: cornersOf({ x: x - 0.25, y: y - 0.25, width: 0.5, height: 0.5 }), isOpen: false };
}

/** Whether the point is inside the solid, or on its outline. */
export function covers(solid: Solid, point: Point): boolean {
  if (solid.isOpen) return crosses(solid, point, point);
  let isInside = false;
  solid.points.forEach((to, index) => {
    const from = solid.points[(index || solid.points.length) - 1];
    const passes = from.y > point.y !== to.y > point.y;
    if (passes && point.x < from.x + ((point.y - from.y) * (to.x - from.x)) / (to.y - from.y)) isInside = !isInside;
  });
  return isInside || crosses(solid, point, point);
}

/** Whether the line between two points touches the solid's outline. */
export function crosses({ points, isOpen }: Solid, from: Point, to: Point): boolean {
  return points.some(
    (end, index) => (index > 0 || !isOpen) && meet(from, to, points[(index || points.length) - 1], end),
  );
}

/** In pixels. Turning a shape leaves errors far smaller than this. */
const SLACK = 1e-6;

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  if (areApart(a.x, b.x, c.x, d.x) || areApart(a.y, b.y, c.y, d.y)) return false;
  return sideOf(a, b, c) * sideOf(a, b, d) <= 0 && sideOf(c, d, a) * sideOf(c, d, b) <= 0;
}

function areApart(a: number, b: number, c: number, d: number): boolean {
  return Math.max(a, b) < Math.min(c, d) - SLACK || Math.max(c, d) < Math.min(a, b) - SLACK;
}

function sideOf(from: Point, to: Point, point: Point): number {
  const area = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return Math.abs(area) < SLACK ? 0 : Math.sign(area);
}
