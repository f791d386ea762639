import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { Definition } from '../../pack/model.ts';
import { derivedUid } from '../../pack/uids.ts';
import type { PieceUse, RecipeFields, RecipeValues } from '../../puzzles/recipe.ts';
import { savedRecipeType, type SavedRecipe } from '../../puzzles/saved-recipe.ts';
import { ramp, sawTooth, usualTeeth } from '../targets/curves.ts';

export type Curve = Pick<SavedRecipe, 'count' | 'from' | 'to' | 'tooth'>;

export function targetsOf({ count, from, to, tooth }: Curve): number[] {
  return tooth ? sawTooth(count, from, to, { ...usualTeeth, length: tooth }) : ramp(count, from, to);
}

export function savedRecipeOf(game: string, context: PackContext): SavedRecipe | undefined {
  return definitionsOf(context, savedRecipeType).findLast(({ data }) => data.game === game)?.data;
}

export function withSavedRecipe(definitions: readonly Definition[], data: SavedRecipe): Definition[] {
  const { type } = savedRecipeType;
  const saved = {
    uid: derivedUid(type, data.game),
    type,
    name: data.game,
    data: JSON.parse(JSON.stringify(data)) as unknown,
  };
  const isOld = (other: Definition): boolean => other.type === type && (other.data as SavedRecipe).game === data.game;
  const at = definitions.findIndex(isOld);
  return definitions.filter((other) => !isOld(other)).toSpliced(at < 0 ? definitions.length : at, 0, saved);
}

/** The recipe for the series that follows these levels. What they introduced is known from then on. */
export function continuedRecipe(
  fields: RecipeFields,
  recipe: RecipeValues,
  added: readonly { place: number }[],
): RecipeValues {
  const count = Math.max(0, ...added.map(({ place }) => place + 1));
  const continued = ({ id, introduce = 0 }: PieceUse): PieceUse =>
    introduce > count ? { id, introduce: introduce - count } : { id };
  const values = Object.entries(recipe).map(
    ([name, value]) => [name, fields[name].type === 'pieces' ? (value as PieceUse[]).map(continued) : value] as const,
  );
  return Object.fromEntries(values);
}
