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
import { numberedRows, writeRows, type Band, type RowFormat, type Rows } from './rows.ts';
import { levelFieldsSchema, PACK_FORMAT, packFieldsSchema } from './schema.ts';

export interface PackLocation {
  /** The absolute path of the folder that holds the file. Without it, image paths stay as they are. */
  folder?: string;
}

/** A list or an object that fits stays on one line. A marker gets more room, for its uid. */
const LINE = 100;
const MARKER_LINE = 130;

const [BEFORE_FIRST_LEVEL, BETWEEN_LEVELS] = ['\n', ',\n'].map(encodeText);

/** The bytes of a `.tilepack`. The same pack always gives the same bytes. */
export function serializePack(pack: Pack, kinds: readonly LevelKind[], location: PackLocation = {}): Uint8Array {
  const levels = pack.levels.map((level) => [encodeText(levelText(kindIn(kinds, level), level))]);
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
export function fileParts(head: Uint8Array, levels: readonly (readonly Uint8Array[])[]): Uint8Array[] {
  const end = encodeText(levels.length > 0 ? '\n  ]\n}\n' : ']\n}\n');
  const parts = [
    head,
    ...levels.flatMap((level, index) => [index === 0 ? BEFORE_FIRST_LEVEL : BETWEEN_LEVELS, ...level]),
    end,
  ];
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
  if (level.unread) return levelHead(kind, level) + unreadEnd(level.unread.planes);
  const planes = planesOf(kind, level).map(({ spec, plane }): [string, WrittenPlane<string>] => [
    spec.name,
    { format: spec, bands: [bandText(spec, { ...plane, top: 0 })] },
  ]);
  return levelHead(kind, level) + levelEnd(planes, (text) => text).join('');
}

/** A level's text up to its planes. */
export function levelHead(kind: LevelFormat, level: Level): string {
  const { settings } = level;
  const known = typeof settings === 'object' && settings !== null ? writtenSettings(kind)(settings) : undefined;
  const fields = { ...levelFields(kind, level, known?.checked), ...level.unread, planes: undefined };
  return `    {\n${members(fields, 3, { settings: known?.text })}`;
}

/** One row to a line, however short. */
export function bandText(format: RowFormat, band: Band): string {
  return numberedRows(format, band)
    .map(([y, row]) => `          ${format.optional ? `"${y}": ` : ''}${JSON.stringify(row)}`)
    .join(',\n');
}

/** A plane as the `bandText` of each of its bands, in strings or in bytes. */
export interface WrittenPlane<Part> {
  format: RowFormat;
  bands: readonly Part[];
}

/** The rest of a level's text after its `levelHead`, in parts. */
export function levelEnd<Part extends { length: number }>(
  planes: readonly [name: string, plane: WrittenPlane<Part>][],
  partOf: (text: string) => Part,
): Part[] {
  // In the order that a JSON object gives to its keys.
  const used = Object.entries(Object.fromEntries(planes)).filter(([, { bands }]) => bands.some(({ length }) => length));
  const parts = used.flatMap(([name, { format, bands }], index) => {
    const [open, close] = format.optional ? '{}' : '[]';
    const rows = bands.filter(({ length }) => length > 0);
    return [
      partOf(`${index > 0 ? ',' : ''}\n        ${JSON.stringify(name)}: ${open}\n`),
      ...rows.flatMap((band, at) => (at > 0 ? [partOf(',\n'), band] : [band])),
      partOf(`\n        ${close}`),
    ];
  });
  return [partOf(',\n      "planes": {'), ...parts, partOf(`${used.length > 0 ? '\n      ' : ''}}\n    }`)];
}

/** A level of an unknown kind keeps whatever it had for planes. */
function unreadEnd(planes: unknown): string {
  return `${planes === undefined ? '' : `,\n      "planes": ${indented(JSON.stringify(planes, null, 2), 3)}`}\n    }`;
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
