import { z } from 'zod';
import { colorSchema, pixelsSchema } from '../schemas.ts';
import { MAX_SHEET_SIDE } from './tile-ref.ts';

const sheetIndex = z
  .int()
  .min(0)
  .max(MAX_SHEET_SIDE - 1);
const slot = { column: sheetIndex, row: sheetIndex };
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
    .array(z.strictObject({ name: z.string(), color: colorSchema }))
    .min(1)
    .max(NO_TERRAIN),
  base: corner,
  /** Corners run top left, top right, bottom right, bottom left. Tiles with equal corners are variants. */
  tiles: z.array(z.strictObject({ ...slot, corners: z.tuple([corner, corner, corner, corner]), weight })),
});

/** Tiles chosen by which neighbours are filled: 16 for `edge`, 47 for `blob`. */
const neighbourSetSchema = z.strictObject({
  type: z.enum(['edge', 'blob']),
  id: z.string().min(1),
  name: z.string(),
  /** `neighbours` has a bit for each of top (1), top right (2), right (4) and so on clockwise to top left (128). */
  tiles: z.array(z.strictObject({ ...slot, neighbours: z.int().min(0).max(255), weight })),
});

/** An RPG Maker A2 block of 2×3 tiles, whose quarters make a blob. The slot is its top left tile. */
const quarterSetSchema = z.strictObject({
  type: z.literal('a2'),
  id: z.string().min(1),
  name: z.string(),
  ...slot,
});

export const sheetSchema = z.strictObject({
  type: z.literal('sheet'),
  id: z.string().min(1),
  name: z.string(),
  image: z.string().min(1),
  tileWidth: pixelsSchema.min(1),
  tileHeight: pixelsSchema.min(1),
  margin: pixelsSchema,
  spacing: pixelsSchema,
  sets: z.array(z.discriminatedUnion('type', [cornerSetSchema, neighbourSetSchema, quarterSetSchema])),
});

export type AutoSet = CornerSet | NeighbourSet | QuarterSet;
export type CornerSet = z.infer<typeof cornerSetSchema>;
export type NeighbourSet = z.infer<typeof neighbourSetSchema>;
export type QuarterSet = z.infer<typeof quarterSetSchema>;
/** An image cut into tiles, with the auto-tile sets that are laid out on it. */
export type Sheet = z.infer<typeof sheetSchema>;
