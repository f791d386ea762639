import { LimitError, within } from '../errors.ts';
import { limits } from '../limits.ts';
import { msg, type Message } from '../messages.ts';
import { isPlainObject } from '../plain-data.ts';
import { encodeText } from '../text.ts';
import { kindIn, type LevelKind } from './kind.ts';
import type { Level, Pack } from './model.ts';

// Older packs were written without these limits, and must open. So reading and saving never ask about them, and a
// change is refused only if it makes something both larger than its limit and larger than it was.

const refusals = {
  nameLength: (size, limit) =>
    msg('a name, id, group or tag of {size, number} characters is over the limit of {limit, number}', { size, limit }),
  textLength: (size, limit) =>
    msg('a note or text of {size, number} characters is over the limit of {limit, number}', { size, limit }),
  tags: (size, limit) => msg('{size, number} tags is over the limit of {limit, number} on a level', { size, limit }),
  properties: (size, limit) =>
    msg('{size, number} properties or list items is over the limit of {limit, number} in one place', { size, limit }),
  objects: (size, limit) =>
    msg('{size, number} objects and markers is over the limit of {limit, number} in a level', { size, limit }),
  definitions: (size, limit) =>
    msg('{size, number} definitions is over the limit of {limit, number} in a pack', { size, limit }),
  scriptBytes: () => msg('a script is at most 1 MB'),
} satisfies Record<string, (size: number, limit: number) => Message>;

type Measure = keyof typeof refusals;

/** The largest of each measure in some content. */
class Sizes extends Map<Measure, number> {
  note(measure: Measure, size: number): this {
    return size > (this.get(measure) ?? 0) ? this.set(measure, size) : this;
  }

  /** Kinds and definitions have shapes of their own, but all use these names for these things. */
  noteParts(part: unknown): this {
    if (Array.isArray(part)) for (const item of part) this.noteParts(item);
    if (!isPlainObject(part)) return this;
    for (const key in part) {
      const value = part[key];
      if (typeof value === 'string') {
        if (key === 'name' || key === 'class') this.note('nameLength', value.length);
        if (key === 'text' || key === 'value') this.note('textLength', value.length);
      } else if (typeof value === 'object' && key !== 'tiled') {
        if (Array.isArray(value) && (key === 'properties' || key === 'value')) this.note('properties', value.length);
        if (Array.isArray(value) && key === 'lines') this.note('scriptBytes', encodeText(value.join('\n')).length);
        this.noteParts(value);
      }
    }
    return this;
  }

  /** `settings` may leave out the objects that need no look. */
  noteLevel(kind: LevelKind, level: Level, settings = level.settings): this {
    const { id, name, group = '', tags, notes, privateNotes = '', properties, markers } = level;
    for (const text of [id, name, group, ...tags]) this.note('nameLength', text.length);
    return this.note('textLength', Math.max(notes.length, privateNotes.length))
      .note('tags', tags.length)
      .note('objects', objectCount(kind, level))
      .noteParts({ properties, markers, settings });
  }

  /** `former` is asked only about what is over a limit. */
  requireWithinLimits(former: () => Sizes): void {
    const over = [...this].filter(([measure, size]) => size > limits[measure]);
    const allowed = over.length > 0 ? former() : this;
    const grown = over.find(([measure, size]) => size > (allowed.get(measure) ?? 0));
    if (grown) throw new LimitError(refusals[grown[0]](grown[1], limits[grown[0]]));
  }
}

export function objectCount({ contents }: Pick<LevelKind, 'contents'>, { settings, markers }: Level): number {
  return markers.length + (contents?.count(settings) ?? 0);
}

/** For a caller that would do much work before the edit is checked. */
export function requireRoomForObjects(kind: LevelKind, level: Level, added: number): void {
  new Sizes().note('objects', added > 0 ? objectCount(kind, level) + added : 0).requireWithinLimits(() => new Sizes());
}

/** `changed` is the part of its settings that is new. A new level may be a copy, so any level of `before` excuses it. */
export function requireLevelWithinLimits(
  kinds: readonly LevelKind[],
  level: Level,
  changed: unknown,
  before: readonly Level[],
): void {
  new Sizes()
    .noteLevel(kindIn(kinds, level), level, changed)
    .requireWithinLimits(() => before.reduce((sizes, old) => sizes.noteLevel(kindIn(kinds, old), old), new Sizes()));
}

/** For everything but the levels. `changed` has only the tilesets and definitions that are new. */
export function requirePackWithinLimits(
  pack: Pack,
  changed: Pick<Pack, 'tilesets' | 'definitions'>,
  before: Pack,
): void {
  const totals = ({ name, definitions }: Pack): Sizes =>
    new Sizes().note('nameLength', name.length).note('definitions', definitions.length);
  totals(pack).requireWithinLimits(() => totals(before));
  for (const part of [...changed.tilesets, ...changed.definitions]) {
    within(msg('“{name}”', { name: shortened(part.name) }), () =>
      new Sizes()
        .noteParts(part)
        .requireWithinLimits(() => new Sizes().noteParts([before.tilesets, before.definitions])),
    );
  }
}

/** For a message about a name that may itself be far too long. */
export function shortened(name: string): string {
  return name.length > 60 ? `${name.slice(0, 60)}…` : name;
}
