import { z } from 'zod';
import { isInside, type Point, type Rect } from '../../../grid/grid.ts';
import { validate } from '../../../json.ts';
import { markerTypes } from '../../../map/markers.ts';
import { inSeries } from '../../../message-lists.ts';
import { msg, type Localizable } from '../../../messages.ts';
import type { NewMarker } from '../../../pack/model.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { objectSchema, type TiledLayer, type TiledMap, type TiledObject } from '../model.ts';
import { readLinked } from './files.ts';
import { positionOf } from './geometry.ts';
import { readProperties } from './properties.ts';

const templateSchema = z.object({ object: objectSchema });

/** Each object becomes a marker on the cell under its middle. `area` is where the level lies on the map. */
export function readMarkers(
  layers: readonly TiledLayer[],
  map: TiledMap,
  area: Rect,
  source: ImportSource,
  notes: Localizable[],
): NewMarker[] {
  const withTemplate = templateApplier(source);
  return layers.flatMap((layer) => {
    const objects = layer.objects.map(withTemplate);
    const markers = objects
      .map((object): NewMarker => {
        const middle = middleOf(object);
        const { x, y } = positionOf({ x: middle.x + layer.offsetx, y: middle.y + layer.offsety }, map);
        return {
          type: markerType(object),
          name: object.name ?? '',
          x: Math.floor(x) - area.x,
          y: Math.floor(y) - area.y,
          properties: readProperties(object.properties, notes),
        };
      })
      .filter(({ x, y }) => isInside(area, x, y));
    const shaped = objects.filter(hasShape).length;
    const leftOut = [
      shaped > 0
        ? [
            msg('the shapes and pictures of {n, plural, one {# object} other {# objects}}, as a marker is a point', {
              n: shaped,
            }),
          ]
        : [],
      markers.length < objects.length
        ? [
            msg('{n, plural, one {# object} other {# objects}} outside the level', {
              n: objects.length - markers.length,
            }),
          ]
        : [],
    ].flat();
    if (leftOut.length > 0)
      notes.push(msg('Left out of the layer "{name}": {leftOut}.', { name: layer.name, leftOut: inSeries(leftOut) }));
    return markers;
  });
}

function templateApplier(source: ImportSource): (object: TiledObject) => TiledObject {
  const templates = new Map<string, TiledObject>();
  return (object) => {
    if (!object.template) return object;
    const template =
      templates.get(object.template) ??
      readLinked(source, object.template, (json) => validate(templateSchema, json).object);
    templates.set(object.template, template);
    const inherited = template.properties.filter(({ name }) => !object.properties.some((own) => own.name === name));
    return { ...template, ...object, properties: [...inherited, ...object.properties] };
  };
}

function markerType(object: TiledObject): string {
  const type = object.type || object.class || 'custom';
  return markerTypes.find((known) => known === type.toLowerCase()) ?? type;
}

function hasShape({ width, height, gid, polygon, polyline, text }: TiledObject): boolean {
  return [width, height, gid, polygon, polyline, text].some(Boolean);
}

/** An object turns about its x, y, which is its bottom left if it is a tile and otherwise its top left. */
function middleOf({ x, y, width = 0, height = 0, rotation = 0, gid }: TiledObject): Point {
  const across = width / 2;
  const down = gid ? -height / 2 : height / 2;
  const angle = (rotation * Math.PI) / 180;
  return {
    x: x + across * Math.cos(angle) - down * Math.sin(angle),
    y: y + across * Math.sin(angle) + down * Math.cos(angle),
  };
}
