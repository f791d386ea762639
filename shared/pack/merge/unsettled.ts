import { msg } from '../../messages.ts';
import type { Level, Pack } from '../model.ts';
import { clashOverEdits } from './clashes.ts';
import type { Clash } from './model.ts';

// A merge may run without a window, so the pack itself records a clash: their version of a level has a property that
// holds the uid of ours. These two texts are stored in files, and so are never translated.
const PROPERTY = 'clashesWith';
const SUFFIX = ' (theirs)';

export function markedAsTheirs(level: Level, ourUid: string): Level {
  const { properties } = withoutMark(level);
  return {
    ...level,
    name: level.name + SUFFIX,
    properties: [...properties, { name: PROPERTY, type: 'string', value: ourUid }],
  };
}

/** Removes the clash property, but keeps the name that distinguishes it from ours. */
export function withoutMark(level: Level): Level {
  return { ...level, properties: level.properties.filter(({ name }) => name !== PROPERTY) };
}

/** Their version with the name and properties that their side gave it. */
export function asTheyHadIt(level: Level): Level {
  const name = level.name.endsWith(SUFFIX) ? level.name.slice(0, -SUFFIX.length) : level.name;
  return { ...withoutMark(level), name };
}

/** The clashes over levels of which the pack still holds both versions. */
export function unsettledClashes({ levels }: Pick<Pack, 'levels'>): Clash[] {
  return levels.flatMap((theirs) => {
    const mark = theirs.properties.find(({ name }) => name === PROPERTY);
    const ours = mark && levels.find((level) => level !== theirs && level.uid === mark.value);
    if (!ours) return [];
    const clash = clashOverEdits(
      { subject: 'level', key: ours.uid, name: ours.id },
      { key: theirs.uid, name: theirs.id },
      msg('Both sides of a merge changed it, and nobody has chosen a version yet.'),
    );
    return { ...clash, theirId: theirs.id.replace(/-theirs(-\d+)?$/, '') };
  });
}
