import { z } from 'zod';
import type { Tileset } from '../autotile/tileset.ts';
import type { Grid, ReadonlyGrid, Size } from '../grid/grid.ts';
import { propertySchema, type Property } from '../properties.ts';
import { colorSchema } from '../schemas.ts';
import type { Planning } from './planning.ts';
import type { Playtests } from './playtests.ts';

const name = z.string();

export const uidSchema = z.string().min(1);

export const markerSchema = z.strictObject({
  uid: uidSchema,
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
  /** It could not be read when it was imported. While that lasts, exports show a placeholder instead of failing. */
  missing: z.boolean().optional(),
});

export const definitionSchema = z.strictObject({ uid: uidSchema, type: z.string().min(1), name, data: z.unknown() });

export type { Property };

/** A named point on a cell. */
export type Marker = z.infer<typeof markerSchema>;

/** A marker that gets its uid when it is put in a level. */
export type NewMarker = Omit<Marker, 'uid'> & { uid?: string };

/** Something that the designer defines once and levels refer to, such as a piece. Its `DefinitionType` says what `data` is. */
export interface Definition<Data = unknown> {
  readonly uid: string;
  readonly type: string;
  readonly name: string;
  readonly data: Data;
}

/**
 * An image on disk. With the id of a built-in picture, it replaces that picture. The path is relative in a file and
 * absolute in an open pack, so that it survives Save As and undo.
 */
export type ImageRef = z.infer<typeof imageSchema>;

/** One value per cell or per vertex: a byte, or a TileRef. */
export type Plane = ReadonlyGrid<Uint8Array | Uint32Array>;

/** A plane that is still being made, or that a LevelEdit has opened for writing. */
export type WritablePlane = Grid<Uint8Array | Uint32Array>;

/**
 * A level is replaced whenever it is edited, so its identity tells whether it changed. Only the cells of its planes
 * are written in place, and only by a LevelEdit. Work that outlives the current call takes a snapshot of the document.
 */
export interface Level<Settings = unknown> extends Readonly<Size>, Planning {
  /** Names the level's exported files. The designer may change it. */
  readonly id: string;
  /** Never changes. References, merges and imports know the level by it. */
  readonly uid: string;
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
  /** Where the level shows other pictures than the rest of its pack: a built-in picture's id, with the id to show. */
  readonly ownPictures?: Readonly<Record<string, string>>;
  /** Only on a level of an unknown kind: its planes and any other fields, as its file had them. */
  readonly unread?: Readonly<Record<string, unknown>>;
}

export interface Pack {
  readonly name: string;
  readonly images: readonly ImageRef[];
  readonly tilesets: readonly Tileset[];
  readonly definitions: readonly Definition[];
  readonly levels: readonly Level[];
  /** Never exported. */
  readonly playtests?: Playtests;
}

/** Levels with the definitions and art that they use. */
export type PackContent = Omit<Pack, 'name' | 'playtests'>;

export function createPack(name: string, levels: readonly Level[] = []): Pack {
  return { name, images: [], tilesets: [], definitions: [], levels };
}
