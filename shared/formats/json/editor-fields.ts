import { InputError } from '../../errors.ts';
import { isMap } from '../../map/format.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { contentFor, referencesIn } from '../../pack/references.ts';
import { levelFields, levelText, packFields, withPaths, writePlanes } from '../../pack/write.ts';
import { basename } from '../../paths.ts';
import { kindOf, kinds } from '../../puzzles/registry.ts';
import { lazyMap } from './drawing.ts';
import { describeFields } from './level-fields.ts';
import { copyNames } from './own-images.ts';
import { propertyWriter } from './properties.ts';
import { levelFromFields } from './read-level.ts';

/** These are left out, because the export already lists them among the level's fields. */
const UNSTORED = {
  name: undefined,
  width: undefined,
  height: undefined,
  seed: undefined,
  tags: undefined,
  notes: undefined,
  group: undefined,
  target: undefined,
};

/**
 * The export's `editor` field. Games do not need it, but importing does. It holds the definitions and tilesets in use,
 * and the stored form of each level that its exported fields do not fully describe. Paths are reduced to file names.
 */
export function describeForEditor(pack: Pack): object | undefined {
  const used = contentFor(pack, pack.levels, kinds);
  const named = referencesIn(used, kinds).level;
  const stored = pack.levels.filter((level) => named.has(level.uid) || isMap(level) || !isReadBack(level, pack));
  if (stored.length + used.images.length + used.definitions.length + used.tilesets.length === 0) return undefined;

  const levels = lazyMap(stored, (level) => ({
    ...levelFields(kindOf(level), level),
    ...UNSTORED,
    uid: named.has(level.uid) ? level.uid : undefined,
    planes: writePlanes(kindOf(level), level),
  }));
  const copies = copyNames(used);
  const content = packFields(
    { ...used, ...withPaths(used, kinds, (path) => copies.get(path) ?? basename(path)), name: '' },
    kinds,
  );
  return { ...content, name: undefined, levels };
}

function isReadBack(level: Level, pack: Pack): boolean {
  const textOf = (each: Level): string => levelText(kindOf(level), { ...each, uid: level.uid });
  try {
    const read = levelFromFields(describeFields(level, pack, propertyWriter(level, [])), pack, level.id).level;
    return read.kind === level.kind && textOf(read) === textOf(level);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
