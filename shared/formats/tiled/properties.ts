import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import type { ObjectReference, Property, TypedValue } from '../../properties.ts';
import { pointSchema } from '../../schemas.ts';
import { readColor, writeColor } from './colors.ts';
import { propertySchema, type Json, type TiledProperty } from './model.ts';
import { OWN_PREFIX, ownTypes } from './own-data.ts';
import { defined, noteOf, unlessEmpty, type Notes } from './rest.ts';

// Tiled has no points and no references to other maps, and it has lists only since 1.12. Those are written as text, and
// their exact form goes into a property of our own.

const TILED_UID = /^tiled-(\d+)$/;
const FAR_REFERENCE = /^(.+)#(\d+)$/;

/** The uid of the object with this id in Tiled. Importing the map again gives the same one. */
export function uidOfNumber(id: number): string {
  return `tiled-${id}`;
}

/** The inverse of `uidOfNumber`. Undefined for an object that was made here. */
export function numberOfUid(uid: string): number | undefined {
  const digits = TILED_UID.exec(uid)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** An object's id in its own map, or for one in another map a text such as `cave#12`. Undefined if it is gone. */
export type ReferenceWriter = (reference: ObjectReference) => number | string | undefined;

const propertiesSchema = z.array(propertySchema);
const farReferenceSchema = z.object({ level: z.string().min(1), object: z.string().min(1) });

/** A part's properties, and the note that lets them be written back as they were. */
export function readProperties(all: readonly TiledProperty[]): { properties?: Property[]; notes: Notes } {
  if (all.length === 0) return { notes: {} };
  const exact = ownTypes.read(all) ?? [];
  const listed = all.filter(({ name }) => !name.startsWith(OWN_PREFIX));
  const properties = listed.map((property) => readProperty(restored(property, exact)));
  const unusual = listed.filter(
    (property, index) =>
      !exact.some(({ name }) => name === property.name) && !deepEqual(plain(exactForm(properties[index])), property),
  );
  return { properties: unlessEmpty(properties), notes: { $properties: unlessEmpty(unusual) } };
}

function restored(property: TiledProperty, exact: readonly TiledProperty[]): TiledProperty {
  const known = exact.find(({ name }) => name === property.name);
  if (!known) return property;
  if (deepEqual(plain(known).value, property.value)) return known;
  // It was edited as text.
  const { name, value: text } = property;
  if (known.type === 'object' && FAR_REFERENCE.test(String(text))) return { name, ...editedReference(text) };
  try {
    const value: unknown = JSON.parse(String(text));
    if (!Array.isArray(value)) return { name, type: known.type, value };
    const type = propertiesSchema.safeParse(known.value).data?.at(0)?.type;
    return {
      name,
      type: known.type,
      value: value.map((each: unknown) => (type === 'object' ? editedReference(each) : { type, value: each })),
    };
  } catch {
    return property;
  }
}

/** Only the pack knows the uids, so a level's id stands in for its uid until `recognizeMap` replaces it. */
function editedReference(value: unknown): Json {
  return { type: 'object', value: parseFarReference(value) ?? value };
}

/** A text such as `cave#12`. The result's `level` is a level's id. */
export function parseFarReference(text: unknown): ObjectReference | undefined {
  const [, level, id] = FAR_REFERENCE.exec(String(text)) ?? ([] as undefined[]);
  return level === undefined ? undefined : { level, object: uidOfNumber(Number(id)) };
}

function readProperty(property: TiledProperty): Property {
  return { name: property.name, ...readValue(property) };
}

/** A value of an unknown type, or one that does not fit its type, gets the type that its text suggests. */
function readValue({ type, propertytype, value, $members }: Omit<TiledProperty, 'name'>): TypedValue {
  const named = typeof propertytype === 'string' && propertytype ? { typeName: propertytype } : {};
  if (typeof value === 'boolean') return { type: 'bool', value };
  if (typeof value === 'number') {
    if (type === 'object' && Number.isInteger(value)) {
      return { type, value: value > 0 ? { object: uidOfNumber(value) } : null };
    }
    return type !== 'float' && Number.isSafeInteger(value)
      ? { type: 'int', value, ...named }
      : { type: 'float', value };
  }
  if (typeof value === 'string') {
    if (type === 'file') return { type, value };
    const color = value && readColor(value);
    return type === 'color' && color !== undefined ? { type, value: color } : { type: 'string', value, ...named };
  }
  if (Array.isArray(value)) {
    const items = propertiesSchema.safeParse(value).data ?? value.map((each: unknown) => ({ value: each }));
    return { type: 'list', value: items.map(readValue) };
  }
  if (type === 'point') return { type, value: pointSchema.safeParse(value).data ?? null };
  if (type === 'object') return { type, value: farReferenceSchema.safeParse(value).data ?? null };
  if (typeof value !== 'object' || value === null) return { type: 'string', value: '' };
  // Only XML gives the types of a class's members.
  const untyped = Object.entries<unknown>({ ...value }).map(([name, inner]) => ({ name, value: inner }));
  return { type: 'class', value: (propertiesSchema.safeParse($members).data ?? untyped).map(readProperty), ...named };
}

/** What is written for a part's properties. `properties` are the part's own, unless others are given. */
export function writeProperties(
  part: { properties?: readonly Property[]; tiled?: Json },
  writeReference: ReferenceWriter,
): TiledProperty[] {
  const originals = noteOf(part, '$properties') ?? [];
  const exact: TiledProperty[] = [];
  const written = (part.properties ?? [])
    .filter(({ name }) => !name.startsWith(OWN_PREFIX))
    .map((property) => {
      const original = originals.find(({ name }) => name === property.name);
      if (original && deepEqual(readProperty(original), property)) return original;
      const form = exactForm(property, writeReference);
      const result = plain(form, original !== undefined && hasList(readProperty(original)));
      if (!deepEqual(result, form)) exact.push(form);
      return result;
    });
  return exact.length > 0 ? [...written, ownTypes.write(exact)] : written;
}

function hasList(typed: TypedValue): boolean {
  return typed.type === 'list' || (typed.type === 'class' && typed.value.some(hasList));
}

function exactForm(property: Property, writeReference?: ReferenceWriter): TiledProperty {
  return { name: property.name, ...exactValue(property, writeReference) };
}

function exactValue(typed: TypedValue, writeReference?: ReferenceWriter): Json {
  const head = defined({ type: typed.type, propertytype: 'typeName' in typed ? typed.typeName : undefined });
  if (typed.type === 'color') {
    return { ...head, value: typed.value && writeColor(typed.value.padEnd('#rrggbbaa'.length, 'f')) };
  }
  if (typed.type === 'list') return { ...head, value: typed.value.map((item) => exactValue(item, writeReference)) };
  if (typed.type === 'class')
    return withMembers(
      head,
      typed.value.map((member) => exactForm(member, writeReference)),
    );
  if (typed.type !== 'object') return { ...head, value: typed.value };
  if (!typed.value) return { ...head, value: 0 };
  // As in Tiled, a reference to an object that is gone keeps that object's id.
  const target = writeReference?.(typed.value) ?? numberOfUid(typed.value.object) ?? 0;
  return { ...head, value: typeof target === 'number' ? target : { ...typed.value, text: target } };
}

function withMembers<Head extends Json>(head: Head, members: readonly TiledProperty[]): Head {
  return { ...head, value: Object.fromEntries(members.map(({ name, value }) => [name, value])), $members: members };
}

/** Converts a value to one of the types that Tiled has. */
function plain(form: TiledProperty, hasLists = false): TiledProperty {
  const { name, type, value } = form;
  const inner = (list: unknown): TiledProperty[] => (Array.isArray(list) ? (list as TiledProperty[]) : []);
  if (type === 'class')
    return withMembers(
      form,
      inner(form.$members).map((member) => plain(member, hasLists)),
    );
  if (type === 'list' && hasLists) return { ...form, value: inner(value).map((item) => defined(plain(item, true))) };
  if (type === 'list' || type === 'point') return { name, type: 'string', value: JSON.stringify(bareValue(form)) };
  return type === 'object' && typeof value === 'object' ? { name, type: 'string', value: bareValue(form) } : form;
}

function bareValue({ type, value }: TiledProperty): unknown {
  if (type === 'list' && Array.isArray(value)) return (value as TiledProperty[]).map(bareValue);
  return type === 'object' && typeof value === 'object' ? (value as Json | null)?.text : value;
}
