import type { Level, Pack } from '../../shared/pack/model.ts';
import { assemblePack, levelText, type PackLocation } from '../../shared/pack/write.ts';
import { kindOf, kinds } from '../../shared/puzzles/registry.ts';

/** A level that has not changed since the last call is given by its id. */
export type WriteChanges = (
  fields: Omit<Pack, 'levels'>,
  levels: (Level | string)[],
  location: PackLocation,
) => Uint8Array;

/** The worker's end: it keeps each level's text from one call to the next. */
export function createPackWriter(): WriteChanges {
  let texts = new Map<string, string>();
  const knownText = (id: string): string => {
    const text = texts.get(id);
    if (text === undefined) throw new Error(`The level "${id}" was never sent`);
    return text;
  };
  return (fields, levels, location) => {
    texts = new Map(
      levels.map((level) =>
        typeof level === 'string' ? [level, knownText(level)] : [level.id, levelText(kindOf(level), level)],
      ),
    );
    return assemblePack(fields, [...texts.values()], kinds, location);
  };
}

/** The window's end: it sends only the levels that have changed since its last call. */
export function sendingChanges(
  write: (...changes: Parameters<WriteChanges>) => Promise<Uint8Array>,
): (pack: Pack, location: PackLocation) => Promise<Uint8Array> {
  let sent = new WeakSet<Level>();
  return ({ levels, ...fields }, location) => {
    const changes = levels.map((level) => (sent.has(level) ? level.id : level));
    sent = new WeakSet(levels);
    return write(fields, changes, location);
  };
}
