import { z } from 'zod';
import { tilesetSchema } from '../autotile/tileset.ts';
import { limits } from '../limits.ts';
import type { LevelFormat } from '../puzzles/contract.ts';
import { kinds } from '../puzzles/registry.ts';
import { imageSchema, markerSchema, propertySchema } from './model.ts';

export const PACK_FORMAT = 'tilewright-pack';
export const PACK_VERSION = 1;

const rows = z.union([z.array(z.string()), z.record(z.string().regex(/^(0|[1-9]\d*)$/), z.string())]);

/** A level's fields but its planes, in the file's order. The kind's own schema checks the settings. */
export const levelFieldsSchema = z.strictObject({
  id: z.string().min(1),
  name: z.string(),
  kind: z.string(),
  width: z.int(),
  height: z.int(),
  seed: z.uint32(),
  tags: z.array(z.string()),
  notes: z.string(),
  properties: z.array(propertySchema),
  settings: z.unknown(),
  markers: z.array(markerSchema),
});

export const storedLevelSchema = levelFieldsSchema.extend({ planes: z.record(z.string(), rows) });

export const packFieldsSchema = z.strictObject({
  name: z.string(),
  images: z.array(imageSchema),
  tilesets: z.array(tilesetSchema),
});

export const storedPackSchema = z.strictObject({
  format: z.literal(PACK_FORMAT),
  version: z.literal(PACK_VERSION),
  ...packFieldsSchema.shape,
  levels: z.array(z.unknown()),
});

export type StoredLevel = z.infer<typeof storedLevelSchema>;

/** The published JSON Schema of a `.tilepack`. */
export function packJsonSchema(): Record<string, unknown> {
  const levelOf = ({ name, size, settingsSchema }: LevelFormat): z.ZodType =>
    storedLevelSchema.extend({
      kind: z.literal(name),
      width: z.int().min(size.min.width).max(size.max.width),
      height: z.int().min(size.min.height).max(size.max.height),
      settings: settingsSchema,
    });
  const schema = storedPackSchema.extend({ levels: z.array(z.union(kinds.map(levelOf))).max(limits.levels) });
  return z.toJSONSchema(schema.meta({ title: 'Tilewright pack' }), { io: 'input' });
}
