import { z } from 'zod';
import { limits } from '../../limits.ts';
import { msg } from '../../messages.ts';
import { refusedWith } from '../../schema-problems.ts';

// Tiled's JSON formats. XML is translated to and from the same shapes. The schemas name what Tilewright understands, and
// let everything else through: see `rest.ts`.

export type Json = Record<string, unknown>;

const pixels = z.int().min(0).max(limits.imageSide);
const amount = z.int().min(0);
const text = z.string().optional();
const number = z.number().optional();
const flag = z.boolean().optional();
const list = z.array(z.unknown()).default([]);
const point = z.object({ x: z.number().default(0), y: z.number().default(0) });

export const propertySchema = z.looseObject({
  name: z.string().default(''),
  type: text,
  propertytype: text,
  value: z.unknown().optional(),
});

const properties = z.array(propertySchema).default([]);

/** Base64 text or a list of gids, which is too long to check through a schema. */
const data = z.custom<string | ArrayLike<unknown>>(
  (value) => typeof value === 'string' || Array.isArray(value),
  refusedWith(msg('expected a list of tiles or base64 text')),
);

const chunkSchema = z.object({ x: z.int(), y: z.int(), width: amount, height: amount, data });

const textSchema = z.looseObject({
  text: z.string().default(''),
  fontfamily: text,
  pixelsize: number,
  color: text,
  wrap: flag,
  bold: flag,
  italic: flag,
  underline: flag,
  strikeout: flag,
  kerning: flag,
  halign: z.enum(['left', 'center', 'right', 'justify']).optional(),
  valign: z.enum(['top', 'center', 'bottom']).optional(),
});

/** A template instance inherits the fields that it leaves out, so nothing here has a default. */
export const objectSchema = z.looseObject({
  id: amount.optional(),
  template: text,
  name: text,
  type: text,
  class: text,
  gid: z.uint32().optional(),
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  opacity: z.number().min(0).max(1).optional(),
  visible: flag,
  point: flag,
  ellipse: flag,
  capsule: flag,
  polygon: z.array(point).optional(),
  polyline: z.array(point).optional(),
  text: textSchema.optional(),
  properties,
});

export const layerSchema = z.looseObject({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  id: amount.optional(),
  name: z.string().default(''),
  class: text,
  x: z.number().default(0),
  y: z.number().default(0),
  visible: z.boolean().default(true),
  locked: z.boolean().default(false),
  opacity: z.number().min(0).max(1).default(1),
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  parallaxx: z.number().default(1),
  parallaxy: z.number().default(1),
  tintcolor: text,
  properties,
  width: amount.optional(),
  height: amount.optional(),
  startx: z.int().optional(),
  starty: z.int().optional(),
  encoding: text,
  compression: text,
  data: data.optional(),
  chunks: z.array(chunkSchema).optional(),
  color: text,
  draworder: text,
  objects: z.array(objectSchema).default([]),
  image: text,
  transparentcolor: text,
  repeatx: flag,
  repeaty: flag,
  layers: list,
});

const wangColorsSchema = z.array(z.looseObject({ name: z.string().default(''), color: text }));

const wangSetSchema = z.looseObject({
  name: z.string().default(''),
  colors: wangColorsSchema.optional(),
  /** Before Tiled 1.5, edges and corners each had their own colours. */
  edgecolors: wangColorsSchema.optional(),
  cornercolors: wangColorsSchema.optional(),
  wangtiles: z
    .array(z.looseObject({ tileid: amount, wangid: z.array(amount).length(8), hflip: flag, vflip: flag, dflip: flag }))
    .default([]),
});

const wangTileSchema = z.object({
  id: amount,
  probability: z.number().min(0).optional(),
  /** Before Tiled 1.5: indices of `terrains`, or -1, for the top left, top right, bottom left and bottom right. */
  terrain: z.array(z.int().min(-1)).length(4).optional(),
});

/** The parts of a tileset that its auto-tile sets are made from. */
export const wangDataSchema = z.object({
  wangsets: z.array(wangSetSchema).default([]),
  terrains: wangColorsSchema.default([]),
  tiles: z.array(wangTileSchema).default([]),
});

const tileSchema = z.looseObject({
  ...wangTileSchema.shape,
  type: text,
  class: text,
  image: text,
  imagewidth: amount.optional(),
  imageheight: amount.optional(),
  transparentcolor: text,
  /** The part of its image that it shows. */
  x: pixels.optional(),
  y: pixels.optional(),
  width: pixels.optional(),
  height: pixels.optional(),
  animation: z.array(z.object({ tileid: amount, duration: amount.default(0) })).optional(),
  objectgroup: z.looseObject({ objects: z.array(objectSchema).default([]) }).optional(),
  properties,
});

export const tilesetSchema = z.looseObject({
  ...wangDataSchema.shape,
  name: z.string().default(''),
  class: text,
  image: text,
  imagewidth: amount.optional(),
  imageheight: amount.optional(),
  transparentcolor: text,
  tilewidth: pixels,
  tileheight: pixels,
  margin: pixels.default(0),
  spacing: pixels.default(0),
  columns: amount.optional(),
  tilecount: amount.optional(),
  tileoffset: point.optional(),
  objectalignment: text,
  tilerendersize: text,
  fillmode: text,
  tiles: z.array(tileSchema).default([]),
  properties,
});

/** It holds a whole tileset, unless it has a `source`. */
const tilesetEntrySchema = z.looseObject({ firstgid: z.int().min(1), source: text });

export const templateSchema = z.looseObject({ object: objectSchema, tileset: tilesetEntrySchema.optional() });

export const mapSchema = z.looseObject({
  class: text,
  orientation: z.string().default('orthogonal'),
  renderorder: z.enum(['right-down', 'right-up', 'left-down', 'left-up']).catch('right-down'),
  width: amount,
  height: amount,
  tilewidth: pixels.min(1),
  tileheight: pixels.min(1),
  hexsidelength: pixels.optional(),
  staggeraxis: text,
  staggerindex: text,
  parallaxoriginx: z.number().default(0),
  parallaxoriginy: z.number().default(0),
  infinite: z.boolean().default(false),
  backgroundcolor: text,
  nextlayerid: amount.optional(),
  nextobjectid: amount.optional(),
  properties,
  tilesets: z.array(tilesetEntrySchema).default([]),
  layers: list,
});

export type TiledProperty = z.infer<typeof propertySchema>;
export type TiledChunk = z.infer<typeof chunkSchema>;
export type TiledObject = z.infer<typeof objectSchema>;
export type TiledLayer = z.infer<typeof layerSchema>;
export type TiledWangSet = z.infer<typeof wangSetSchema>;
export type WangData = z.infer<typeof wangDataSchema>;
export type TiledTile = z.infer<typeof tileSchema>;
export type TiledTileset = z.infer<typeof tilesetSchema>;
export type TiledTemplate = z.infer<typeof templateSchema>;
export type TiledMap = z.infer<typeof mapSchema>;

/** Tiled's two ways to write a file. */
export type Syntax = 'xml' | 'json';

export function syntaxOf(path: string): Syntax {
  return /\.(tmx|tsx|tx|xml)$/i.test(path) ? 'xml' : 'json';
}
