import type { LevelFormat } from '../kind.ts';
import { migratedUid } from '../migrations.ts';
import type { Level } from '../model.ts';
import { readPackJson } from '../read.ts';
import type { PackLocation } from '../write.ts';
import type { Side } from './model.ts';
import { isObject } from './values.ts';

/** Reads the JSON of a pack of any version as one side of a merge. */
export function readSide(json: unknown, kinds: readonly LevelFormat[], location?: PackLocation): Side {
  const stored: unknown[] = isObject(json) && Array.isArray(json.levels) ? json.levels : [];
  const pack = readPackJson(json, kinds, location);
  return sideOf(
    pack,
    stored.map((level) => isObject(level) && level.uid !== undefined),
  );
}

/** `hasUid` says which of the levels had a uid in the file. */
export function sideOf(pack: Omit<Side, 'storedUids'>, hasUid: readonly boolean[]): Side {
  const ids = new Map<string, string>();
  const levels = pack.levels.map((level, index) => {
    // A level that was copied by hand has another id, but still the uid of its original.
    if (!hasUid[index] || (ids.get(level.uid) ?? level.id) !== level.id) {
      return { ...level, uid: migratedUid(pack.name, level.id) };
    }
    ids.set(level.uid, level.id);
    return level;
  });
  return { ...pack, levels, storedUids: new Set(ids.keys()) };
}

/** Whether the level has a real uid, and not one that was derived from its id. */
export function hasOwnUid({ name }: Pick<Side, 'name'>, { id, uid }: Level): boolean {
  return uid !== migratedUid(name, id);
}
