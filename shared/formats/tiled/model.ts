import { z } from 'zod';
import { limits } from '../../limits.ts';

// Tiled's JSON formats, as far as they matter here. XML is translated to and from the same shapes.

const pixels = z.int().min(0).max(limits.imageSide);
const amount = z.int().min(0);
const optionalText = z.string().optional();
const list = z.array(z.unknown()).default([]);

const propertySchema = z.object({ name: z.string(), type: optionalText, value: z.unknown().optional() });

/** Before Tiled 1.2, properties were an object of values by name. */
const properties = z
  .union([
    z.array(propertySchema),
    z
      .record(z.string(), z.unknown())
      .transform((values): TiledProperty[] => Object.entries(values).map(([name, value]) => ({ name, value }))),
  ])
  .default([]);

/** Base64 text or a list of gids, which is too long to check through a schema. */
const data = z.custom<string | ArrayLike<unknown>>(
  (value) => typeof value === 'string' || Array.isArray(value),
  'expected a list of tiles or base64 text',
);

const chunkSchema = z.object({ x: z.int(), y: z.int(), width: amount, height: amount, data });

export const objectSchema = z.object({
  name: optionalText,
  type: optionalText,
  class: optionalText,
  template: optionalText,
  x: z.number().default(0),
  y: z.number().default(0),
  width: z.number().optional(),
  height: z.number().optional(),
  rotation: z.number().optional(),
  gid: z.number().optional(),
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
  text: z.unknown().optional(),
  properties,
});

export const layerSchema = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: z.string().default(''),
  visible: z.boolean().default(true),
  locked: z.boolean().default(false),
  opacity: z.number().min(0).max(1).default(1),
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  parallaxx: z.number().default(1),
  parallaxy: z.number().default(1),
  tintcolor: optionalText,
  mode: z.string().default('normal'),
  properties,
  width: amount.optional(),
  height: amount.optional(),
  compression: optionalText,
  data: data.optional(),
  chunks: z.array(chunkSchema).optional(),
  objects: z.array(objectSchema).default([]),
  layers: list,
});

const wangColorSchema = z.object({ name: z.string().default(''), color: optionalText });

const wangSetSchema = z.object({
  name: z.string().default(''),
  colors: z.array(wangColorSchema).default([]),
  /** Before Tiled 1.5, edges and corners each had their own colours. */
  edgecolors: z.array(wangColorSchema).default([]),
  cornercolors: z.array(wangColorSchema).default([]),
  wangtiles: z
    .array(
      z.object({
        tileid: amount,
        wangid: z.array(amount).length(8),
        hflip: z.boolean().optional(),
        vflip: z.boolean().optional(),
        dflip: z.boolean().optional(),
      }),
    )
    .default([]),
});

const tileSchema = z.object({
  id: amount,
  probability: z.number().min(0).default(1),
  /** Before Tiled 1.5: indices of `terrains`, or -1, for the top left, top right, bottom left and bottom right. */
  terrain: z.array(z.int().min(-1)).length(4).optional(),
  type: optionalText,
  class: optionalText,
  animation: z.unknown().optional(),
  objectgroup: z.unknown().optional(),
  properties,
});

/** Before Tiled 1.2, tiles were an object by id. */
const tilesById = z
  .record(z.string().regex(/^\d+$/), tileSchema.omit({ id: true }))
  .transform((tiles) => Object.entries(tiles).map(([id, tile]) => ({ ...tile, id: Number(id) })));

export const tilesetSchema = z.object({
  name: z.string().default(''),
  image: optionalText,
  transparentcolor: z
    .string()
    .regex(/^#?[0-9a-f]{6}$/i, 'expected a colour such as #ff00ff')
    .optional(),
  tilewidth: pixels.min(1),
  tileheight: pixels.min(1),
  margin: pixels.default(0),
  spacing: pixels.default(0),
  tileoffset: z.object({ x: z.number().default(0), y: z.number().default(0) }).optional(),
  tilerendersize: z.string().default('tile'),
  tiles: z.union([z.array(tileSchema), tilesById]).default([]),
  wangsets: z.array(wangSetSchema).default([]),
  terrains: z.array(wangColorSchema).default([]),
  properties,
});

export const mapSchema = z.object({
  orientation: z.string().default('orthogonal'),
  renderorder: z.string().default('right-down'),
  width: amount,
  height: amount,
  tilewidth: pixels.min(1),
  tileheight: pixels.min(1),
  infinite: z.boolean().default(false),
  backgroundcolor: optionalText,
  properties,
  /** Each holds a whole tileset, unless it has a `source`. */
  tilesets: z.array(z.looseObject({ firstgid: z.int().min(1), source: optionalText })).default([]),
  layers: list,
});

export type TiledProperty = z.infer<typeof propertySchema>;
export type TiledChunk = z.infer<typeof chunkSchema>;
export type TiledObject = z.infer<typeof objectSchema>;
export type TiledLayer = z.infer<typeof layerSchema>;
export type TiledWangSet = z.infer<typeof wangSetSchema>;
export type TiledTileset = z.infer<typeof tilesetSchema>;
export type TiledMap = z.infer<typeof mapSchema>;

/** A gid's top three bits are an Orientation. The fourth turns hexagonal tiles, and means nothing here. */
export const GID_ORIENTATION_SHIFT = 29;
export const GID_MASK = 0x0fffffff;
