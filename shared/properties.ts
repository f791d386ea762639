import { z } from 'zod';
import { colorWithAlphaSchema, pointSchema } from './schemas.ts';

/** An object, by its uid. Without `level`, it is in the same level as whatever holds the reference. */
export interface ObjectReference {
  level?: string;
  object: string;
}

/** A value with its type. `typeName` names the enum or the class that it belongs to. */
export type TypedValue =
  | { type: 'string'; value: string; typeName?: string }
  | { type: 'int'; value: number; typeName?: string }
  | { type: 'float'; value: number }
  | { type: 'bool'; value: boolean }
  /** `#rrggbb`, `#rrggbbaa`, or empty for no colour. */
  | { type: 'color'; value: string }
  /** A path, as it was typed. */
  | { type: 'file'; value: string }
  /** In the same pixels as the positions of objects. */
  | { type: 'point'; value: { x: number; y: number } | null }
  | { type: 'object'; value: ObjectReference | null }
  | { type: 'list'; value: TypedValue[] }
  | { type: 'class'; value: Property[]; typeName?: string };

export type Property = TypedValue & { name: string };

const typeName = z.string().optional();
const referenceSchema = z.strictObject({ level: z.string().min(1).optional(), object: z.string().min(1) });

function typedSchema<Value extends TypedValue>(fields: z.ZodRawShape): z.ZodType<Value> {
  const typed = <Type extends string>(type: Type, value: z.ZodType, more: z.ZodRawShape = {}) =>
    z.strictObject({ ...fields, type: z.literal(type), value, ...more });
  return z.discriminatedUnion('type', [
    typed('string', z.string(), { typeName }),
    typed('int', z.int(), { typeName }),
    typed('float', z.number()),
    typed('bool', z.boolean()),
    typed('color', colorWithAlphaSchema.or(z.literal(''))),
    typed('file', z.string()),
    typed('point', pointSchema.nullable()),
    typed('object', referenceSchema.nullable()),
    typed('list', z.array(z.lazy(() => typedValueSchema))),
    typed('class', z.array(z.lazy(() => propertySchema)), { typeName }),
  ]) as unknown as z.ZodType<Value>;
}

export const typedValueSchema: z.ZodType<TypedValue> = typedSchema({});
export const propertySchema: z.ZodType<Property> = typedSchema({ name: z.string() });

/** What nearly every part of a map may have. Copy such a part with a spread, so that `tiled` stays with it. */
export const annotationFields = {
  /** Free text, which games read. */
  class: z.string().optional(),
  properties: z.array(propertySchema).optional(),
  /** Fields from its Tiled file that the model has no place for. Only the Tiled format reads them. */
  tiled: z.record(z.string(), z.unknown()).optional(),
};

/** A copy with `change` applied to the value, or to every value inside a list or a class. */
export function mapValues<Value extends TypedValue>(typed: Value, change: (inner: TypedValue) => TypedValue): Value {
  if (typed.type !== 'list' && typed.type !== 'class') return { ...typed, ...change(typed) };
  return { ...typed, value: typed.value.map((inner) => mapValues(inner, change)) };
}

/** A copy with each reference to an object passed through `change`. */
export function mapObjectReferences<Value extends TypedValue>(
  typed: Value,
  change: (reference: ObjectReference) => ObjectReference,
): Value {
  return mapValues(typed, (inner) =>
    inner.type === 'object' && inner.value ? { ...inner, value: change(inner.value) } : inner,
  );
}

/** A copy with the uid of each level that it names passed through `change`. */
export function mapLevelReferences<Value extends TypedValue>(typed: Value, change: (uid: string) => string): Value {
  return mapObjectReferences(typed, (to) => (to.level === undefined ? to : { ...to, level: change(to.level) }));
}

/** The inherited properties, overridden by those in `own` with the same name, followed by the rest of `own`. */
export function inheriting(inherited: readonly Property[] = [], own: readonly Property[] = []): Property[] {
  return [...new Map([...inherited, ...own].map((property) => [property.name, property])).values()];
}
