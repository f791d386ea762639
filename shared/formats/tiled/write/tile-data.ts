import type { CollisionShape } from '../../../autotile/figure.ts';
import type { Sheet, TileData } from '../../../autotile/sheet.ts';
import { tileRef } from '../../../autotile/tile-ref.ts';
import type { Point } from '../../../grid/grid.ts';
import { writeClass, writeFigure } from '../figures.ts';
import type { Json } from '../model.ts';
import { ownCost } from '../own-data.ts';
import { writeProperties } from '../properties.ts';
import { noteOf, unlessEmpty, withRest } from '../rest.ts';
import { idOfTile } from '../tile-ids.ts';

/** The object layer that holds a tile's collision shapes. */
export const PLAIN_COLLISION_GROUP: Json = {
  type: 'objectgroup',
  draworder: 'index',
  name: '',
  x: 0,
  y: 0,
  visible: true,
  opacity: 1,
};

const UNSCALED = { x: 1, y: 1 };

/** A tileset does not belong to one map, so it cannot refer to objects. */
const noObject = (): undefined => undefined;

/** A tile's entry in its tileset. `scale` is from the sheet's pixels to those of the tileset's image. */
export function writeTileData(data: TileData, fields: Json, columns: number, scale: Point = UNSCALED): Json {
  const { collision = [], animation, cost } = data;
  const group = data.tiled?.objectgroup ?? (collision.length > 0 ? PLAIN_COLLISION_GROUP : undefined);
  const { id, ...others } = fields;
  return withRest(
    {
      id,
      ...writeClass(data, data.class),
      ...others,
      properties: unlessEmpty([
        ...writeProperties(data, noObject),
        ...(cost === undefined ? [] : [ownCost.write(cost)]),
      ]),
      objectgroup: group && { ...group, objects: writeShapes(collision, scale) },
      animation: unlessEmpty(
        (animation ?? []).map(({ column, row, duration }) => ({
          tileid: idOfTile(tileRef(column, row), columns),
          duration,
        })),
      ),
    },
    data,
  );
}

function writeShapes(shapes: readonly CollisionShape[], scale: Point): Json[] {
  let lastId = Math.max(0, ...shapes.map(({ tiledId = 0 }) => tiledId));
  const scaled = ({ x, y }: Point): Point => ({ x: x * scale.x, y: y * scale.y });
  return shapes.map((shape) => {
    const size = { width: shape.width * scale.x, height: shape.height * scale.y };
    const figure = {
      ...shape,
      ...scaled(shape),
      ...size,
      ...('points' in shape && { points: shape.points.map(scaled) }),
    };
    const id = noteOf(shape, '$noId') ? undefined : (shape.tiledId ?? ++lastId);
    return writeFigure(figure, { id, class: shape.class, properties: unlessEmpty(writeProperties(shape, noObject)) });
  });
}

/** A sheet's class and properties, and how its tiles are drawn. */
export function writeSheetFields(sheet: Sheet, scale: Point = UNSCALED): Json & { properties: Json[] } {
  const { offset } = sheet;
  return {
    class: sheet.class,
    objectalignment: sheet.objectAlignment,
    tilerendersize: sheet.fitsCell ? 'grid' : undefined,
    fillmode: sheet.keepAspect ? 'preserve-aspect-fit' : undefined,
    tileoffset: offset && { x: Math.round(offset.x * scale.x), y: Math.round(offset.y * scale.y) },
    properties: writeProperties(sheet, noObject),
  };
}
