import stringify from 'json-stringify-pretty-compact';
import { within } from '../errors.ts';
import { validate } from '../json.ts';
import { requireFileSize } from '../limits.ts';
import { memoize } from '../memoize.ts';
import { msg } from '../messages.ts';
import { isAbsolute, relative } from '../paths.ts';
import { sumOf } from '../sum.ts';
import { encodeText } from '../text.ts';
import { definitionTypeIn, kindIn, type LevelFormat, type LevelKind } from './kind.ts';
import { PACK_VERSION } from './migrations.ts';
import type { Definition, Level, Pack } from './model.ts';
import { planesOf } from './plane.ts';
import { playtestsText } from './playtests.ts';
import { writeRows, type Rows } from './rows.ts';
import { levelFieldsSchema, PACK_FORMAT, packFieldsSchema } from './schema.ts';

export interface PackLocation {
  /** The absolute path of the folder that holds the file. Without it, image paths stay as they are. */
  folder?: string;
}

/** A list or an object that fits stays on one line. A marker gets more room, for its uid. */
const LINE = 100;
const MARKER_LINE = 130;

/** The bytes of a `.tilepack`. The same pack always gives the same bytes. */
export function serializePack(pack: Pack, kinds: readonly LevelKind[], location: PackLocation = {}): Uint8Array {
  const levels = pack.levels.map((level) => encodeText(levelText(kindIn(kinds, level), level)));
  return joinBytes(fileParts(encodeText(packHead(pack, kinds, location)), levels));
}

/** The file's text up to its levels. */
export function packHead(pack: Omit<Pack, 'levels'>, kinds: readonly LevelFormat[], { folder }: PackLocation): string {
  const files = withPaths(pack, kinds, (path) => (folder && isAbsolute(path) ? relative(folder, path) : path));
  const head = members({ format: PACK_FORMAT, version: PACK_VERSION, ...packFields({ ...pack, ...files }, kinds) }, 1);
  const playtests = pack.playtests ? `  "playtests": ${playtestsText(pack.playtests)},\n` : '';
  return `{\n${head},\n${playtests}  "levels": [`;
}

/** The whole file in order, from the bytes of its `packHead` and of each `levelText`. */
export function fileParts(head: Uint8Array, levels: readonly Uint8Array[]): Uint8Array[] {
  const [first, between, end] = ['\n', ',\n', levels.length > 0 ? '\n  ]\n}\n' : ']\n}\n'].map(encodeText);
  const parts = [head, ...levels.flatMap((level, index) => [index === 0 ? first : between, level]), end];
  requireFileSize(sumOf(parts, ({ length }) => length));
  return parts;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sumOf(parts, ({ length }) => length));
  let end = 0;
  for (const part of parts) {
    bytes.set(part, end);
    end += part.length;
  }
  return bytes;
}

/** The images and the definitions, with the path of each file that they name passed through `map`. */
export function withPaths(
  { images, definitions }: Pick<Pack, 'images' | 'definitions'>,
  kinds: readonly LevelFormat[],
  map: (path: string) => string,
): Pick<Pack, 'images' | 'definitions'> {
  return {
    images: images.map((image) => ({ ...image, path: map(image.path) })),
    definitions: definitions.map((definition) => {
      const type = definitionTypeIn(kinds, definition.type);
      return type?.paths ? { ...definition, data: type.paths(definition.data, map) } : definition;
    }),
  };
}

/** Everything but the levels, checked and in the file's order. */
export function packFields(pack: Omit<Pack, 'levels'>, kinds: readonly LevelFormat[]): object {
  const { name, images, tilesets, definitions } = pack;
  return validate(packFieldsSchema, { name, images, tilesets, definitions: checkedDefinitions(definitions, kinds) });
}

/** A definition of an unknown type is kept untouched. */
export function checkedDefinitions(definitions: readonly Definition[], kinds: readonly LevelFormat[]): Definition[] {
  return definitions.map((definition) => {
    const type = definitionTypeIn(kinds, definition.type);
    const place = msg('definition “{name}”', { name: definition.name });
    return type ? { ...definition, data: within(place, () => validate(type.schema, definition.data)) } : definition;
  });
}

/** A map's objects are most of the work of writing it, and a stroke leaves them as they were. */
const writtenSettings = memoize((kind: LevelFormat) =>
  memoize((settings: object) => {
    const checked = validate(kind.settingsSchema, settings);
    return { checked, text: memberText('settings', checked, 3) };
  }),
);

/** One level as it stands in the file. */
export function levelText(kind: LevelFormat, level: Level): string {
  const { planes, ...unread } = level.unread ?? { planes: writePlanes(kind, level) };
  const { settings } = level;
  const known = typeof settings === 'object' && settings !== null ? writtenSettings(kind)(settings) : undefined;
  const fields = levelFields(kind, level, known?.checked);
  const parts = [members({ ...fields, ...unread }, 3, { settings: known?.text })];
  // One row to a line, however short. Nested as in the file, it needs no second pass to indent it.
  if (planes !== undefined)
    parts.push(JSON.stringify([[{ planes }]], null, 2).slice('[\n  [\n    {\n'.length, -'\n    }\n  ]\n]'.length));
  return `    {\n${parts.join(',\n')}\n    }`;
}

export function writePlanes(kind: LevelFormat, level: Level): Record<string, Rows> {
  const planes: Record<string, Rows> = {};
  for (const { spec, plane } of planesOf(kind, level)) {
    const rows = writeRows(spec, plane);
    if (Object.keys(rows).length > 0) planes[spec.name] = rows;
  }
  return planes;
}

/** Everything but the planes, checked and in the file's order. */
export function levelFields(
  kind: LevelFormat,
  level: Level,
  settings = validate(kind.settingsSchema, level.settings),
): object {
  const fields = Object.entries(level).filter(([key]) => Object.hasOwn(levelFieldsSchema.shape, key));
  return validate(levelFieldsSchema, { ...Object.fromEntries(fields), settings });
}

/** `written` has the text of any member that is known already. */
function members(fields: object, depth: number, written: Partial<Record<string, string>> = {}): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => (Object.hasOwn(written, key) && written[key]) || memberText(key, value, depth))
    .join(',\n');
}

function memberText(key: string, value: unknown, depth: number): string {
  const text = stringify(value, { maxLength: key === 'markers' ? MARKER_LINE : LINE });
  return `${'  '.repeat(depth)}${JSON.stringify(key)}: ${indented(text, depth)}`;
}

function indented(text: string, depth: number): string {
  return text.replaceAll('\n', `\n${'  '.repeat(depth)}`);
}
