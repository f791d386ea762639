import { freeId } from '../free-id.ts';
import type { Size } from '../grid/grid.ts';
import { requireCellCount, requireLevelCount } from '../limits.ts';
import { translate } from '../messages.ts';
import { hash } from '../random.ts';
import type { Steps } from '../steps.ts';
import { sumOf } from '../sum.ts';
import { copyCells } from './cell-snapshot.ts';
import { countOn } from './counting.ts';
import { idCounter, nextId } from './ids.ts';
import { kindIn, type LevelKind } from './kind.ts';
import { cellCount, createLevel } from './level.ts';
import type { Level, Plane, WritablePlane } from './model.ts';
import type { PackEdit } from './pack-edit.ts';
import { withPlanning } from './planning.ts';
import { groupOf, originalOf, withVariantsBeside } from './variants.ts';

export interface NewLevel extends Size {
  kind: LevelKind;
  name: string;
  /** The level that it follows; the last by default. */
  afterId?: string | null;
  /** The kind's own by default. */
  settings?: unknown;
}

/** Adds a level that is ready to paint, and returns its id. */
export function addLevel(edit: PackEdit, { kind, name, width, height, afterId, settings }: NewLevel): string {
  const levels = withVariantsBeside(edit.pack.levels);
  const index = levels.findIndex(({ id }) => id === afterId) + 1 || levels.length;
  const earlier = levels.slice(0, index).filter((level) => !originalOf(levels, level));
  const previous = idToFollow(earlier, { kind: kind.name, settings: settings ?? kind.defaultSettings }, edit);
  // An id such as `island` shows that the designer names levels instead of numbering them.
  const named = countOn(previous) === undefined && name.trim().toLowerCase().replace(/\s+/g, '-');
  const id = named ? freeId(named, idsOf(levels)) : nextId(previous, idsOf(levels));
  const seed = hash(levels.length) % 10_000;
  const group = earlier.at(-1)?.group;
  const level = createLevel(kind, { id, uid: edit.newUid(), name, width, height, seed, settings, group });
  edit.update({ levels: withVariantsBeside(levels.toSpliced(index, 0, level)) });
  edit.level(id, (levelEdit) => kind.editing.prepare(levelEdit));
  return id;
}

/** Where ids name their kind, as `link-04` does, each kind counts by itself. */
export function idToFollow(
  earlier: readonly Level[],
  added: Pick<Level, 'kind' | 'settings'>,
  edit: Pick<PackEdit, 'kinds' | 'context'>,
): string {
  const nameOf = ({ kind, settings }: typeof added): string =>
    edit.kinds.find((each) => each.name === kind)?.identify?.(settings, edit.context)?.name ?? kind;
  const name = nameOf(added);
  const previous = earlier.at(-1);
  if (!previous) return '000';
  if (nameOf(previous) === name || !previous.id.includes(nameOf(previous))) return previous.id;
  return earlier.findLast((level) => level.id.includes(name) && nameOf(level) === name)?.id ?? `${name}-00`;
}

/** Puts copies after the last of these levels, and returns their ids. Players' results are not copied. */
export function* duplicatingLevels(edit: PackEdit, ids: readonly string[]): Steps<string[]> {
  const levels = withVariantsBeside(edit.pack.levels);
  const originals = levels.filter(isAmong(ids));
  // Checked first, before the copies use any memory.
  requireLevelCount(levels.length + originals.length);
  requireCellCount(sumOf([...levels, ...originals], cellCount));
  const freeIdAfter = idCounter(idsOf(levels));
  const nameOfCopy = copyNamer(new Set(levels.map(({ name }) => name)));
  const copies: Level[] = [];
  const uidsOfCopies = new Map<string | undefined, string>();
  for (const level of originals) {
    const copy = withPlanning(
      { ...(yield* copyingLevel(level)), id: freeIdAfter(level.id), uid: edit.newUid(), name: nameOfCopy(level.name) },
      { players: undefined, variantOf: uidsOfCopies.get(level.variantOf) ?? level.variantOf },
    );
    uidsOfCopies.set(level.uid, copy.uid);
    const settings = kindIn(edit.kinds, level).settingsOfCopy?.(copy, levels.concat(copies));
    yield copies.push({ ...copy, settings: settings ?? copy.settings }) / originals.length;
  }
  edit.update({ levels: withVariantsBeside(levels.toSpliced(levels.findLastIndex(isAmong(ids)) + 1, 0, ...copies)) });
  return copies.map(({ id }) => id);
}

/** The level with cells of its own. */
export function* copyingLevel(level: Level): Steps<Level> {
  const planes: Record<string, Plane> = {};
  for (const [name, plane] of Object.entries(level.planes)) {
    planes[name] = { ...plane, cells: yield* copyCells(plane.cells as WritablePlane['cells']) } as Plane;
  }
  return { ...level, planes };
}

/** "Level 1" is followed by "Level 2", and "Cave" by "Cave copy" and then "Cave copy 2". */
function copyNamer(taken: Set<string>): (name: string) => string {
  const freeAfter = idCounter(taken);
  return (name) => {
    if (countOn(name) !== undefined) return freeAfter(name);
    const copy = name.endsWith(' copy') ? name : `${name} copy`;
    if (taken.has(copy)) return freeAfter(`${copy} 1`);
    taken.add(copy);
    return copy;
  };
}

/** Also removes their variants. */
export function removeLevels(edit: PackEdit, ids: readonly string[]): void {
  const { levels } = edit.pack;
  const isRemoved = isAmong(ids);
  edit.update({
    levels: levels.filter((level) => !isRemoved(level) && !isRemoved(originalOf(levels, level) ?? level)),
  });
}

/**
 * Moves these levels, in their order, to just before the level that is now at `index`. If they land inside a group,
 * they join it. Variants stay with their levels.
 */
export function moveLevels(edit: PackEdit, ids: readonly string[], index: number): void {
  const { levels } = edit.pack;
  const isMoved = isAmong(ids);
  const others = (part: readonly Level[]): Level[] => part.filter((level) => !isMoved(level));
  const gap = Math.max(0, index);
  const [before, after] = [others(levels.slice(0, gap)), others(levels.slice(gap))];
  const isLevel = (level: Level): boolean => !originalOf(levels, level);
  const group = before.findLast(isLevel)?.group;
  const joins = group !== undefined && group === after.find(isLevel)?.group;
  const moved = levels
    .filter(isMoved)
    .map((level) => (joins && isLevel(level) && level.group !== group ? { ...level, group } : level));
  edit.update({ levels: withVariantsBeside([...before, ...moved, ...after]) });
}

/** Every word of the query is in the level's name, id, kind, group, tags or any notes. Variants follow their levels. */
export function searchLevels(levels: readonly Level[], query: string, kinds: readonly LevelKind[]): readonly Level[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const listed = withVariantsBeside(levels);
  if (words.length === 0) return listed;
  const labels = new Map(kinds.map(({ name, label }) => [name, translate(label)]));
  return listed.filter((level) => {
    const { name, id, kind, tags, notes, privateNotes } = level;
    const text = [
      name,
      id,
      kind,
      labels.get(kind),
      groupOf(levels, level),
      ...tags.map((tag) => `#${tag}`),
      notes,
      privateNotes,
    ]
      .join('\n')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

export function isAmong(ids: readonly string[]): (level: Level) => boolean {
  const wanted = new Set(ids);
  return ({ id }) => wanted.has(id);
}

function idsOf(levels: readonly Level[]): Set<string> {
  return new Set(levels.map(({ id }) => id));
}
