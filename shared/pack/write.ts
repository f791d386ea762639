import stringify from 'json-stringify-pretty-compact';
import { isAbsolute, relative } from 'pathe';
import { validate } from '../json.ts';
import { requireFileSize } from '../limits.ts';
import { kindOf } from '../puzzles/registry.ts';
import { encodeText } from '../text.ts';
import type { Level, Pack } from './model.ts';
import { optionalPlane } from './plane.ts';
import { writeRows, type Rows } from './rows.ts';
import { levelFieldsSchema, PACK_FORMAT, PACK_VERSION, packFieldsSchema } from './schema.ts';

export interface PackLocation {
  /** The absolute path of the folder that holds the file. Without it, image paths stay as they are. */
  folder?: string;
}

/** The bytes of a `.tilepack`. The same pack always gives the same bytes. */
export function writePack(pack: Pack, location: PackLocation = {}): Uint8Array {
  return assemblePack(pack, pack.levels.map(levelText), location);
}

/** `writePack` for a caller that keeps the text of the levels that have not changed. */
export function assemblePack(
  pack: Omit<Pack, 'levels'>,
  levelTexts: readonly string[],
  { folder }: PackLocation = {},
): Uint8Array {
  const images = pack.images.map((image) =>
    folder && isAbsolute(image.path) ? { ...image, path: relative(folder, image.path) } : image,
  );
  // Passing through the schema puts keys in its order.
  const fields = validate(packFieldsSchema, { name: pack.name, images, tilesets: pack.tilesets });
  const levels = levelTexts.length > 0 ? `[\n${levelTexts.join(',\n')}\n  ]` : '[]';
  const head = members({ format: PACK_FORMAT, version: PACK_VERSION, ...fields }, 1);
  const bytes = encodeText(`{\n${head},\n  "levels": ${levels}\n}\n`);
  requireFileSize(bytes.length);
  return bytes;
}

/** One level as it stands in the file. */
export function levelText(level: Level): string {
  const planes = writePlanes(level);
  return `    {\n${members(levelFields(level), 3)},\n      "planes": ${indented(JSON.stringify(planes, null, 2), 3)}\n    }`;
}

export function writePlanes(level: Level): Record<string, Rows> {
  const planes: Record<string, Rows> = {};
  for (const spec of kindOf(level).planes(level.settings)) {
    const plane = optionalPlane(level, spec.name);
    const rows = plane ? writeRows(spec, plane) : {};
    if (Object.keys(rows).length > 0) planes[spec.name] = rows;
  }
  return planes;
}

/** Everything but the planes, checked and in the file's order. */
export function levelFields(level: Level): object {
  const { id, name, kind, width, height, seed, tags, notes, properties, markers } = level;
  const settings = validate(kindOf(level).settingsSchema, level.settings);
  return validate(levelFieldsSchema, {
    id,
    name,
    kind,
    width,
    height,
    seed,
    tags,
    notes,
    properties,
    settings,
    markers,
  });
}

function members(fields: object, depth: number): string {
  return Object.entries(fields)
    .map(([key, value]) => `${'  '.repeat(depth)}"${key}": ${indented(stringify(value, { maxLength: 100 }), depth)}`)
    .join(',\n');
}

function indented(text: string, depth: number): string {
  return text.replaceAll('\n', `\n${'  '.repeat(depth)}`);
}
