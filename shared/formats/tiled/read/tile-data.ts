import type { TileData } from '../../../autotile/sheet.ts';
import { columnOf, rowOf } from '../../../autotile/tile-ref.ts';
import { readClass, readFigure } from '../figures.ts';
import type { TiledTile } from '../model.ts';
import { ownCost } from '../own-data.ts';
import { readProperties } from '../properties.ts';
import { defined, kept, unlessEmpty, without } from '../rest.ts';
import { tileOfId } from '../tile-ids.ts';
import { PLAIN_COLLISION_GROUP } from '../write/tile-data.ts';

const HANDLED = ['id', 'probability', 'terrain', 'animation', 'objectgroup', 'properties'];

/** `picture` is the tile's own, in a collection. */
export function readTileData(tile: TiledTile, columns: number, picture?: TileData['picture']): TileData {
  const { properties, notes } = readProperties(tile.properties);
  const named = readClass(tile);
  const { objects = [], ...group } = tile.objectgroup ?? {};
  const collision = objects.map((object, index) => {
    // Shapes that are numbered in their order get the same numbers again.
    const id = objects.every((each, at) => each.id === at + 1) ? undefined : objects[index].id;
    return readFigure({ ...object, id }, [], { $noId: !object.id || undefined });
  });
  const isPlain = Object.entries(group).every(([key, value]) => PLAIN_COLLISION_GROUP[key] === value);
  const isImplied = !tile.objectgroup || (isPlain && 'draworder' in group && objects.length > 0);
  const rest = without(tile, [...HANDLED, ...named.keys, ...(picture ? ['image', 'transparentcolor'] : [])]);
  return defined({
    picture,
    collision: unlessEmpty(collision),
    cost: ownCost.read(tile.properties),
    animation: unlessEmpty(
      (tile.animation ?? []).map(({ tileid, duration }) => {
        const frame = tileOfId(tileid, columns);
        return { column: columnOf(frame), row: rowOf(frame), duration };
      }),
    ),
    class: named.class,
    properties,
    ...kept({ ...rest, objectgroup: isImplied ? undefined : group }, { ...notes, ...named.notes }),
  });
}
