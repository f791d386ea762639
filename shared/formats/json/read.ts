import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { InputError, within } from '../../errors.ts';
import { parseJsonText, validate } from '../../json.ts';
import { requireLevelCount } from '../../limits.ts';
import { distinctTexts } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Definition, Level, PackContent } from '../../pack/model.ts';
import { readLevel } from '../../pack/read.ts';
import { contentFor } from '../../pack/references.ts';
import { packFieldsSchema } from '../../pack/schema.ts';
import { contentUid } from '../../pack/uids.ts';
import { checkedDefinitions, withPaths } from '../../pack/write.ts';
import { basename, dirname, join, parse } from '../../paths.ts';
import type { ExportedFields } from '../../puzzles/exported-fields.ts';
import type { Imported, ImportSource } from '../../puzzles/file-format.ts';
import { kinds } from '../../puzzles/registry.ts';
import { decodeImport, decodeText } from '../../text.ts';
import { formatJson } from '../format-json.ts';
import { describeFields } from './level-fields.ts';
import { propertyWriter } from './properties.ts';
import { levelFromFields, readLabels } from './read-level.ts';

export const EXPORT_FORMAT = 'tilewright-export';

const exportSchema = z.object({
  version: z.literal(1),
  editor: packFieldsSchema
    .omit({ name: true })
    .extend({ levels: z.array(z.looseObject({ id: z.string() })) })
    .default({ images: [], tilesets: [], definitions: [], levels: [] }),
  levels: z.array(z.unknown()),
});

const placeSchema = z.object({ id: z.string(), width: z.int(), height: z.int() });

/** Undefined for any other JSON file. */
export function readJsonExport(source: ImportSource): Imported | undefined {
  const text = decodeImport(source.bytes, source.encoding);
  const json = text.includes(`"${EXPORT_FORMAT}"`) && parseJsonText(text);
  if (!z.object({ format: z.literal(EXPORT_FORMAT) }).safeParse(json).success) return undefined;

  const { editor, levels } = validate(exportSchema, json);
  const definitions = within('editor', () => checkedDefinitions(editor.definitions, kinds));
  const beside = (path: string): string => join(dirname(source.path), basename(path));
  const content = { tilesets: editor.tilesets, ...withPaths({ ...editor, definitions }, kinds, beside) };
  const read = readLevels(levels, content, parse(source.path).name, editor.levels);

  const images = read.images.map((image) => (canRead(source, image.path) ? image : { ...image, missing: true }));
  const missing = images.filter((image) => image.missing).map(({ path }) => basename(path));
  const note = msg('The export does not hold the images {missing}. Put them beside it, or locate them in the editor.', {
    missing,
  });
  return { ...read, images, notes: missing.length > 0 ? [...read.notes, note] : read.notes };
}

function canRead({ readImage }: ImportSource, path: string): boolean {
  try {
    return Boolean(readImage(path));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Levels in the form of the JSON export, with what they use of `content`. `name` is for those without an id. */
export function readLevels(
  list: readonly unknown[],
  content: Omit<PackContent, 'levels'>,
  name: string,
  storedLevels: readonly { id: string }[] = [],
): Imported {
  requireLevelCount(list.length);
  const storedById = new Map(storedLevels.map((level) => [level.id, level]));
  const definitions = new Map<string, Definition>(content.definitions.map((each) => [each.uid, each]));
  const notes: Localizable[] = [];

  const levels = list.map((json, index) =>
    within(msg('level {number}', { number: index + 1 }), () => {
      const id = list.length === 1 ? name : `${name}-${index + 1}`;
      const stored = storedLevel(json, storedById);
      if (stored && isDescribedBy(stored, json as ExportedFields, content)) return stored;
      if (stored) {
        notes.push(
          msg('Level {id} was changed after its export, so it was read from its own fields alone.', { id: stored.id }),
        );
      }
      const read = levelFromFields(json, content, id);
      for (const definition of read.definitions) definitions.set(definition.uid, definition);
      notes.push(...read.notes);
      return { ...read.level, uid: contentUid(read.level) };
    }),
  );
  const used = contentFor({ ...content, definitions: [...definitions.values()], levels }, levels, kinds);
  return { ...used, notes: distinctTexts(notes), hasUids: true };
}

function storedLevel(json: unknown, storedById: ReadonlyMap<string, object>): Level | undefined {
  const { data: place } = placeSchema.safeParse(json);
  const stored = place && storedById.get(place.id);
  if (!stored) return undefined;
  const labels = readLabels(json, place.id);
  return within('editor', () => readLevel({ ...stored, ...place, ...labels }, kinds));
}

/** Whether the fields still match what this level would export. References are ignored, as they name other levels. */
function isDescribedBy(level: Level, fields: ExportedFields, context: PackContext): boolean {
  const own = describeFields(level, context, propertyWriter(level, []));
  const isReference = (value: unknown): boolean =>
    typeof value === 'object' && value !== null && 'level' in value && ('object' in value || 'marker' in value);
  const plain = (name: string, value: unknown): unknown =>
    JSON.parse(
      decodeText(formatJson({ value })),
      name === 'properties' || name === 'markers' ? (_, part: unknown) => (isReference(part) ? null : part) : undefined,
    );
  return Object.keys(own).every(
    (name) => !(name in fields) || deepEqual(plain(name, own[name]), plain(name, fields[name])),
  );
}
