import { z } from 'zod';
import { borderPieceNames } from './borders.ts';

const pixels = z.int().min(0);
const sprite = z.strictObject({
  image: z.string().min(1),
  source: z.strictObject({ x: pixels, y: pixels, width: pixels.min(1), height: pixels.min(1) }).optional(),
});

export const skinSchema = z.strictObject({
  type: z.literal('skin'),
  id: z.string().min(1),
  name: z.string(),
  cell: z.int().min(1).max(1024),
  pieces: z.record(z.enum(borderPieceNames), sprite),
  floors: z.array(sprite),
});

/** The 14 border sprites and the floor of a board. */
export type Skin = z.infer<typeof skinSchema>;
