import { z } from 'zod';
import type { Sheet } from '../../autotile/sheet.ts';
import { propertySchema, templateSchema, wangDataSchema, type Json } from './model.ts';

// Each part of an imported map has a `tiled` field, which keeps the data that the model has no place for. It is written
// back unchanged. Keys that begin with $ are our own notes on how the part was written.

const size = z.object({ width: z.int().min(0), height: z.int().min(0) });
const names = z.array(z.string());

const notesSchema = z
  .object({
    /** The properties as they were, where writing them afresh would give something else. */
    $properties: z.array(propertySchema),
    /** An object's or a tile's class was in `class`, as Tiled 1.9 has it, and not in `type`. */
    $class: z.boolean(),
    /** A collision shape had no id. */
    $noId: z.boolean(),
    /** Another layer or object had the same id. Tiled leaves duplicate ids as they are. */
    $sharesId: z.boolean(),
    /** The bits of a tile object's TileRef that turn it, which Tiled itself never sets. */
    $turn: z.int(),
    /** The fields of a text that are not known. */
    $text: z.record(z.string(), z.unknown()),
    /** An instance's template, with the fields and the properties that the instance itself had. */
    $instance: z.object({ template: z.string(), fields: names, properties: names }),

    /** The syntax of the map's or tileset's file. Always set if it came from Tiled. */
    $syntax: z.enum(['xml', 'json']),
    /** The name that the import gave to a level or a nameless sheet. It is not written back. */
    $name: z.string(),
    /** An orientation that is drawn as if it were orthogonal. */
    $orientation: z.string(),
    /** The size of an infinite map's chunks. */
    $chunk: size,
    /** By their paths from the map. */
    $templates: z.record(z.string(), templateSchema),
    /** The paths of the templates that could not be read. */
    $missingTemplates: names,
    /** The ids of the markers' layer and, by uid, of the markers. */
    $markers: z.object({ layer: z.int().optional(), ids: z.record(z.string(), z.int()) }),

    /** For a layer that does not cover its map exactly: its position, the map's size, and its gids outside the map. */
    $area: size.extend({ x: z.int(), y: z.int(), map: size, outside: z.array(z.tuple([z.int(), z.int(), z.int()])) }),

    /** A tileset's size in tiles at its import. Every tileset from Tiled has it. */
    $slots: size,
    $wang: wangDataSchema,
    /** For a tileset in a file of its own: its name, a checksum of it, and the sheet's `fingerprint` at that time. */
    $file: z.object({ name: z.string(), checksum: z.string(), fingerprint: z.string() }),
    /** The tileset's file could not be read, so the sheet is a placeholder. */
    $missing: z.boolean(),
    /** The tile size that a collection's file gave. */
    $tileSize: size,
  })
  .partial();

export type Notes = z.infer<typeof notesSchema>;

interface Part {
  tiled?: Json;
}

/** A note that was damaged by hand counts as absent. */
export function noteOf<Key extends keyof Notes>({ tiled }: Part, key: Key): Notes[Key] {
  const note = tiled?.[key];
  return note === undefined ? undefined : (notesSchema.shape[key].safeParse(note).data as Notes[Key]);
}

/** Whether a sheet is a placeholder for a missing tileset file. It stops being one when it is given tiles. */
export function isMissingFile(sheet: Sheet): boolean {
  return noteOf(sheet, '$missing') === true && !sheet.image && !sheet.tiles;
}

/** The `tiled` field for a part, or nothing if there is nothing to keep. */
export function kept(rest: Json, notes: Notes = {}): Part {
  const tiled = defined({ ...rest, ...notes });
  return Object.keys(tiled).length > 0 ? { tiled } : {};
}

/** What is written for a part: `fields` in their order, and then what was kept. */
export function withRest(fields: Json, { tiled = {} }: Part): Json {
  const written = defined(fields);
  for (const [key, value] of Object.entries(tiled)) {
    if (!Object.hasOwn(written, key) && !Object.hasOwn(notesSchema.shape, key)) written[key] = value;
  }
  return written;
}

export function defined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

export function without(fields: object, keys: readonly string[]): Json {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
