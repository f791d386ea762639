import { z } from 'zod';
import { classicSheet } from '../../autotile/classic-sheet.ts';
import { houseSheet } from '../../autotile/house-sheet.ts';
import { NO_TERRAIN, sheetSchema, type Sheet } from '../../autotile/sheet.ts';
import { within } from '../../errors.ts';
import { parseJsonText, validate } from '../../json.ts';
import { cellLayerSchema } from '../../map/layers.ts';
import { msg } from '../../messages.ts';
import { definitionSchema } from '../../pack/model.ts';
import { storedLevelSchema } from '../../pack/schema.ts';
import { hash } from '../../random.ts';
import { costSchema } from '../../schemas.ts';
import { encodeText } from '../../text.ts';
import { propertySchema, type TiledProperty, type TiledWangSet } from './model.ts';

// Data that Tiled has no field for is stored in custom properties, so that importing an export gives the same level.

export const OWN_PREFIX = 'tilewright:';

/** Properties that hold plain text. */
export const NAME_PROPERTY = `${OWN_PREFIX}name`;
export const NOTES_PROPERTY = `${OWN_PREFIX}notes`;

/** The layer that holds the markers. */
export const MARKERS = { name: 'Markers' };

/** A property that holds JSON. */
export interface OwnData<Value> {
  write(value: Value): TiledProperty;
  read(properties: readonly TiledProperty[]): Value | undefined;
}

export function ownData<Value>(key: string, schema: z.ZodType<Value>): OwnData<Value> {
  const name = OWN_PREFIX + key;
  return {
    write: (value) => ({ name, type: 'string', value: JSON.stringify(value) }),
    read(properties) {
      const text = textProperty(properties, name);
      if (text === undefined) return undefined;
      return within(msg('the property {name}', { name }), () => validate(schema, parseJsonText(text)));
    },
  };
}

export function textProperty(properties: readonly TiledProperty[], name: string): string | undefined {
  const value = properties.find((property) => property.name === name)?.value;
  return typeof value === 'string' ? value : undefined;
}

/** On every map. */
export const ownLevel = ownData(
  'level',
  storedLevelSchema.pick({ id: true, kind: true, width: true, height: true, seed: true }),
);

export const ownTags = ownData('tags', z.array(z.string()));

/**
 * On a board's map, whose tile layers are only a picture of the board. Their checksums show whether they were edited.
 */
export const ownBoard = ownData(
  'board',
  storedLevelSchema
    .pick({ settings: true, planes: true })
    .extend({ layers: z.array(z.object({ name: z.string(), checksum: z.uint32() })) }),
);

/** On a map, if the level uses any of the pack's definitions. */
export const ownDefinitions = ownData('definitions', z.array(definitionSchema));

/** On a terrain layer. Its planes are base64 of zlib, and are left out where the tiles alone give them back. */
export const ownLayer = ownData(
  'layer',
  z.object({
    settings: cellLayerSchema,
    planes: z.array(z.string().nullable()).optional(),
    /** On a rule layer: the `tileMark` of each cell as it was written, which tells what was edited since. */
    written: z.string().optional(),
  }),
);

const OTHER_SHEET = 1 << 27;

/**
 * Identifies a layer's tile, whichever gid its tileset starts at. `gid` counts as if the tileset were the map's first.
 */
export function tileMark(gid: number, isOfOwnSheet: boolean): number {
  return (isOfOwnSheet ? gid : gid | OTHER_SHEET) >>> 0;
}

/** On a layer of any type: how it is walked on. A layer with `ownLayer` has only `overUnit` here. */
export const ownRules = ownData(
  'rules',
  z
    .object({
      overUnit: z.boolean(),
      blocking: z.boolean(),
      walkway: costSchema,
      costs: z.array(costSchema.nullable()).max(NO_TERRAIN),
    })
    .partial(),
);

/** On a tile: the cost of walking on it. */
export const ownCost = ownData('cost', costSchema.nullable());

/** On an object: the uid of its type. */
export const ownType = ownData('type', z.string());

/** The exact values of properties that had to be written as text. */
export const ownTypes = ownData('types', z.array(propertySchema));

/** The built-in sheets that an export marks, so that they come back as themselves unless they were redrawn. */
export const recognizedSheets: readonly Sheet[] = [classicSheet, houseSheet];

const extraTileSchema = z.object({ name: z.string(), set: z.string().optional(), pattern: z.int().optional() });

/** A tile that Tilewright puts together as it draws. An export adds these in rows below a sheet's own tiles. */
export type ExtraTile = z.infer<typeof extraTileSchema>;

const sheetDataSchema = z.object({
  id: sheetSchema.shape.id,
  name: z.string(),
  /** For a built-in sheet, only a checksum of the exported image, which tells whether it was redrawn. */
  source: z.union([z.object({ sets: sheetSchema.shape.sets }), z.object({ builtIn: z.uint32() })]),
  firstExtra: z.int().min(0),
  extras: z.array(extraTileSchema),
  wangChecksum: z.uint32(),
});

export type SheetData = z.infer<typeof sheetDataSchema>;

/** On a terrain tileset. */
export const ownSheet = ownData('sheet', sheetDataSchema);

export function checksum(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum = hash(sum, value);
  return sum;
}

export function layerChecksum({ visible, opacity }: { visible: boolean; opacity: number }, gids: Uint32Array): number {
  return checksum([checksum(gids), Number(visible), Math.round(opacity * 100)]);
}

/** Changes with any edit to Wang sets or probabilities, but not when Tiled merely saves them again. */
export function wangChecksum(
  sets: readonly { colors?: readonly { name: string }[]; wangtiles: Readonly<TiledWangSet['wangtiles']> }[],
  tiles: readonly { id: number; probability?: number }[],
): number {
  const described = sets.map(({ colors = [], wangtiles }) => [
    colors.map(({ name }) => name),
    wangtiles.flatMap(({ tileid, wangid }) => (wangid.some(Boolean) ? `${tileid}:${wangid.join()}` : [])).sort(),
  ]);
  const weights = tiles.flatMap(({ id, probability = 1 }) => (probability === 1 ? [] : `${id}:${probability}`)).sort();
  return checksum(encodeText(JSON.stringify([described, weights])));
}
