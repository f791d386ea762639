import { z } from 'zod';
import { InputError, within } from '../../../errors.ts';
import type { Point } from '../../../grid/grid.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { dirname, extname } from '../../../paths.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { propertySchema } from '../model.ts';

const patternSchema = z.object({
  regexp: z.string(),
  multiplierX: z.int().default(1),
  multiplierY: z.int().default(1),
  offsetX: z.int().default(0),
  offsetY: z.int().default(0),
});

export const worldSchema = z.looseObject({
  maps: z.array(z.object({ fileName: z.string().min(1), x: z.int().default(0), y: z.int().default(0) })).default([]),
  patterns: z.array(patternSchema).default([]),
  properties: z.array(propertySchema).default([]),
});

type TiledWorld = z.infer<typeof worldSchema>;

export interface WorldEntry extends Point {
  /** From the world's folder. */
  fileName: string;
}

const MAP_EXTENSIONS = ['.tmx', '.tmj', '.json', '.xml'];

/** The listed maps, and then those in the world's own folder that a pattern matches. */
export function entriesOf({ maps, patterns }: TiledWorld, source: ImportSource, notes: Localizable[]): WorldEntry[] {
  const files = patterns.length > 0 ? (source.listFiles?.(dirname(source.path)) ?? []) : [];
  // A pattern without an ending also matches the pictures and backups that are named after a map.
  const mapFiles = files
    .filter((name) => MAP_EXTENSIONS.includes(extname(name).toLowerCase()))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const matched = patterns.flatMap((pattern, index) => {
    const entries = within(`patterns[${index}]`, () => matches(pattern, mapFiles));
    if (entries.length === 0)
      notes.push(msg('No map in the world’s folder matches the pattern {pattern}.', { pattern: pattern.regexp }));
    return entries;
  });
  return [...maps, ...matched];
}

function matches(pattern: TiledWorld['patterns'][number], fileNames: readonly string[]): WorldEntry[] {
  const expression = compile(pattern.regexp);
  return fileNames.flatMap((fileName) => {
    const found = expression.exec(fileName);
    if (!found) return [];
    const [column, row] = found.slice(1).map(Number);
    if (!Number.isSafeInteger(column) || !Number.isSafeInteger(row))
      throw new InputError(msg('its groups must match whole numbers, but in "{fileName}" they do not', { fileName }));
    return {
      fileName,
      x: column * pattern.multiplierX + pattern.offsetX,
      y: row * pattern.multiplierY + pattern.offsetY,
    };
  });
}

function compile(text: string): RegExp {
  let expression: RegExp;
  try {
    expression = new RegExp(text);
  } catch {
    throw new InputError(msg('"{text}" is not a regular expression', { text }));
  }
  // An empty alternative makes the pattern match anything, so the match tells how many groups it has.
  const groups = (new RegExp(`${text}|`).exec('')?.length ?? 1) - 1;
  if (groups === 2) return expression;
  throw new InputError(msg('"{text}" needs two groups in brackets, for x and y, and has {groups}', { text, groups }));
}
