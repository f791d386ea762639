import { msg, type Localizable } from '../../messages.ts';
import type { PieceUse, RecipeFields, RecipeValues } from '../../puzzles/recipe.ts';

/** Which pieces a series of `count` levels introduces, and which of the chosen ones come too late to appear in it. */
export function describeIntroductions(fields: RecipeFields, recipe: RecipeValues, count: number): Localizable[] {
  const all = Object.entries(fields)
    .flatMap(([name, field]) =>
      field.type !== 'pieces'
        ? []
        : field.options.flatMap(({ id, label }) => {
            const level = (recipe[name] as readonly PieceUse[]).find((use) => use.id === id)?.introduce;
            return level === undefined ? [] : { piece: label, level };
          }),
    )
    .sort((a, b) => a.level - b.level);
  const now = all.filter(({ level }) => level <= count).map((each) => msg('{piece} in level {level, number}', each));
  const later = all.filter(({ level }) => level > count).map(({ piece }) => piece);
  return [
    ...(now.length > 0 ? [msg('New: {pieces}.', { pieces: now })] : []),
    ...(later.length > 0 ? [msg('Not until a later series: {pieces}.', { pieces: later })] : []),
  ];
}
