import { distinctTexts } from '../../message-lists.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PieceUse, RecipeFields, RecipeValues } from '../../puzzles/recipe.ts';

const MOST_NAMES = 40;

/**
 * Where each chosen piece first appears in a series of `count` levels: from the start, in the level that introduces it,
 * or too late. Empty if the recipe introduces nothing.
 */
export function describeIntroductions(fields: RecipeFields, recipe: RecipeValues, count: number): Localizable[] {
  const all = Object.entries(fields)
    .flatMap(([name, field]) => {
      if (field.type !== 'pieces') return [];
      const uses = new Map((recipe[name] as readonly PieceUse[]).map((use) => [use.id, use]));
      return field.options.flatMap(({ id, label }) =>
        uses.has(id) ? { piece: label, level: uses.get(id)?.introduce ?? 0 } : [],
      );
    })
    .sort((a, b) => a.level - b.level);
  if (all.every(({ level }) => level === 0)) return [];
  const known = distinctTexts(all.filter(({ level }) => level === 0).map(({ piece }) => piece));
  const now = all
    .filter(({ level }) => level > 0 && level <= count)
    .map((each) => msg('{piece} in level {level, number}', each));
  const later = all.filter(({ level }) => level > count).map(({ piece }) => piece);
  return [
    ...(known.length > 0
      ? [msg('Used from level 1, with no introduction: {pieces}.', { pieces: shortened(known) })]
      : []),
    ...(now.length > 0 ? [msg('New: {pieces}.', { pieces: now })] : []),
    ...(later.length > 0 ? [msg('Not until a later series: {pieces}.', { pieces: shortened(later) })] : []),
  ];
}

function shortened(names: readonly Localizable[]): readonly Localizable[] {
  const n = names.length - MOST_NAMES;
  return n > 0 ? [...names.slice(0, MOST_NAMES), msg('and {n, number} more', { n })] : names;
}
