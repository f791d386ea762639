import { z } from 'zod';
import type { Art } from '../draw/scene.ts';
import { sheetSchema } from './sheet.ts';
import { skinSchema } from './skin.ts';

export const tilesetSchema = z.discriminatedUnion('type', [sheetSchema, skinSchema]);

export type Tileset = z.infer<typeof tilesetSchema>;

/** Pictures with the pack's own tilesets. The built-in ones are not listed. */
export interface TilesetArt extends Art {
  tilesets: readonly Tileset[];
}
