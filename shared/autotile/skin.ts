import { z } from 'zod';
import { colorSchema, pixelsSchema } from '../schemas.ts';
import { borderPieceNames } from './borders.ts';
import { sheetSchema } from './sheet.ts';

export const MAX_SKIN_CELL = 1024;

/** An image, or the `source` part of one. */
const spriteSchema = z.strictObject({
  image: z.string().min(1),
  source: z
    .strictObject({ x: pixelsSchema, y: pixelsSchema, width: pixelsSchema.min(1), height: pixelsSchema.min(1) })
    .optional(),
});

const flatColorSchema = z.strictObject({ color: colorSchema });

const floorSchema = z.discriminatedUnion('type', [
  /** Cell x, y shows square (x + y) modulo their number. */
  z.strictObject({ type: z.literal('checker'), squares: z.array(z.union([spriteSchema, flatColorSchema])).min(1) }),
  /** A blob, edge or A2 set of a sheet, which follows the board's shape. */
  z.strictObject({ type: z.literal('set'), tileset: z.string().min(1), set: z.string().min(1) }),
]);

const cutSchema = sheetSchema
  .pick({ image: true, tileWidth: true, tileHeight: true, margin: true, spacing: true })
  .extend({ image: z.string().min(1) });

export const skinSchema = z.strictObject({
  type: z.literal('skin'),
  id: z.string().min(1),
  name: z.string(),
  /** The side of the cell, in pixels, that the sprites were drawn for. */
  cell: z.int().min(1).max(MAX_SKIN_CELL),
  pieces: z.record(z.enum(borderPieceNames), spriteSchema),
  floor: floorSchema,
  /** The grid that the sprites were picked from, if they come from a sheet. Only the editor reads it. */
  cut: cutSchema.optional(),
});

/** An image and how it divides into tiles. */
export type Cut = z.infer<typeof cutSchema>;
export type Sprite = z.infer<typeof spriteSchema>;
export type Floor = z.infer<typeof floorSchema>;
/** The 14 border sprites and the floor of a board. */
export type Skin = z.infer<typeof skinSchema>;

export function skinPieces(spriteAt: (index: number) => Sprite): Skin['pieces'] {
  return Object.fromEntries(borderPieceNames.map((name, index) => [name, spriteAt(index)])) as Skin['pieces'];
}
