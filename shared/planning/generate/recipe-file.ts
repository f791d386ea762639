import { z } from 'zod';
import { validate } from '../../json.ts';
import {
  readRecipe,
  type PieceUse,
  type RecipeField,
  type RecipeFields,
  type RecipeOption,
  type RecipeValues,
} from '../../puzzles/recipe.ts';

// A recipe file is the recipe as JSON, in which options are written as their aliases.

export function recipeAsJson(fields: RecipeFields, recipe: RecipeValues): RecipeValues {
  return renamed(fields, recipe, (options, id) => nameOf(options, id));
}

/** What the file leaves out is taken from `base`. */
export function recipeFromJson(fields: RecipeFields, json: unknown, base: RecipeValues): RecipeValues {
  const named = Object.entries(fields).map(([name, field]): [string, RecipeField] => [
    name,
    field.type === 'pieces'
      ? { ...field, options: field.options.map((option) => ({ ...option, id: nameOf(field.options, option.id) })) }
      : field,
  ]);
  const given = { ...recipeAsJson(fields, base), ...validate(z.record(z.string(), z.unknown()), json) };
  const read = readRecipe(Object.fromEntries(named), given);
  return renamed(fields, read, (options, name) => options.find(({ id }) => nameOf(options, id) === name)?.id ?? name);
}

/** If two options have the same alias, the later one is written as its id. */
function nameOf(options: readonly RecipeOption[], id: string): string {
  const alias = options.find((option) => option.id === id)?.alias;
  return alias !== undefined && options.find((option) => option.alias === alias)?.id === id ? alias : id;
}

function renamed(
  fields: RecipeFields,
  recipe: RecipeValues,
  rename: (options: readonly RecipeOption[], id: string) => string,
): RecipeValues {
  const values = Object.entries(recipe).map(([name, value]) => {
    const field = fields[name];
    if (field.type !== 'pieces') return [name, value] as const;
    return [name, (value as PieceUse[]).map((use) => ({ ...use, id: rename(field.options, use.id) }))] as const;
  });
  return Object.fromEntries(values);
}
