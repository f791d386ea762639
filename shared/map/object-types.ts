import { z } from 'zod';
import { findSheet } from '../autotile/sheet-tiles.ts';
import type { TileData } from '../autotile/sheet.ts';
import { tileDataOf } from '../autotile/tile-data.ts';
import { tileRef } from '../autotile/tile-ref.ts';
import { memoize } from '../memoize.ts';
import { english, msg, type Message } from '../messages.ts';
import { definitionsOf, type PackContext } from '../pack/context.ts';
import type { DefinitionType } from '../pack/kind.ts';
import { uidSchema, type Definition } from '../pack/model.ts';
import { inheriting, mapLevelReferences, typedValueSchema, type Property } from '../properties.ts';
import { colorSchema } from '../schemas.ts';
import { markerImage, markerLabels, markerTypes, type MarkerType } from './markers.ts';
import { sheetTileSchema, type MapObject } from './objects.ts';

/** An object holds its own value for a field as a property of the same name. */
const fieldSchema = z.strictObject({
  uid: uidSchema,
  name: z.string().min(1),
  /** The default. Its type is the field's type. */
  initial: typedValueSchema,
  /** For a list: what a new item starts as. Its type is the type of the items. */
  item: typedValueSchema.optional(),
  /** The uid of the enum that its text, or the text of its items, is chosen from. */
  enum: uidSchema.optional(),
});

const objectTypeSchema = z.strictObject({
  /** The shape and size of a new object. */
  shape: z.enum(['point', 'rectangle', 'ellipse', 'polygon', 'path']),
  width: z.number().min(0),
  height: z.number().min(0),
  color: colorSchema,
  /** Shown in the editor, in place of the colour. */
  picture: z.union([z.strictObject({ image: z.string().min(1) }), sheetTileSchema]).optional(),
  /** Units cannot enter its objects. */
  blocking: z.boolean().optional(),
  fields: z.array(fieldSchema),
});

export type Field = z.infer<typeof fieldSchema>;
export type ObjectTypeData = z.infer<typeof objectTypeSchema>;
export type ObjectType = Definition<ObjectTypeData>;

export const objectTypeDefinition: DefinitionType<ObjectTypeData> = {
  type: 'object-type',
  schema: objectTypeSchema,
  references: ({ picture, ...data }, map) => ({
    ...data,
    ...(picture && {
      picture:
        'image' in picture
          ? { image: map('image', picture.image) }
          : { ...picture, tileset: map('tileset', picture.tileset) },
    }),
    fields: data.fields.map((field) => ({
      ...field,
      initial: mapLevelReferences(field.initial, (uid) => map('level', uid)),
      ...(field.enum !== undefined && { enum: map('definition', field.enum) }),
    })),
  }),
};

export const enumDefinition: DefinitionType<{ values: string[] }> = {
  type: 'enum',
  schema: z.strictObject({ values: z.array(z.string()) }),
};

const MARKER_COLORS: Record<MarkerType, string> = {
  start: '#3a9bd5',
  goal: '#e5484d',
  resource: '#e6b422',
  custom: '#9c6ade',
};

/** The types of the markers. Each one's uid is its marker type, and `markerLabels` has the names to show. */
export const builtInObjectTypes: readonly ObjectType[] = markerTypes.map((uid) => ({
  uid,
  type: objectTypeDefinition.type,
  name: english(markerLabels[uid]),
  data: {
    shape: 'point',
    width: 0,
    height: 0,
    color: MARKER_COLORS[uid],
    picture: { image: markerImage(uid) },
    fields: [],
  },
}));

export const worldTypes = ['door', 'key'] as const;

/** The built-in types that join maps. Their objects lie on object layers, so any object can be given one. */
export type WorldType = (typeof worldTypes)[number];

export const worldTypeLabels: Readonly<Record<WorldType, Message>> = { door: msg('Door'), key: msg('Key') };

export const LOCK_IMAGE = 'markers/lock';

export function worldTypeImage(type: WorldType): string {
  return `markers/${type}`;
}

const doorFields = ['to', 'key'].map((name): Field => ({ uid: name, name, initial: { type: 'object', value: null } }));

export const worldObjectTypes: readonly (ObjectType & { uid: WorldType })[] = worldTypes.map((uid) => ({
  uid,
  type: objectTypeDefinition.type,
  name: english(worldTypeLabels[uid]),
  data: {
    ...(uid === 'door'
      ? { shape: 'rectangle', color: '#f08c3a', fields: doorFields }
      : { shape: 'point', color: '#e6b422', fields: [] }),
    width: 0,
    height: 0,
    picture: { image: worldTypeImage(uid) },
  },
}));

export function isMarkerType(uid: string | undefined): uid is MarkerType {
  return markerTypes.some((type) => type === uid);
}

export function isWorldType(uid: string | undefined): uid is WorldType {
  return worldTypes.some((type) => type === uid);
}

export function isBuiltInType(uid: string | undefined): uid is MarkerType | WorldType {
  return isMarkerType(uid) || isWorldType(uid);
}

const typesByUid = memoize((definitions: PackContext['definitions']) => {
  const types = [
    ...builtInObjectTypes,
    ...worldObjectTypes,
    ...definitionsOf({ tilesets: [], definitions }, objectTypeDefinition),
  ];
  return new Map(types.map((type) => [type.uid, type]));
});

/** Undefined for an object without a type, and where the pack has lost its type. */
export function objectTypeOf({ type }: MapObject, { definitions }: PackContext): ObjectType | undefined {
  return type === undefined ? undefined : typesByUid(definitions).get(type);
}

/** What games know an object as: its type's name, its own class, or its tile's. Empty if it has none. */
export function classOf(object: MapObject, context: PackContext): string {
  if (isBuiltInType(object.type)) return object.type;
  return objectTypeOf(object, context)?.name ?? (object.class || dataOfTile(object, context)?.class) ?? '';
}

/** Its type's fields with their defaults, then its own properties over and after those. */
export function propertiesOf(object: MapObject, context: PackContext): Property[] {
  const fields = objectTypeOf(object, context)?.data.fields ?? [];
  return inheriting(
    fields.map(({ name, initial }) => ({ name, ...initial })),
    object.properties,
  );
}

function dataOfTile(object: MapObject, { tilesets }: PackContext): TileData | undefined {
  if (object.shape !== 'tile') return undefined;
  const sheet = findSheet(tilesets, object.tile.tileset);
  return sheet && tileDataOf(sheet, tileRef(object.tile.column, object.tile.row));
}
