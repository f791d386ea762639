import { deepEqual } from 'fast-equals';
import type { CollisionShape } from '../../autotile/figure.ts';
import type { Sheet } from '../../autotile/sheet.ts';
import { tilesWithData } from '../../autotile/tile-data.ts';
import { columnOf, rowOf } from '../../autotile/tile-ref.ts';
import { placedLayers } from '../../map/layer-tree.ts';
import { isCellLayer, type MapLayer } from '../../map/layers.ts';
import { classOf, enumDefinition, objectTypeDefinition, propertiesOf } from '../../map/object-types.ts';
import type { MapObject } from '../../map/objects.ts';
import type { MapLevel } from '../../map/settings.ts';
import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { PackContent } from '../../pack/model.ts';
import { flatLevelProperties } from '../tiled/flat-values.ts';
import type { PropertyWriter } from './properties.ts';

/** What a map holds beside its tiles and its markers. Undefined for a map that has nothing else. */
export function describeMap(level: MapLevel, context: PackContext, write: PropertyWriter): object | undefined {
  const { settings, properties } = level;
  const { grid, renderOrder, parallaxOrigin, origin } = settings;
  const layers = placedLayers(settings).map(({ layer }) => layer);
  const hasMore =
    !deepEqual(properties, flatLevelProperties(level)) ||
    layers.some((layer) => !isCellLayer(layer) || layer.class || layer.properties);
  if (!hasMore && !grid && !renderOrder && !parallaxOrigin && !origin && !settings.class) return undefined;
  return {
    ...(grid ?? { orientation: 'orthogonal' }),
    renderOrder: renderOrder ?? 'right-down',
    ...{ parallaxOrigin, origin: origin && { x: origin.x, y: origin.y }, class: settings.class },
    properties: write(properties),
    layers: layers.map((layer) => describeLayer(layer, context, write)),
  };
}

function describeLayer(layer: MapLayer, context: PackContext, write: PropertyWriter): object {
  const { id, name, type, group, visible, opacity, offset, parallax, tint } = layer;
  return {
    ...{ id, name, type, group, class: layer.class, visible, opacity, offset, parallax, tint },
    properties: write(layer.properties),
    objects:
      layer.type === 'objects' ? layer.objects.map((object) => describeObject(object, context, write)) : undefined,
  };
}

function describeObject(object: MapObject, context: PackContext, write: PropertyWriter): object {
  return {
    uid: object.uid,
    ...describeFigure(object, write),
    class: classOf(object, context),
    opacity: object.opacity,
    ...(object.shape === 'text' && { text: object.text, style: object.style }),
    ...(object.shape === 'tile' && {
      tile: object.tile,
      align: object.align,
      flipX: object.flipX,
      flipY: object.flipY,
    }),
    properties: write(propertiesOf(object, context)),
  };
}

function describeFigure(figure: MapObject | CollisionShape, write: PropertyWriter): object {
  const { tiledId, name, shape, x, y, width, height, rotation, hidden = false } = figure;
  return {
    ...{ tiledId, name, class: figure.class ?? '', shape, x, y, width, height, rotation, visible: !hidden },
    points: 'points' in figure ? figure.points : undefined,
    properties: write(figure.properties),
  };
}

/** The tile data and the object types that the exported levels use. Each is left out where there is none. */
export function describeMapContent(used: PackContent, write: PropertyWriter): object {
  const sheets = used.tilesets
    .filter((tileset) => tileset.type === 'sheet')
    .filter((sheet) => sheet.tiles ?? sheet.class ?? sheet.properties);
  const enums = definitionsOf(used, enumDefinition);
  const types = definitionsOf(used, objectTypeDefinition).map(({ name, data }) => ({
    ...{ name, shape: data.shape, color: data.color, blocking: data.blocking ?? false },
    fields: data.fields.map((field) => ({
      name: field.name,
      type: field.initial.type,
      itemType: field.item?.type,
      values: enums.find(({ uid }) => uid === field.enum)?.data.values,
      default: write([{ name: 'value', ...field.initial }]).value,
    })),
  }));
  return {
    tilesets:
      sheets.length > 0
        ? Object.fromEntries(sheets.map((sheet) => [sheet.id, describeSheet(sheet, write)]))
        : undefined,
    objectTypes: types.length > 0 ? types : undefined,
  };
}

function describeSheet(sheet: Sheet, write: PropertyWriter): object {
  const { name, tileWidth, tileHeight } = sheet;
  const tiles = tilesWithData(sheet).map(({ tile, data }) => ({
    ...{ column: columnOf(tile), row: rowOf(tile), class: data.class, cost: data.cost },
    properties: write(data.properties),
    collision: data.collision?.map((shape) => describeFigure(shape, write)),
    animation: data.animation,
  }));
  return { name, class: sheet.class, tileWidth, tileHeight, properties: write(sheet.properties), tiles };
}
