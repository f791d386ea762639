import { z } from 'zod';
import { sheetSchema } from './sheet.ts';
import { skinSchema } from './skin.ts';

export const tilesetSchema = z.discriminatedUnion('type', [sheetSchema, skinSchema]);

export type Tileset = z.infer<typeof tilesetSchema>;
