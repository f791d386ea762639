import { z } from 'zod';
import { NO_TERRAIN, slotFields } from '../autotile/sheet.ts';
import { limits } from '../limits.ts';
import { annotationFields } from '../properties.ts';
import { colorWithAlphaSchema, costSchema, pointSchema } from '../schemas.ts';
import { objectSchema } from './objects.ts';

const identity = {
  /** Names the layer's planes. */
  id: z.string().regex(/^[a-z][a-z0-9-]*$/),
  name: z.string(),
};

const state = { visible: z.boolean(), locked: z.boolean(), opacity: z.number().min(0).max(1) };

/** A group's members add its offset to theirs, and multiply its opacity, parallax and tint with theirs. */
const look = {
  /** The id of the group that it is in. */
  group: z.string().optional(),
  /** In exported pixels. */
  offset: pointSchema.optional(),
  /** How fast it moves when the view scrolls. 1 is with the map, and 0 is not at all. */
  parallax: pointSchema.optional(),
  /** Multiplies its colours. */
  tint: colorWithAlphaSchema.optional(),
  /** In play it covers the unit, as a roof does. */
  overUnit: z.boolean().optional(),
  /** Its number in Tiled. */
  tiledId: z.int().min(1).optional(),
  ...annotationFields,
};

const cells = {
  ...identity,
  /** Its own sheet. Cells may also hold tiles of any other: see `sheetsPlane`. */
  tileset: z.string(),
  ...state,
  /** Units cannot enter the cells that it covers. */
  blocking: z.boolean(),
  /** Scales tiles to the cell. Otherwise they keep their pixel size, and stand on the cell's bottom left. */
  stretch: z.boolean(),
};

/** Makes the cells that the layer covers walkable at this cost, whatever the terrain, as a bridge does. */
const walkway = costSchema.optional();

export const MAX_RULE_SCALE = 64;

/** A tile's column, row and orientation, its x and y in pixels from its block, its opacity, and its rule's rank. */
const importedTileSchema = z.tuple([
  slotFields.column,
  slotFields.row,
  z.int().min(0).max(7),
  z.int().min(-limits.imageSide).max(limits.imageSide),
  z.int().min(-limits.imageSide).max(limits.imageSide),
  z.number().min(0).max(1),
  z.int(),
]);

/**
 * Tiles from another tool, stored where our rules give different ones. Each shows until the rules or the values around
 * it change.
 */
const importedTilesSchema = z.strictObject({
  /** A checksum of the rules and the seed. */
  rules: z.string(),
  /** By `x,y`: a checksum of the values around that block, and then its tiles. */
  blocks: z.record(z.string().regex(/^\d+,\d+$/), z.tuple([z.uint32()], importedTileSchema)),
});

const ruleLayerSchema = z.strictObject({
  type: z.literal('rules'),
  ...cells,
  /** The uid of its rule set. */
  rules: z.string().min(1),
  /** The id of the rule layer whose values it draws, in place of its own. */
  source: z.string().optional(),
  /** The uids of the set's optional groups that apply. */
  options: z.array(z.string()).optional(),
  /** The id of a layer of plain tiles. No rule applies where that has one. */
  avoids: z.string().optional(),
  /** Added to the level's seed. */
  seed: z.int().optional(),
  /** Its values are painted in blocks of this many cells a side. See `rules/blocks.ts`, also for `origin`. */
  scale: z.int().min(1).max(MAX_RULE_SCALE).optional(),
  origin: z.strictObject({ x: z.int(), y: z.int() }).optional(),
  imported: importedTilesSchema.optional(),
  walkway,
  ...look,
});

export const cellLayerSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('corner'),
    ...cells,
    set: z.string(),
    /** The terrain of new and erased corners. */
    empty: z.int().min(0).max(NO_TERRAIN),
    /** By terrain, where this layer has costs of its own. Null is impassable. One that is not listed costs what its set says. */
    costs: z.array(costSchema.nullable()).max(NO_TERRAIN),
    ...look,
  }),
  z.strictObject({
    type: z.literal('auto'),
    ...cells,
    set: z.string(),
    /** What reaches the map's edge is drawn as if it went on. */
    continues: z.boolean().optional(),
    walkway,
    ...look,
  }),
  z.strictObject({ type: z.literal('tiles'), ...cells, walkway, ...look }),
  ruleLayerSchema,
]);

const objectLayerSchema = z.strictObject({
  type: z.literal('objects'),
  ...identity,
  ...state,
  /** Units cannot enter its shapes. */
  blocking: z.boolean().optional(),
  /** For the outlines of objects whose type gives no colour. */
  color: colorWithAlphaSchema.optional(),
  /** Draws its objects in the order of the list. Otherwise those that lie lower on the map are in front. */
  keepOrder: z.boolean().optional(),
  ...look,
  objects: z.array(objectSchema),
});

const imageLayerSchema = z.strictObject({
  type: z.literal('image'),
  ...identity,
  ...state,
  /** Its top left lies at the layer's offset. */
  image: z.string().min(1).optional(),
  repeatX: z.boolean().optional(),
  repeatY: z.boolean().optional(),
  ...look,
});

const groupLayerSchema = z.strictObject({ type: z.literal('group'), ...identity, ...state, ...look });

export const layerSchema = z.discriminatedUnion('type', [
  ...cellLayerSchema.options,
  objectLayerSchema,
  imageLayerSchema,
  groupLayerSchema,
]);

/** A layer of any type. */
export type MapLayer = z.infer<typeof layerSchema>;
/** A layer of cells, which brushes paint on. */
export type Layer = z.infer<typeof cellLayerSchema>;
export type CornerLayer = Extract<Layer, { type: 'corner' }>;
export type RuleLayer = z.infer<typeof ruleLayerSchema>;
export type ImportedTiles = z.infer<typeof importedTilesSchema>;
export type ObjectLayer = z.infer<typeof objectLayerSchema>;
export type ImageLayer = z.infer<typeof imageLayerSchema>;

export function isCellLayer(layer: MapLayer): layer is Layer {
  return 'tileset' in layer;
}

/** What a new layer of any type starts with. */
export const shownLayer = { visible: true, locked: false, opacity: 1 } as const;

/** An id that is made from a layer's name. It may be taken. */
export function layerIdFor(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[a-z][a-z0-9]*/g)
      ?.join('-') ?? 'layer'
  );
}
