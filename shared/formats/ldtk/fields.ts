import { z } from 'zod';
import { within } from '../../errors.ts';
import type { Point } from '../../grid/grid.ts';
import { validate } from '../../json.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { ObjectReference, Property, TypedValue } from '../../properties.ts';
import type { FieldDef, LdtkField } from './schema.ts';

/** What a value needs to know of the place where it is. */
export interface FieldContext {
  /** The middle of one of the layer's cells, in pixels. */
  pointOf: (column: number, row: number) => Point;
  referenceTo: (level: string, entity: string) => ObjectReference;
  sheetOf: (tilesetUid: number) => string;
  notes: Localizable[];
}

const pointSchema = z.object({ cx: z.number(), cy: z.number() });
const referenceSchema = z.object({ levelIid: z.string().min(1), entityIid: z.string().min(1) });
const tileSchema = z.object({ tilesetUid: z.int(), x: z.int(), y: z.int(), w: z.int(), h: z.int() });
const colorSchema = z.string().regex(/^#[0-9a-f]{6}$/i);

const EMPTY: Readonly<Partial<Record<string, TypedValue>>> = {
  Int: { type: 'int', value: 0 },
  Float: { type: 'float', value: 0 },
  Bool: { type: 'bool', value: false },
  Color: { type: 'color', value: '' },
  FilePath: { type: 'file', value: '' },
  Point: { type: 'point', value: null },
  EntityRef: { type: 'object', value: null },
  Tile: { type: 'class', value: [] },
};

/** The type of the items, for a type such as `Array<Int>`. */
export function itemTypeOf(type: string): string | undefined {
  return /^Array<(.+)>$/.exec(type)?.[1];
}

export function enumNameOf(type: string): string | undefined {
  return /^(?:Local|Extern)Enum\.(.+)$/.exec(type)?.[1];
}

function emptyValue(type: string): TypedValue {
  const typeName = enumNameOf(type);
  return (Object.hasOwn(EMPTY, type) && EMPTY[type]) || { type: 'string', value: '', ...(typeName && { typeName }) };
}

/** The default of a field, or of each item of a list. */
export function defaultOf({ __type: type, defaultOverride }: FieldDef): TypedValue {
  const empty = emptyValue(itemTypeOf(type) ?? type);
  const given = defaultOverride?.params.at(0);
  if (empty.type === 'color' && typeof given === 'number')
    return { type: 'color', value: `#${(given & 0xffffff).toString(16).padStart(6, '0')}` };
  const fits = typeof empty.value !== 'object' && typeof given === typeof empty.value;
  return fits ? ({ ...empty, value: given } as TypedValue) : empty;
}

export function readFields(fields: readonly LdtkField[], context: FieldContext): Property[] {
  return fields.map(({ __identifier: name, __type: type, __value: value }) =>
    within(msg('field {name}', { name }), () => ({ name, ...readValue(name, type, value ?? null, context) })),
  );
}

function readValue(name: string, type: string, value: unknown, context: FieldContext): TypedValue {
  const itemType = itemTypeOf(type);
  if (itemType !== undefined) {
    const items = validate(z.array(z.unknown()), value ?? []);
    return { type: 'list', value: items.map((item) => readValue(name, itemType, item, context)) };
  }
  const empty = emptyValue(type);
  if (value === null) {
    if (empty.value === 0) context.notes.push(msg('The number field {name} is 0 where it had no value.', { name }));
    return empty;
  }
  switch (empty.type) {
    case 'int':
      return { ...empty, value: validate(z.int(), value) };
    case 'float':
      return { ...empty, value: validate(z.number(), value) };
    case 'bool':
      return { ...empty, value: validate(z.boolean(), value) };
    case 'color':
      return { ...empty, value: validate(colorSchema, value).toLowerCase() };
    case 'point': {
      const { cx, cy } = validate(pointSchema, value);
      return { ...empty, value: context.pointOf(cx, cy) };
    }
    case 'object': {
      const { levelIid, entityIid } = validate(referenceSchema, value);
      return { ...empty, value: context.referenceTo(levelIid, entityIid) };
    }
    case 'class': {
      const { tilesetUid, x, y, w: width, h: height } = validate(tileSchema, value);
      const area = Object.entries({ x, y, width, height }).map(([key, pixels]): Property => ({
        name: key,
        type: 'int',
        value: pixels,
      }));
      return { ...empty, value: [{ name: 'tileset', type: 'string', value: context.sheetOf(tilesetUid) }, ...area] };
    }
    default:
      // A type of a later LDtk is kept as text.
      return { ...empty, value: typeof value === 'string' ? value : JSON.stringify(value) } as TypedValue;
  }
}
