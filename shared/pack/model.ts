import { z } from 'zod';
import type { Tileset } from '../autotile/tileset.ts';
import type { Grid, Size } from '../grid/grid.ts';
import { colorSchema } from '../schemas.ts';

const name = z.string();

export const propertySchema = z.discriminatedUnion('type', [
  z.strictObject({ name, type: z.literal('string'), value: z.string() }),
  z.strictObject({ name, type: z.literal('int'), value: z.int() }),
  z.strictObject({ name, type: z.literal('float'), value: z.number() }),
  z.strictObject({ name, type: z.literal('bool'), value: z.boolean() }),
  z.strictObject({ name, type: z.literal('color'), value: colorSchema }),
]);

export const markerSchema = z.strictObject({
  type: z.string(),
  name,
  x: z.int().min(0),
  y: z.int().min(0),
  properties: z.array(propertySchema),
});

export const imageSchema = z.strictObject({
  id: z.string().min(1),
  path: z.string().min(1),
  /** Pixels of this colour are transparent. */
  colorKey: colorSchema.optional(),
});

export type Property = z.infer<typeof propertySchema>;

/** A named point on a cell. */
export type Marker = z.infer<typeof markerSchema>;

/**
 * An image on disk. With the id of a built-in picture, it replaces that picture. The path is relative in a file and
 * absolute in an open pack, so that it survives Save As and undo.
 */
export type ImageRef = z.infer<typeof imageSchema>;

/** One value per cell or per vertex: a byte, or a TileRef. */
export type Plane = Grid<Uint8Array | Uint32Array>;

/**
 * A level is replaced whenever it is edited, so its identity tells whether it changed. Only the cells of its planes
 * are written in place, by a LevelEdit; work that outlives the current call must copy them.
 */
export interface Level<Settings = unknown> extends Readonly<Size> {
  readonly id: string;
  readonly name: string;
  readonly kind: string;
  /** Chooses tile variants, and is the first seed in play. An unsigned 32-bit integer. */
  readonly seed: number;
  readonly tags: readonly string[];
  readonly notes: string;
  readonly properties: readonly Property[];
  /** The kind's own rules, as plain JSON. */
  readonly settings: Settings;
  readonly planes: Readonly<Record<string, Plane>>;
  readonly markers: readonly Marker[];
}

export interface Pack {
  readonly name: string;
  readonly images: readonly ImageRef[];
  readonly tilesets: readonly Tileset[];
  readonly levels: readonly Level[];
}

export function createPack(name: string, levels: readonly Level[] = []): Pack {
  return { name, images: [], tilesets: [], levels };
}
