import { InputError } from '../errors.ts';
import { freeId } from '../free-id.ts';
import { requireCellCount, requireLevelCount } from '../limits.ts';
import { msg } from '../messages.ts';
import { runSteps, type Steps } from '../steps.ts';
import { sumOf } from '../sum.ts';
import { kindIn } from './kind.ts';
import { copyingLevel, isAmong } from './level-list.ts';
import { cellCount } from './level.ts';
import type { Level } from './model.ts';
import type { PackEdit } from './pack-edit.ts';
import { withPlanning } from './planning.ts';
import { originalOf, withVariantsBeside } from './variants.ts';

/** The level itself is A. */
const LETTERS = [...'BCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** `taken` are the pack's ids. */
export function namesOfVariant(original: Level, taken: ReadonlySet<string>): Pick<Level, 'id' | 'name'> {
  const letter = LETTERS.find((each) => !taken.has(`${original.id}-${each.toLowerCase()}`)) ?? 'Z';
  return {
    id: freeId(`${original.id}-${letter.toLowerCase()}`, taken),
    name: `${original.name || original.id} ${letter}`,
  };
}

/** Adds a copy of each of these levels or variants as a variant, and returns their ids. */
export function addVariants(edit: PackEdit, ids: readonly string[]): string[] {
  return runSteps(addingVariants(edit, ids));
}

export function* addingVariants(edit: PackEdit, ids: readonly string[]): Steps<string[]> {
  const { levels } = edit.pack;
  const sources = levels.filter(isAmong(ids));
  // Checked first, before the copies use any memory.
  requireLevelCount(levels.length + sources.length);
  requireCellCount(sumOf([...levels, ...sources], cellCount));
  const taken = new Set(levels.map(({ id }) => id));
  const variants: Level[] = [];
  for (const source of sources) {
    const original = originalOf(levels, source) ?? source;
    const { id, name } = namesOfVariant(original, taken);
    taken.add(id);
    const copy = inPlaceOf(edit, yield* copyingLevel(source), undefined);
    const variant = withPlanning(
      { ...copy, id, uid: edit.newUid(), name },
      { variantOf: original.uid, group: undefined, players: undefined },
    );
    yield variants.push(variant) / sources.length;
  }
  // A variant whose level is gone must become a level before it can have variants.
  const named = new Set(variants.map(({ variantOf }) => variantOf));
  const kept = levels.map((level) =>
    level.variantOf !== undefined && named.has(level.uid) ? withPlanning(level, { variantOf: undefined }) : level,
  );
  edit.update({ levels: withVariantsBeside([...kept, ...variants]) });
  return variants.map(({ id }) => id);
}

/**
 * The level and its variant swap their playable content. Each keeps its id, uid, name and notes, so the level's files
 * and the references to it still hold, and nothing is lost. Returns the level's id.
 */
export function promoteVariant(edit: PackEdit, id: string): string {
  const { levels } = edit.pack;
  const [variant, original] = requireVariant(levels, id);
  const filled = (labelled: Level, played: Level): Level => {
    const { id, uid, name, tags, notes, group, target, variantOf, privateNotes } = labelled;
    const level = { ...inPlaceOf(edit, played, labelled), id, uid, name, tags, notes };
    return withPlanning(level, { group, target, variantOf, privateNotes });
  };
  edit.update({
    levels: levels
      .with(levels.indexOf(original), filled(original, variant))
      .with(levels.indexOf(variant), filled(variant, original)),
  });
  return original.id;
}

/** Makes a variant a level of its own, which follows its level. */
export function detachVariant(edit: PackEdit, id: string): void {
  const levels = withVariantsBeside(edit.pack.levels);
  const [variant, { group }] = requireVariant(levels, id);
  const detached = withPlanning(variant, { variantOf: undefined, group });
  edit.update({ levels: withVariantsBeside(levels.with(levels.indexOf(variant), detached)) });
}

/** Makes a level a variant of another. Its own variants move with it. */
export function attachVariant(edit: PackEdit, id: string, toId: string): void {
  const { levels } = edit.pack;
  const [level, to] = [id, toId].map((each) => levels.find(isAmong([each])));
  const original = to && (originalOf(levels, to) ?? to);
  if (!level || !original || level === original)
    throw new InputError(msg('the level "{id}" cannot be a variant of "{toId}"', { id, toId }));
  const attached = levels.map((each) => {
    if (each === original) return each.variantOf === undefined ? each : withPlanning(each, { variantOf: undefined });
    if (each !== level && originalOf(levels, each) !== level) return each;
    return withPlanning(inPlaceOf(edit, each, undefined), { variantOf: original.uid, group: undefined });
  });
  edit.update({ levels: withVariantsBeside(attached) });
}

export function requireVariant(levels: readonly Level[], id: string): [variant: Level, original: Level] {
  const variant = levels.find((level) => level.id === id);
  const original = variant && originalOf(levels, variant);
  if (!original) throw new InputError(msg('the level "{id}" is not a variant', { id }));
  return [variant, original];
}

function inPlaceOf(edit: PackEdit, level: Level, other: Level | undefined): Level {
  const place = other?.kind === level.kind ? other.settings : undefined;
  return { ...level, settings: kindIn(edit.kinds, level).withPlaceOf?.(level.settings, place) ?? level.settings };
}
