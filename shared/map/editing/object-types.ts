import { deepEqual } from 'fast-equals';
import type { Point } from '../../grid/grid.ts';
import { cornersOf } from '../../grid/rect.ts';
import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { Definition } from '../../pack/model.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { mapValues, type TypedValue } from '../../properties.ts';
import type { Steps } from '../../steps.ts';
import { isMap } from '../format.ts';
import {
  enumDefinition,
  objectTypeDefinition,
  propertiesOf,
  type Field,
  type ObjectType,
  type ObjectTypeData,
} from '../object-types.ts';
import type { MapObject } from '../objects.ts';
import { changingObjects } from './objects.ts';

export type Enum = Definition<{ values: string[] }>;

/** All of a pack's object types and enums. */
export interface TypeSet {
  types: readonly ObjectType[];
  enums: readonly Enum[];
  /** By enum: what each of its values was called before, or undefined for a new one. */
  formerValues: Readonly<Record<string, readonly (string | undefined)[]>>;
}

export function typeSetOf(context: PackContext): TypeSet {
  const enums = definitionsOf(context, enumDefinition);
  const formerValues = Object.fromEntries(enums.map(({ uid, data }) => [uid, data.values]));
  return { types: definitionsOf(context, objectTypeDefinition), enums, formerValues };
}

/** Replaces the pack's types, and changes every object to match. Returns how many values were dropped. */
export function* applyingTypeSet(edit: PackEdit, next: TypeSet): Steps<number> {
  const before = edit.context;
  const oldTypes = new Map(typeSetOf(before).types.map((type) => [type.uid, type]));
  const newTypes = new Map(next.types.map((type) => [type.uid, type]));
  let lost = 0;
  const update = (object: MapObject): MapObject => {
    const from = oldTypes.get(object.type ?? '');
    if (!from) return object;
    const to = newTypes.get(from.uid);
    if (!to) return withoutType(object, before);
    const properties = object.properties?.flatMap(({ name: own, ...typed }) => {
      const old = from.data.fields.find(({ name }) => name === own);
      const field = to.data.fields.find(({ uid, name }) => (old ? uid === old.uid : name === own));
      if (!old && !field) return { name: own, ...typed };
      const value = field && converted(withRenamedValues(typed, old, next), field);
      if (!value) lost++;
      return field && value ? { name: field.name, ...value } : [];
    });
    const changed = { ...withTypesShape(object, from.data, to.data), ...(properties && { properties }) };
    return deepEqual(changed, object) ? object : changed;
  };
  for (const level of edit.pack.levels.filter(isMap)) yield* changingObjects(edit, level, update);
  const isOurs = ({ type }: Definition): boolean => [objectTypeDefinition.type, enumDefinition.type].includes(type);
  edit.update({ definitions: [...before.definitions.filter((each) => !isOurs(each)), ...next.enums, ...next.types] });
  return lost;
}

/** The object keeps its type's name as its class, and its fields as properties of its own. */
export function withoutType(object: MapObject, context: PackContext): MapObject {
  const { type, ...rest } = object;
  const name = context.definitions.find(({ uid }) => uid === type)?.name;
  const properties = propertiesOf(object, context);
  return { ...rest, ...(name !== undefined && { class: name }), ...(properties.length > 0 && { properties }) };
}

/** An object that has the type's old shape or size gets the new one. One that the designer reshaped stays as it is. */
function withTypesShape(object: MapObject, from: ObjectTypeData, to: ObjectTypeData): MapObject {
  if (object.shape !== from.shape) return object;
  const hasTypesSize = object.width === from.width && object.height === from.height;
  const { width, height } = hasTypesSize || object.width === 0 ? to : object;
  const { points, ...common }: MapObject & { points?: Point[] } = object;
  if (to.shape === 'point') return { ...common, shape: 'point', width: 0, height: 0 };
  if (to.shape === 'rectangle' || to.shape === 'ellipse') return { ...common, shape: to.shape, width, height };
  return {
    ...common,
    shape: to.shape,
    width: 0,
    height: 0,
    points: points ?? cornersOf({ x: 0, y: 0, width, height }),
  };
}

function withRenamedValues(value: TypedValue, field: Field | undefined, { enums, formerValues }: TypeSet): TypedValue {
  const choices = enums.find(({ uid }) => uid === field?.enum);
  if (!choices) return value;
  return mapValues(value, (typed) =>
    typed.type === 'string'
      ? { ...typed, value: choices.data.values[formerValues[choices.uid].indexOf(typed.value)] ?? typed.value }
      : typed,
  );
}

/** The value in the field's type, or undefined if it has no meaning there. */
function converted(value: TypedValue, { initial, item }: Pick<Field, 'initial' | 'item'>): TypedValue | undefined {
  if (initial.type === 'list') {
    const items = (value.type === 'list' ? value.value : [value]).map((each) =>
      item ? converted(each, { initial: item }) : each,
    );
    return items.every((each) => each !== undefined) ? { type: 'list', value: items } : undefined;
  }
  if (value.type === initial.type) return value;
  if (value.type === 'list') return value.value.length === 1 ? converted(value.value[0], { initial }) : undefined;
  if (typeof value.value === 'object') return undefined;
  const text = String(value.value);
  if (initial.type === 'string' || initial.type === 'file') return { type: initial.type, value: text };
  const number = text.trim() === '' ? NaN : Number(value.value);
  if (initial.type === 'float' && Number.isFinite(number)) return { type: 'float', value: number };
  return initial.type === 'int' && Number.isSafeInteger(number) ? { type: 'int', value: number } : undefined;
}
