import { nameLabel } from '../default-names.ts';
import { memoize } from '../memoize.ts';
import { msg, type Localizable } from '../messages.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import type { ObjectReference, TypedValue } from '../properties.ts';
import { isMap } from './format.ts';
import type { ObjectLayer } from './layers.ts';
import { findObject, objectLayersOf } from './level-objects.ts';
import { markerLabels } from './markers.ts';
import { classOf, isMarkerType, isWorldType, propertiesOf, worldTypeLabels } from './object-types.ts';
import type { MapObject } from './objects.ts';
import type { MapLevel } from './settings.ts';

/** A field of an object that refers to another object. */
export interface Link {
  layer: ObjectLayer;
  from: MapObject;
  field: string;
  to: ObjectReference;
}

const linksByLayer = memoize((definitions: PackContext['definitions']) =>
  memoize((layer: ObjectLayer): Link[] =>
    layer.objects
      .filter(({ type, properties }) => type ?? properties)
      .flatMap((from) =>
        propertiesOf(from, { tilesets: [], definitions }).flatMap((property) =>
          valuesIn(property).flatMap(({ type, value }) =>
            type === 'object' && value ? { layer, from, field: property.name, to: value } : [],
          ),
        ),
      ),
  ),
);

export function linksOf(level: MapLevel, { definitions }: PackContext): Link[] {
  return objectLayersOf(level).flatMap(linksByLayer(definitions));
}

/** The value itself, or those inside a list or a class. */
export function valuesIn(typed: TypedValue): TypedValue[] {
  return typed.type === 'list' || typed.type === 'class' ? typed.value.flatMap(valuesIn) : [typed];
}

/** Undefined where the object or its level is gone. `from` is the level that holds the reference. */
export function followReference(
  to: ObjectReference,
  from: Level,
  levels: readonly Level[],
): { level: MapLevel; layer: ObjectLayer; object: MapObject } | undefined {
  const level = to.level === undefined || to.level === from.uid ? from : levels.find(({ uid }) => uid === to.level);
  if (!level || !isMap(level)) return undefined;
  const found = findObject(level, to.object);
  return found && { level, ...found };
}

export const shapeLabels: Readonly<Record<MapObject['shape'], Localizable>> = {
  point: msg('Point'),
  rectangle: msg('Rectangle'),
  ellipse: msg('Ellipse'),
  capsule: msg('Capsule'),
  polygon: msg('Polygon'),
  path: msg('Path'),
  text: msg('Text'),
  tile: msg('Tile'),
};

/** The name to show for an object: its own name, or else its type or its shape. */
export function labelOf(object: MapObject, context: PackContext): Localizable {
  if (object.name) return nameLabel(object.name);
  if (isWorldType(object.type)) return worldTypeLabels[object.type];
  if (isMarkerType(object.type)) return object.class ?? markerLabels[object.type];
  return classOf(object, context) || shapeLabels[object.shape];
}
