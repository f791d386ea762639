import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { nearestRecipe } from '../../puzzles/recipe.ts';
import { basisOf } from './basis.ts';
import { recipeAsJson, recipeFromJson } from './recipe-file.ts';
import { continuedRecipe } from './saved.ts';
import { generationOf } from './steps.ts';

const fields = generationOf('match3').fields(basisOf('match3', emptyContext));
const usual = nearestRecipe(fields, {});

describe('a recipe', () => {
  it('is read from a file with short forms and the pieces’ own names, and is written back', () => {
    const recipe = recipeFromJson(fields, { width: 7, pieces: ['jelly', { id: 'cabinet', introduce: 3 }] }, usual);
    expect(recipe).toEqual({
      ...usual,
      width: [7, 7],
      pieces: [{ id: 'jelly' }, { id: 'ready-cabinet', introduce: 3 }],
    });
    expect(recipeFromJson(fields, recipeAsJson(fields, recipe), usual)).toEqual(recipe);
  });

  it.each([
    [{ widht: 7 }, /widht/],
    [{ moves: [30, 20] }, /^moves: the first number/],
    [{ width: [2, 9] }, /^width\[0\]: /],
    [{ pieces: ['jely'] }, /^pieces\[0\]\.id: .*"jelly"/],
    [{ pieces: ['jelly', 'jelly'] }, /listed twice/],
    [{ symmetry: [] }, /^symmetry: /],
    [[], /expected record/],
  ])('is refused with the place of its mistake: %j', (json, message) => {
    expect(() => recipeFromJson(fields, json, usual)).toThrow(message);
  });

  it('that was saved outlives a deleted piece and new limits', () => {
    const saved = { width: [1, 99], play: 'throw', pieces: [{ id: 'gone' }, { id: 'crate' }], removed: true };
    expect(nearestRecipe(fields, saved)).toEqual({ ...usual, width: [4, 20], pieces: [{ id: 'crate' }] });
  });

  it('goes on where the last series ended', () => {
    const recipe = {
      ...usual,
      pieces: [
        { id: 'jelly', introduce: 5 },
        { id: 'crate', introduce: 6 },
      ],
    };
    expect(continuedRecipe(fields, recipe, [{ place: 0 }, { place: 4 }]).pieces).toEqual([
      { id: 'jelly' },
      { id: 'crate', introduce: 1 },
    ]);
  });
});
