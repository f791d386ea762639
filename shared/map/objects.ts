import { z } from 'zod';
import { alignmentSchema, boxShapeSchema, figureFields, lineFields } from '../autotile/figure.ts';
import { slotFields } from '../autotile/sheet.ts';
import { uidSchema } from '../pack/model.ts';
import { colorWithAlphaSchema } from '../schemas.ts';

const common = {
  /** Distinct within its level. References and merges know the object by it. */
  uid: uidSchema,
  /** The uid of its object type. The type's name then takes the place of `class`. */
  type: uidSchema.optional(),
  ...figureFields,
  opacity: z.number().min(0).max(1).optional(),
};

/** What is absent is as in Tiled: black 16-pixel sans-serif, at the top left, on one line. */
const textStyleSchema = z.strictObject({
  font: z.string().optional(),
  size: z.number().optional(),
  color: colorWithAlphaSchema.optional(),
  wrap: z.boolean().optional(),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  underline: z.boolean().optional(),
  strikeout: z.boolean().optional(),
  kerning: z.boolean().optional(),
  across: z.enum(['left', 'center', 'right', 'justify']).optional(),
  down: z.enum(['top', 'center', 'bottom']).optional(),
});

export const sheetTileSchema = z.strictObject({ tileset: z.string(), ...slotFields });

export const objectSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: boxShapeSchema, ...common }),
  z.strictObject({ shape: lineFields.shape, ...common, points: lineFields.points }),
  z.strictObject({ shape: z.literal('text'), ...common, text: z.string(), style: textStyleSchema }),
  z.strictObject({
    shape: z.literal('tile'),
    ...common,
    /** Scaled to the object's size. */
    tile: sheetTileSchema,
    align: alignmentSchema,
    flipX: z.boolean().optional(),
    flipY: z.boolean().optional(),
  }),
]);

/** Something that lies on a map at a position in pixels. See `object-space.ts` for what those are. */
export type MapObject = z.infer<typeof objectSchema>;
export type TileObject = Extract<MapObject, { shape: 'tile' }>;
export type TextStyle = z.infer<typeof textStyleSchema>;
/** One tile of one sheet. */
export type SheetTile = z.infer<typeof sheetTileSchema>;
