import { z } from 'zod';
import { MAX_RADIUS } from '../../autotile/rules/model.ts';
import { limits } from '../../limits.ts';

// The parts of LDtk's JSON that maps are made from. What older versions lack has a default.

const list = <Item extends z.ZodType>(item: Item) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const point = z.tuple([z.number(), z.number()]);
const size = z.int().min(1).max(limits.imageSide);
const pixels = z.int().min(0).max(limits.imageSide);
const uid = z.int().nullish();
const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i)
  .toLowerCase();

const tileRectSchema = z.object({ tilesetUid: z.int(), x: pixels, y: pixels, w: size, h: size });

const tilesetSchema = z.object({
  uid: z.int(),
  identifier: z.string().min(1),
  relPath: z.string().nullish(),
  pxWid: z.int().min(0),
  __cWid: z.int().min(0).optional(),
  tileGridSize: size,
  spacing: pixels.default(0),
  padding: pixels.default(0),
  enumTags: list(z.object({ enumValueId: z.string(), tileIds: z.array(z.int().min(0)) })),
  customData: list(z.object({ tileId: z.int().min(0), data: z.string() })),
  /** A 0 or a 1 for each tile. */
  cachedPixelData: z.object({ opaqueTiles: z.string().optional() }).nullish(),
});

const ruleSchema = z.object({
  uid: z.int(),
  active: z.boolean().default(true),
  size: z
    .int()
    .min(1)
    .max(2 * MAX_RADIUS + 1),
  pattern: z.array(z.int()),
  tileRectsIds: z.array(z.array(z.int().nullable())).optional(),
  /** Before 1.5. */
  tileIds: list(z.int()),
  tileMode: z.enum(['Single', 'Stamp']).default('Single'),
  alpha: z.number().default(1),
  chance: z.number().default(1),
  breakOnMatch: z.boolean().default(false),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  checker: z.enum(['None', 'Horizontal', 'Vertical']).default('None'),
  xModulo: z.int().default(1),
  yModulo: z.int().default(1),
  xOffset: z.int().default(0),
  yOffset: z.int().default(0),
  tileXOffset: z.int().default(0),
  tileYOffset: z.int().default(0),
  tileRandomXMin: z.int().default(0),
  tileRandomXMax: z.int().default(0),
  tileRandomYMin: z.int().default(0),
  tileRandomYMax: z.int().default(0),
  pivotX: z.number().default(0),
  pivotY: z.number().default(0),
  outOfBoundsValue: z.int().nullish(),
  perlinActive: z.boolean().default(false),
  perlinSeed: z.int().default(0),
  perlinScale: z.number().default(0.2),
  perlinOctaves: z.number().default(2),
});

const ruleGroupSchema = z.object({
  uid: z.int(),
  name: z.string(),
  active: z.boolean().default(true),
  isOptional: z.boolean().default(false),
  requiredBiomeValues: list(z.string()),
  /** 0 asks for any of those values, and 1 for all. */
  biomeRequirementMode: z.int().default(0),
  rules: list(ruleSchema),
});

const layerDefSchema = z.object({
  uid: z.int(),
  identifier: z.string(),
  intGridValues: list(
    z.object({ value: z.int().optional(), identifier: z.string().nullish(), color, groupUid: z.int().default(0) }),
  ),
  intGridValuesGroups: list(z.object({ uid: z.int(), identifier: z.string().nullish() })),
  autoRuleGroups: list(ruleGroupSchema),
  tilesetDefUid: uid,
  autoTilesetDefUid: uid,
  autoSourceLayerDefUid: uid,
  autoTilesKilledByOtherLayerUid: uid,
  biomeFieldUid: uid,
  tilePivotX: z.number().default(0),
  tilePivotY: z.number().default(0),
  parallaxFactorX: z.number().default(0),
  parallaxFactorY: z.number().default(0),
  parallaxScaling: z.boolean().default(true),
});

const fieldDefSchema = z.object({
  uid: z.int(),
  identifier: z.string().min(1),
  __type: z.string(),
  defaultOverride: z.object({ params: z.array(z.unknown()) }).nullish(),
});

const entityDefSchema = z.object({
  uid: z.int(),
  identifier: z.string(),
  width: pixels,
  height: pixels,
  color,
  renderMode: z.string().default('Rectangle'),
  tileRect: tileRectSchema.nullish(),
  tags: list(z.string()),
  fieldDefs: list(fieldDefSchema),
});

const enumSchema = z.object({ uid: z.int(), identifier: z.string(), values: list(z.object({ id: z.string() })) });

const fieldSchema = z.object({ __identifier: z.string(), __type: z.string(), __value: z.unknown(), defUid: uid });

const entitySchema = z.object({
  __identifier: z.string(),
  __pivot: point.default([0, 0]),
  /** It had another shape before 1.0. */
  __tile: tileRectSchema.nullish().catch(null),
  iid: z.string().min(1).optional(),
  px: point,
  width: z.number().min(0).optional(),
  height: z.number().min(0).optional(),
  fieldInstances: list(fieldSchema),
});

const tileSchema = z.object({
  px: point,
  src: point,
  /** 1 for mirrored across, plus 2 for mirrored down. */
  f: z.int().min(0).max(3).default(0),
  a: z.number().min(0).max(1).default(1),
  /** For a rule's tile: the rule's uid, and the number of the cell that matched. */
  d: list(z.int()),
});

const layerSchema = z.object({
  __identifier: z.string().default('IntGrid'),
  __type: z.enum(['IntGrid', 'AutoLayer', 'Tiles', 'Entities']),
  __cWid: z.int().min(1),
  __cHei: z.int().min(1),
  __gridSize: size.default(16),
  __opacity: z.number().min(0).max(1).default(1),
  __pxTotalOffsetX: z.number().default(0),
  __pxTotalOffsetY: z.number().default(0),
  __tilesetDefUid: uid,
  layerDefUid: uid,
  visible: z.boolean().default(true),
  seed: z.int().default(0),
  optionalRules: list(z.int()),
  intGridCsv: list(z.int().min(0)),
  /** Before 0.8. Its values count from 0. */
  intGrid: list(z.object({ coordId: z.int().min(0), v: z.int().min(0) })),
  autoLayerTiles: list(tileSchema),
  gridTiles: list(tileSchema),
  entityInstances: list(entitySchema),
});

export const levelSchema = z.object({
  identifier: z.string().min(1),
  iid: z.string().min(1).optional(),
  pxWid: z.int().min(1).optional(),
  pxHei: z.int().min(1).optional(),
  worldX: z.int().default(0),
  worldY: z.int().default(0),
  worldDepth: z.int().default(0),
  __bgColor: color.optional(),
  bgRelPath: z.string().nullish(),
  bgPos: z.string().nullish(),
  __bgPos: z
    .object({ topLeftPx: point, scale: point, cropRect: z.tuple([z.number(), z.number(), z.number(), z.number()]) })
    .nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: list(fieldSchema),
  /** The top one first. */
  layerInstances: z.array(layerSchema).nullish(),
});

const worldFields = { worldLayout: z.string().nullish(), levels: list(levelSchema) };

export const projectSchema = z.object({
  iid: z.string().optional(),
  defs: z
    .object({
      tilesets: list(tilesetSchema),
      layers: list(layerDefSchema),
      entities: list(entityDefSchema),
      enums: list(enumSchema),
      externalEnums: list(enumSchema),
    })
    .prefault({}),
  ...worldFields,
  worlds: list(z.object({ identifier: z.string().default('World'), ...worldFields })),
});

export type Project = z.infer<typeof projectSchema>;
export type TilesetDef = z.infer<typeof tilesetSchema>;
export type TileRect = z.infer<typeof tileRectSchema>;
export type LayerDef = z.infer<typeof layerDefSchema>;
export type RuleDef = z.infer<typeof ruleSchema>;
export type RuleGroupDef = z.infer<typeof ruleGroupSchema>;
export type EntityDef = z.infer<typeof entityDefSchema>;
export type FieldDef = z.infer<typeof fieldDefSchema>;
export type LdtkLevel = z.infer<typeof levelSchema>;
export type LdtkLayer = z.infer<typeof layerSchema>;
export type LdtkTile = z.infer<typeof tileSchema>;
export type LdtkField = z.infer<typeof fieldSchema>;
