import { z } from 'zod';
import { annotationFields } from '../properties.ts';
import { colorSchema, costSchema, pixelsSchema, pointSchema } from '../schemas.ts';
import { alignmentSchema, collisionShapeSchema } from './figure.ts';
import { MAX_SHEET_SIDE } from './tile-ref.ts';

const sheetIndex = z
  .int()
  .min(0)
  .max(MAX_SHEET_SIDE - 1);
export const slotFields = { column: sheetIndex, row: sheetIndex };
const weight = z.number().min(0);

/** A corner that holds no terrain: the layers below show through. */
export const NO_TERRAIN = 255;

const corner = z.int().min(0).max(NO_TERRAIN);

/** Terrains on vertices. Two terrains may meet where some tile shows both. */
const cornerSetSchema = z.strictObject({
  type: z.literal('corner'),
  id: z.string().min(1),
  name: z.string(),
  terrains: z
    .array(
      z.strictObject({
        name: z.string(),
        color: colorSchema,
        /** The cost of walking on it; 1 by default. Null is impassable. */
        cost: costSchema.nullable().optional(),
      }),
    )
    .min(1)
    .max(NO_TERRAIN),
  base: corner,
  /** Corners run top left, top right, bottom right, bottom left. Tiles with equal corners are variants. */
  tiles: z.array(z.strictObject({ ...slotFields, corners: z.tuple([corner, corner, corner, corner]), weight })),
});

/** Tiles chosen by which neighbours are filled: 16 for `edge`, 47 for `blob`. */
const neighbourSetSchema = z.strictObject({
  type: z.enum(['edge', 'blob']),
  id: z.string().min(1),
  name: z.string(),
  /** `neighbours` has a bit for each of top (1), top right (2), right (4) and so on clockwise to top left (128). */
  tiles: z.array(z.strictObject({ ...slotFields, neighbours: z.int().min(0).max(255), weight })),
});

/** An RPG Maker A2 block of 2×3 tiles, whose quarters make a blob. The slot is its top left tile. */
const quarterSetSchema = z.strictObject({
  type: z.literal('a2'),
  id: z.string().min(1),
  name: z.string(),
  ...slotFields,
});

const tileDataSchema = z.strictObject({
  /** In a collection: the tile's own image, and the part of it that the tile shows. */
  picture: z
    .strictObject({
      image: z.string().min(1),
      area: z.strictObject({
        x: pixelsSchema,
        y: pixelsSchema,
        width: pixelsSchema.min(1),
        height: pixelsSchema.min(1),
      }),
    })
    .optional(),
  collision: z.array(collisionShapeSchema).optional(),
  /** The cost of walking on it. Null is impassable. */
  cost: costSchema.nullable().optional(),
  /** Tiles of the same sheet that are shown in its place, each for so many milliseconds. */
  animation: z.array(z.strictObject({ ...slotFields, duration: z.int().min(0) })).optional(),
  ...annotationFields,
});

export const sheetSchema = z.strictObject({
  type: z.literal('sheet'),
  id: z.string().min(1),
  name: z.string(),
  /** Empty for a collection, whose tile size is that of its largest tiles. */
  image: z.string(),
  tileWidth: pixelsSchema.min(1),
  tileHeight: pixelsSchema.min(1),
  margin: pixelsSchema,
  spacing: pixelsSchema,
  sets: z.array(z.discriminatedUnion('type', [cornerSetSchema, neighbourSetSchema, quarterSetSchema])),
  /** Moves every tile when it is drawn, in the sheet's pixels. */
  offset: pointSchema.optional(),
  /** For new tile objects. Without it they stand on their bottom left, or on an isometric map on their bottom. */
  objectAlignment: alignmentSchema.optional(),
  /** Scales its tiles to the cell on every layer. With `keepAspect` they fit inside the cell, or inside their object. */
  fitsCell: z.boolean().optional(),
  keepAspect: z.boolean().optional(),
  /** By `column,row`. See `tile-data.ts`. */
  tiles: z.record(z.string().regex(/^\d{1,4},\d{1,4}$/), tileDataSchema).optional(),
  ...annotationFields,
});

export type AutoSet = CornerSet | NeighbourSet | QuarterSet;
export type TileData = z.infer<typeof tileDataSchema>;
export type CornerSet = z.infer<typeof cornerSetSchema>;
export type CornerTile = CornerSet['tiles'][number];
export type NeighbourSet = z.infer<typeof neighbourSetSchema>;
export type QuarterSet = z.infer<typeof quarterSetSchema>;
/** An image cut into tiles, with the auto-tile sets that are laid out on it. */
export type Sheet = z.infer<typeof sheetSchema>;
