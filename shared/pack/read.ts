import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { parseJson, validate } from '../json.ts';
import { requireCellCount, requireFileSize, requireLevelCount } from '../limits.ts';
import { msg, type Localizable } from '../messages.ts';
import { isAbsolute, join } from '../paths.ts';
import { sumOf } from '../sum.ts';
import { requireMarkersInside } from './integrity.ts';
import type { LevelFormat } from './kind.ts';
import { requireLevelSize } from './level.ts';
import { migrate, PACK_VERSION } from './migrations.ts';
import type { Level, Pack, WritablePlane } from './model.ts';
import { joinPlaytests } from './playtests.ts';
import { withoutRepeatedIds } from './repeated-ids.ts';
import { readRows } from './rows.ts';
import { levelFieldsSchema, PACK_FORMAT, storedLevelSchema, storedPackSchema, type StoredLevel } from './schema.ts';
import { contentUid, identifyMarkers } from './uids.ts';
import { checkedDefinitions, withPaths, type PackLocation } from './write.ts';

export interface ParsedPack {
  pack: Pack;
  /** The repairs that were needed to open it. If there are any, the pack differs from its file. */
  notes: Localizable[];
}

const envelopeSchema = z.looseObject({ format: z.literal(PACK_FORMAT) });
const versionSchema = z.object({ version: z.int().min(1) });
const kindSchema = z.object({ kind: z.string() });
const foreignLevelSchema = levelFieldsSchema.loose().extend({ width: z.int().min(1), height: z.int().min(1) });

/** Reads a `.tilepack`. Throws an InputError with the place and the cause; the caller knows the file's name. */
export function parsePack(bytes: Uint8Array, kinds: readonly LevelFormat[], location?: PackLocation): ParsedPack {
  requireFileSize(bytes.length);
  return withoutRepeatedIds(readPackJson(parseJson(bytes), kinds, location));
}

/** The pack as its file has it, where ids may repeat. */
export function readPackJson(json: unknown, kinds: readonly LevelFormat[], { folder }: PackLocation = {}): Pack {
  const { name, images, tilesets, definitions, playtests, levels } = validate(storedPackSchema, currentForm(json));
  requireLevelCount(levels.length);
  const pending = levels.map((json, index) =>
    within(msg('level {number}', { number: index + 1 }), () => checkLevelJson(json, kinds)),
  );
  // Before any plane is allocated.
  requireCellCount(sumOf(pending, ({ cells }) => cells));
  return {
    name,
    tilesets,
    ...withPaths({ images, definitions: checkedDefinitions(definitions, kinds) }, kinds, (path) =>
      folder && !isAbsolute(path) ? join(folder, path) : path,
    ),
    levels: pending.map(({ id, read }) => within(msg('level "{id}"', { id }), read)),
    // A merge by git alone can leave a record in two places.
    ...(playtests && { playtests: joinPlaytests([playtests]) }),
  };
}

/** One level of a file of the current version. */
export function readLevel(json: unknown, kinds: readonly LevelFormat[]): Level {
  return checkLevelJson(json, kinds).read();
}

/** Checks the format and the version, and migrates. */
export function currentForm(json: unknown): Record<string, unknown> {
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) {
    throw new InputError(msg('this is not a Tilewright pack: its "format" is not "{format}"', { format: PACK_FORMAT }));
  }
  const { version } = validate(versionSchema, json);
  if (version > PACK_VERSION) {
    throw new InputError(
      msg(
        'this pack has format version {version}, which is newer than version {newest}; update Tilewright to open it',
        {
          version,
          newest: PACK_VERSION,
        },
      ),
    );
  }
  return migrate(envelope.data, version);
}

/** A level whose fields are valid, and whose planes have not been read yet. */
interface PendingLevel {
  id: string;
  cells: number;
  read: () => Level;
}

function checkLevelJson(json: unknown, kinds: readonly LevelFormat[]): PendingLevel {
  const { kind: name } = validate(kindSchema, json);
  const kind = kinds.find((known) => known.name === name);
  if (!kind) {
    const level = readForeignLevel(json);
    return { id: level.id, cells: 0, read: () => level };
  }
  const level = validate(storedLevelSchema, json);
  requireLevelSize(kind, level);
  requireMarkersInside(level);
  const stored = { ...level, settings: within('settings', () => validate(kind.settingsSchema, level.settings)) };
  return {
    id: level.id,
    cells: level.width * level.height * Object.keys(level.planes).length,
    read: () => identified(stored, readPlanes(kind, stored)),
  };
}

function readForeignLevel(json: unknown): Level {
  const entries = Object.entries(validate(foreignLevelSchema, json));
  const isCommon = ([key]: [string, unknown]): boolean => Object.hasOwn(levelFieldsSchema.shape, key);
  const fields = validate(levelFieldsSchema, Object.fromEntries(entries.filter(isCommon)));
  return { ...identified(fields, {}), unread: Object.fromEntries(entries.filter((entry) => !isCommon(entry))) };
}

function identified(fields: Omit<StoredLevel, 'planes'>, planes: Level['planes']): Level {
  const level = { ...fields, planes, markers: identifyMarkers(fields.markers) };
  return { ...level, uid: fields.uid ?? contentUid(level) };
}

/** The level's size and settings have been checked. */
export function readPlanes(
  kind: LevelFormat,
  stored: Pick<StoredLevel, 'width' | 'height' | 'settings' | 'planes'>,
): Record<string, WritablePlane> {
  const specs = kind.planes(stored.settings);
  const stray = Object.keys(stored.planes).find((name) => !specs.some((spec) => spec.name === name));
  if (stray !== undefined) {
    throw new InputError(msg('this {kind} level has no use for the plane "{name}"', { kind: kind.name, name: stray }));
  }
  const planes: Record<string, WritablePlane> = {};
  for (const spec of specs) {
    const { name } = spec;
    if (Object.hasOwn(stored.planes, name)) {
      planes[name] = within(msg('plane "{name}"', { name }), () => readRows(spec, stored.planes[name], stored));
    } else if (!spec.optional) {
      throw new InputError(msg('the plane "{name}" is missing', { name }));
    }
  }
  return planes;
}
