import { InputError } from '../../errors.ts';
import { memoize } from '../../memoize.ts';
import { english, msg } from '../../messages.ts';
import type { Level } from '../../pack/model.ts';
import { withPlanning } from '../../pack/planning.ts';
import { parseTags } from '../../pack/tags.ts';
import { groupOf, levelsInOrder, originalOf, positionOf } from '../../pack/variants.ts';
import { identityOf } from '../../puzzles/registry.ts';
import { stopsIn } from '../../puzzles/targeting.ts';
import { readNumber } from '../../typed-values.ts';
import { describeTarget, readTarget, scaleOf, spellOutTarget } from '../targets/scale.ts';
import type { Column } from './column.ts';

/** The groups of a pack, in the order in which they begin. */
export const groupsIn = memoize((levels: readonly Level[]): string[] => [
  ...new Set(levelsInOrder(levels).flatMap(({ group }) => group ?? [])),
]);

const position: Column = {
  name: 'position',
  label: msg('#'),
  type: 'number',
  read: (level, { pack }) => positionOf(pack.levels, level)?.toString() ?? '',
  // A variant is sorted with its level.
  order: (level, { pack }) => positionOf(pack.levels, originalOf(pack.levels, level) ?? level),
};

const name: Column = {
  name: 'name',
  label: msg('Name'),
  type: 'text',
  read: (level) => level.name,
  write: (level, text) => ({ ...level, name: oneLine(text) }),
};

const id: Column = {
  name: 'id',
  label: msg('Id'),
  type: 'text',
  read: (level) => level.id,
  write(level, text) {
    if (text === '') throw new InputError(msg('a level needs an id'));
    return { ...level, id: oneLine(text) };
  },
};

const group: Column = {
  name: 'group',
  label: msg('Group'),
  type: 'text',
  read: (level, { pack }) => (originalOf(pack.levels, level) ? undefined : (level.group ?? '')),
  show: (level, { pack }) => groupOf(pack.levels, level),
  choices: (_level, pack) => groupsIn(pack.levels).map((value) => ({ value, label: value })),
  write: (level, text) => withPlanning(level, { group: oneLine(text) || undefined }),
};

const target: Column = {
  name: 'target',
  label: msg('Target'),
  type: 'number',
  read: (level, { pack }) =>
    level.target === undefined ? '' : english(describeTarget(level.target, scaleOf(level, pack))),
  show: (level, { pack }) => (level.target === undefined ? '' : spellOutTarget(level.target, scaleOf(level, pack))),
  order: (level, { pack }) => (level.target === undefined ? undefined : scaleOf(level, pack).valueOf(level.target)),
  choices(level, pack) {
    const scale = scaleOf(level, pack);
    if (scale.unit !== 'name') return undefined;
    return stopsIn(scale.range).map((step) => ({ value: english(scale.describe(step)), label: scale.describe(step) }));
  },
  write(level, text, pack) {
    if (text === '') return withPlanning(level, { target: undefined });
    const scale = scaleOf(level, pack);
    // A spreadsheet that shows rates as fractions writes 100% as 1.
    if (scale.unit === 'percent' && /^1([.,]0*)?$/.test(text)) {
      if (level.target !== undefined && [1, 100].includes(scale.valueOf(level.target))) return level;
      throw new InputError(
        msg('"{text}" may mean {first} or {second}; write one of those', { text, first: '1%', second: '100%' }),
      );
    }
    return { ...level, target: readTarget(text, scale) };
  },
};

const tags: Column = {
  name: 'tags',
  label: msg('Tags'),
  type: 'list',
  read: (level) => level.tags.join(', '),
  write: (level, text) => ({ ...level, tags: parseTags(text.replaceAll('\n', ',')) }),
};

const seed: Column = {
  name: 'seed',
  label: msg('Seed'),
  type: 'number',
  read: (level) => String(level.seed),
  write: (level, text) => ({
    ...level,
    seed: readNumber(text, { min: 0, max: 2 ** 32 - 1, isWhole: true }, level.seed),
  }),
};

const notes: Column = {
  name: 'notes',
  label: msg('Notes for testers'),
  type: 'list',
  read: (level) => level.notes,
  write: (level, text) => ({ ...level, notes: text }),
};

const privateNotes: Column = {
  name: 'privateNotes',
  label: msg('Private notes'),
  type: 'list',
  read: (level) => level.privateNotes ?? '',
  write: (level, text) => withPlanning(level, { privateNotes: text || undefined }),
};

const kind: Column = {
  name: 'kind',
  label: msg('Kind'),
  type: 'text',
  read: (level, { pack }) => identityOf(level, pack).name,
  show: (level, { pack }) => identityOf(level, pack).label,
};

const size: Column = {
  name: 'size',
  label: msg('Size'),
  type: 'text',
  read: ({ width, height }) => `${width}×${height}`,
  order: ({ width, height }) => width * height,
};

const variantOf: Column = {
  name: 'variantOf',
  label: msg('Variant of'),
  type: 'text',
  read: (level, { pack }) => originalOf(pack.levels, level)?.id ?? '',
};

const uid: Column = { name: 'uid', label: 'uid', type: 'text', read: (level) => level.uid };

/** The columns that levels of every kind have. */
export const levelColumns = {
  ...{ position, name, id, group, target, tags, seed },
  ...{ kind, size, notes, privateNotes, variantOf, uid },
} as const;

function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}
