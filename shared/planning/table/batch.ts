import { InputError } from '../../errors.ts';
import { msg, type Message } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { levelsInOrder, variantsOf } from '../../pack/variants.ts';
import { Random } from '../../random.ts';
import type { CellEdit } from './cell-edits.ts';
import { groupsIn, levelColumns } from './level-columns.ts';

const PLACEHOLDER = /\{([^{}:]*)(?::([^{}]*))?\}/g;
const MOST_DIGITS = 9;
const SEEDS = 1_000_000;

/** What a pattern can hold. */
export const placeholders: readonly (readonly [mark: string, meaning: Message])[] = [
  ['{n}', msg('the number')],
  ['{n:3}', msg('the same in three digits')],
  ['{g}', msg('the group’s number')],
  ['{gn}', msg('the number in the group')],
  ['{group}', msg('the group’s name')],
  ['{name}', msg('the present name')],
  ['{id}', msg('the present id')],
];

export interface Renaming {
  field: 'name' | 'id';
  /** Such as `{group} {gn}` or `level-{n:3}`. */
  pattern: string;
  /** The first level's `{n}`. */
  start: number;
}

/** Variants take no number. A variant whose name or id begins with its level's is renamed with it. */
export function renameEdits(pack: Pack, chosen: readonly Level[], { field, pattern, start }: Renaming): CellEdit[] {
  const column = levelColumns[field];
  const groupNumbers = new Map<string | undefined, number>(groupsIn(pack.levels).map((group, at) => [group, at + 1]));
  const counts = new Map<string | undefined, number>();
  const inGroup = new Map<Level, number>();
  for (const level of levelsInOrder(pack.levels)) {
    counts.set(level.group, (counts.get(level.group) ?? 0) + 1);
    inGroup.set(level, counts.get(level.group) ?? 0);
  }
  return inOrder(pack, chosen).flatMap((level, index) => {
    const { name, id, group = '' } = level;
    const numbers = { n: start + index, g: groupNumbers.get(level.group) ?? 0, gn: inGroup.get(level) ?? 0 };
    const text = filled(pattern, { ...numbers, name, id, group }).trim();
    const old = level[field];
    const followers = variantsOf(pack.levels, level).filter(
      (variant) => variant[field].startsWith(old) && /^[ _-]/.test(variant[field].slice(old.length)),
    );
    return [level, ...followers].map((each) => ({ level: each, column, text: text + each[field].slice(old.length) }));
  });
}

/** An empty name takes the levels out of their groups. With a `size` they get several, numbered by `{n}`. */
export function groupEdits(
  pack: Pack,
  chosen: readonly Level[],
  { name, size, start }: { name: string; size?: number; start: number },
): CellEdit[] {
  if (size !== undefined && !/\{n[:}]/.test(name))
    throw new InputError(msg('to make several groups, put {mark} in their name for the number', { mark: '{n}' }));
  return inOrder(pack, chosen).map((level, index) => ({
    level,
    column: levelColumns.group,
    text: size === undefined ? name : filled(name, { n: start + Math.floor(index / size) }),
  }));
}

/** Gives each level a seed that no level of the pack has. The same `seed` gives the same ones. */
export function reseedEdits(pack: Pack, chosen: readonly Level[], seed: number): CellEdit[] {
  const taken = new Set(pack.levels.map((level) => level.seed));
  const random = Random.seeded(seed);
  return chosen.map((level) => {
    let fresh = random.below(SEEDS);
    while (taken.has(fresh)) fresh = random.below(SEEDS);
    taken.add(fresh);
    return { level, column: levelColumns.seed, text: String(fresh) };
  });
}

/** What Renumber offers: the first id without its number, and then as many digits as the last level needs. */
export function usualIdPattern(levels: readonly Level[]): string {
  const [, stem = '', digits = '000'] = /^([^{}]*?)(\d+)$/.exec(levels.at(0)?.id ?? '') ?? [];
  const isShared = levels.every(({ id }) => id.startsWith(stem));
  return `${isShared ? stem : ''}{n:${Math.min(MOST_DIGITS, Math.max(digits.length, String(levels.length).length))}}`;
}

function inOrder(pack: Pack, chosen: readonly Level[]): Level[] {
  const wanted = new Set(chosen);
  return levelsInOrder(pack.levels).filter((level) => wanted.has(level));
}

function filled(pattern: string, values: Readonly<Record<string, string | number>>): string {
  return pattern.replace(PLACEHOLDER, (mark, name: string, digits: string | undefined) => {
    if (!Object.hasOwn(values, name)) {
      const known = Object.keys(values).map((each) => `{${each}}`);
      throw new InputError(msg('the pattern cannot have {mark}; use {known}', { mark, known }));
    }
    if (digits !== undefined && !/^0?[1-9]$/.test(digits))
      throw new InputError(msg('after the colon in {mark}, give the number of digits, from 1 to 9', { mark }));
    return String(values[name]).padStart(Number(digits ?? 0), '0');
  });
}
