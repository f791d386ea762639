import { z } from 'zod';
import { slotFields } from '../autotile/sheet.ts';
import { columnOf, HEX_TURN, orientationOf, rowOf, tileRef } from '../autotile/tile-ref.ts';
import type { Stamp } from '../pack/brush.ts';
import type { DefinitionType } from '../pack/kind.ts';
import type { Definition } from '../pack/model.ts';
import { MAX_STAMP_SIDE, stampFrom, tilesOfStamp } from './stamps.ts';

const position = z
  .int()
  .min(0)
  .max(MAX_STAMP_SIDE - 1);

const savedTileSchema = z.strictObject({
  x: position,
  y: position,
  tileset: z.string(),
  ...slotFields,
  orientation: z.int().min(0).max(7).optional(),
  hexTurn: z.boolean().optional(),
  weight: z.number().min(0).optional(),
});

const savedStampSchema = z.strictObject({
  tiles: z.array(savedTileSchema).min(1),
  /** Only for a stamp that scatters its tiles. */
  density: z.number().min(0).max(1).optional(),
});

export type SavedStamp = Definition<z.infer<typeof savedStampSchema>>;

export const stampDefinition: DefinitionType<SavedStamp['data']> = {
  type: 'stamp',
  schema: savedStampSchema,
  references: (data, map) => ({
    ...data,
    tiles: data.tiles.map((tile) => ({ ...tile, tileset: map('tileset', tile.tileset) })),
  }),
};

export function savedForm(stamp: Stamp, density?: number): SavedStamp['data'] {
  const tiles = tilesOfStamp({ ...stamp, origin: undefined }).map(({ x, y, tileset, tile, weight = 1 }) => ({
    x,
    y,
    tileset,
    column: columnOf(tile),
    row: rowOf(tile),
    ...(orientationOf(tile) !== 0 && { orientation: orientationOf(tile) }),
    ...((tile & HEX_TURN) !== 0 && { hexTurn: true }),
    ...(weight !== 1 && { weight }),
  }));
  return { tiles, ...(density !== undefined && { density }) };
}

export function stampOfSaved({ data }: SavedStamp): Stamp | undefined {
  return stampFrom(
    data.tiles.map(({ column, row, orientation, hexTurn, ...rest }) => ({
      ...rest,
      tile: tileRef(column, row, orientation) | (hexTurn ? HEX_TURN : 0),
    })),
  );
}
