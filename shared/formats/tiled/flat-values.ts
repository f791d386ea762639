import { isMap } from '../../map/format.ts';
import { allMarkers, findObject } from '../../map/level-objects.ts';
import { typeOf } from '../../map/markers.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level, Marker } from '../../pack/model.ts';
import { inheriting, type Property } from '../../properties.ts';
import { writeColor } from './colors.ts';
import { numberOfUid } from './properties.ts';
import { noteOf } from './rest.ts';

// For the library and the JSON export, Tiled's objects and properties are flattened to markers and five simple types.
// The map keeps the exact values.

/** A level's markers and, on a map, its objects after them. */
export function flatMarkers(level: Level, context: PackContext): readonly Marker[] {
  if (!isMap(level)) return level.markers;
  return allMarkers(level, context).map((marker, index) => {
    const object = index < level.markers.length ? undefined : findObject(level, marker.uid)?.object;
    if (!object || object.type !== undefined || numberOfUid(object.uid) === undefined) return marker;
    return { ...marker, type: object.class ? marker.type : typeOf(marker), properties: flatten(marker.properties) };
  });
}

export function flatLevelProperties(level: Level): readonly Property[] {
  return isMap(level) && noteOf(level.settings, '$syntax') ? flatten(level.properties) : level.properties;
}

function flatten(properties: readonly Property[]): Property[] {
  return inheriting(properties.flatMap(flatProperty));
}

/** Files and enums become text, references their ids, and a class one property for each member. Lists are left out. */
function flatProperty(property: Property): Property[] {
  const { name, type, value } = property;
  switch (type) {
    case 'string':
    case 'file':
      return [{ name, type: 'string', value }];
    case 'int':
      return [{ name, type, value }];
    case 'color':
      return [{ name, type: value ? type : 'string', value: value.slice(0, '#rrggbb'.length) }];
    case 'object': {
      const id = value ? (value.level === undefined ? numberOfUid(value.object) : undefined) : 0;
      return [id === undefined ? property : { name, type: 'int', value: id }];
    }
    case 'class':
      return value.flatMap((member) => flatProperty({ ...untyped(member), name: `${name}.${member.name}` }));
    case 'list':
      return [];
    default:
      return [property];
  }
}

/** Tiled's JSON gives no types for the members of a class. */
function untyped(member: Property): Property {
  if (member.type === 'float' && Number.isSafeInteger(member.value)) return { ...member, type: 'int' };
  if (member.type !== 'color') return member;
  const text = member.value && writeColor(member.value.padEnd('#rrggbbaa'.length, 'f'));
  return { ...member, type: 'string', value: text ?? '' };
}
