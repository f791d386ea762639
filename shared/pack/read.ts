import { isAbsolute, join } from 'pathe';
import { z } from 'zod';
import { InputError, within } from '../errors.ts';
import { parseJson, validate } from '../json.ts';
import { requireCellCount, requireFileSize, requireLevelCount } from '../limits.ts';
import { kindNamed } from '../puzzles/registry.ts';
import { sumOf } from '../sum.ts';
import { requireMarkersInside, requireUniqueIds } from './integrity.ts';
import { requireLevelSize } from './level.ts';
import type { Level, Pack, Plane } from './model.ts';
import { readRows } from './rows.ts';
import { PACK_FORMAT, PACK_VERSION, storedLevelSchema, storedPackSchema, type StoredLevel } from './schema.ts';
import type { PackLocation } from './write.ts';

const envelopeSchema = z.object({ format: z.literal(PACK_FORMAT), version: z.unknown() });

/** Reads a `.tilepack`. Throws an InputError with the place and the cause; the caller knows the file's name. */
export function readPack(bytes: Uint8Array, { folder }: PackLocation = {}): Pack {
  requireFileSize(bytes.length);
  const json = parseJson(bytes);
  requireKnownFormat(json);
  const { name, images, tilesets, levels } = validate(storedPackSchema, json);
  requireLevelCount(levels.length);
  const stored = levels.map((level, index) => within(`level ${index + 1}`, () => validateLevel(level)));
  // Before any plane is allocated.
  requireCellCount(sumOf(stored, ({ width, height, planes }) => width * height * Object.keys(planes).length));
  const pack: Pack = {
    name,
    images: images.map((image) =>
      folder && !isAbsolute(image.path) ? { ...image, path: join(folder, image.path) } : image,
    ),
    tilesets,
    levels: stored.map((level) => within(`level "${level.id}"`, () => readLevel(level))),
  };
  requireUniqueIds(pack);
  return pack;
}

function requireKnownFormat(json: unknown): void {
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new InputError(`this is not a Tilewright pack: its "format" is not "${PACK_FORMAT}"`);
  const { version } = envelope.data;
  if (typeof version === 'number' && version > PACK_VERSION) {
    throw new InputError(
      `this pack has format version ${version}, which is newer than version ${PACK_VERSION}; update Tilewright to open it`,
    );
  }
}

function validateLevel(json: unknown): StoredLevel {
  const level = validate(storedLevelSchema, json);
  const kind = kindNamed(level.kind);
  requireLevelSize(kind, level);
  requireMarkersInside(level);
  return { ...level, settings: within('settings', () => validate(kind.settingsSchema, level.settings)) };
}

function readLevel(stored: StoredLevel): Level {
  return { ...stored, planes: readPlanes(stored) };
}

/** The level's size and settings have been checked. */
export function readPlanes(
  stored: Pick<StoredLevel, 'kind' | 'width' | 'height' | 'settings' | 'planes'>,
): Record<string, Plane> {
  const specs = kindNamed(stored.kind).planes(stored.settings);
  const stray = Object.keys(stored.planes).find((name) => !specs.some((spec) => spec.name === name));
  if (stray !== undefined) throw new InputError(`this ${stored.kind} level has no use for the plane "${stray}"`);
  const planes: Record<string, Plane> = {};
  for (const spec of specs) {
    if (Object.hasOwn(stored.planes, spec.name)) {
      planes[spec.name] = within(`plane "${spec.name}"`, () => readRows(spec, stored.planes[spec.name], stored));
    } else if (!spec.optional) {
      throw new InputError(`the plane "${spec.name}" is missing`);
    }
  }
  return planes;
}
