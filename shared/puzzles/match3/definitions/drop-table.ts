import { z } from 'zod';
import type { DefinitionType } from '../../../pack/kind.ts';
import type { Definition } from '../../../pack/model.ts';
import { mapPieceId } from './ids.ts';
import { placedSchema } from './piece.ts';

export const MAX_DROPS = 32;
export const MAX_DROP_WEIGHT = 1000;
export const MAX_DROP_COUNT = 999;

const count = z.int().min(0).max(MAX_DROP_COUNT);

/** The piece `gem` without a colour is a gem of the level's colours, which also drops when nothing else may. */
export const dropSchema = placedSchema.extend({
  /** Its relative chance of dropping. */
  weight: z.int().min(0).max(MAX_DROP_WEIGHT).default(1),
  /** It drops first while the board has fewer. */
  least: count.default(0),
  /** It does not drop while the board has this many. Null is no limit. */
  most: count.nullable().default(null),
  /** How many drop in a whole game. Null is no limit. */
  total: count.nullable().default(null),
});

const dropTableSchema = z.strictObject({ drops: z.array(dropSchema).max(MAX_DROPS) });

export type Drop = z.infer<typeof dropSchema>;
export type DropTableData = z.infer<typeof dropTableSchema>;
export type DropTableDefinition = Definition<DropTableData>;

/** What a spawner drops. */
export const dropTableType: DefinitionType<DropTableData> = {
  type: 'match3-drop-table',
  schema: dropTableSchema,
  references: ({ drops }, map) => ({ drops: drops.map((drop) => ({ ...drop, piece: mapPieceId(drop.piece, map) })) }),
};

export function defineDropTable(uid: string, name: string, drops: z.input<typeof dropSchema>[]): DropTableDefinition {
  return { uid, type: dropTableType.type, name, data: dropTableSchema.parse({ drops }) };
}
