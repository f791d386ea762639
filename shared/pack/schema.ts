import { z } from 'zod';
import { tilesetSchema } from '../autotile/tileset.ts';
import { limits } from '../limits.ts';
import { propertySchema } from '../properties.ts';
import type { DefinitionType, LevelFormat } from './kind.ts';
import { PACK_VERSION } from './migrations.ts';
import { definitionSchema, imageSchema, markerSchema, uidSchema } from './model.ts';
import { planningSchema } from './planning.ts';
import { playtestsSchema } from './playtests.ts';

export const PACK_FORMAT = 'tilewright-pack';

const rows = z.union([z.array(z.string()), z.record(z.string().regex(/^(0|[1-9]\d*)$/), z.string())]);

/**
 * A level's fields except its planes, in the file's order. The kind's own schema checks the settings. A level or a
 * marker that was written by hand may leave out its uid, and gets one when it is read.
 */
export const levelFieldsSchema = z.strictObject({
  id: z.string().min(1),
  uid: uidSchema.optional(),
  name: z.string(),
  kind: z.string(),
  width: z.int(),
  height: z.int(),
  seed: z.uint32(),
  tags: z.array(z.string()),
  notes: z.string(),
  ...planningSchema.shape,
  properties: z.array(propertySchema),
  ownPictures: z.record(z.string(), z.string().min(1)).optional(),
  settings: z.unknown(),
  markers: z.array(markerSchema.partial({ uid: true })),
});

export const storedLevelSchema = levelFieldsSchema.extend({ planes: z.record(z.string(), rows) });

export const packFieldsSchema = z.strictObject({
  name: z.string(),
  images: z.array(imageSchema),
  tilesets: z.array(tilesetSchema),
  definitions: z.array(definitionSchema),
});

export const storedPackSchema = z.strictObject({
  format: z.literal(PACK_FORMAT),
  version: z.literal(PACK_VERSION),
  ...packFieldsSchema.shape,
  playtests: playtestsSchema.optional(),
  levels: z.array(z.unknown()),
});

export type StoredLevel = z.infer<typeof storedLevelSchema>;

/** The published JSON Schema of a `.tilepack`. */
export function packJsonSchema(kinds: readonly LevelFormat[]): Record<string, unknown> {
  const types = kinds.flatMap(({ definitionTypes = [] }) => definitionTypes);
  const noneOf = (names: string[]): z.ZodString => z.string().meta(names.length > 0 ? { not: { enum: names } } : {});
  const levelOf = ({ name, size, settingsSchema }: LevelFormat): z.ZodType =>
    storedLevelSchema.extend({
      kind: z.literal(name),
      width: z.int().min(size.min.width).max(size.max.width),
      height: z.int().min(size.min.height).max(size.max.height),
      settings: settingsSchema,
    });
  const definitionOf = ({ type, schema }: DefinitionType): z.ZodType =>
    definitionSchema.extend({ type: z.literal(type), data: schema });
  const otherLevel = levelFieldsSchema.loose().extend({ kind: noneOf(kinds.map(({ name }) => name)) });
  const otherDefinition = definitionSchema.extend({ type: noneOf(types.map(({ type }) => type)) });
  const schema = storedPackSchema.extend({
    definitions: z.array(z.union([...types.map(definitionOf), otherDefinition])),
    levels: z.array(z.union([...kinds.map(levelOf), otherLevel])).max(limits.levels),
  });
  return z.toJSONSchema(schema.meta({ title: 'Tilewright pack' }), { io: 'input' });
}
