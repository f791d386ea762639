import { createGrid } from '../../../grid/grid.ts';
import { emptyContext } from '../../../pack/context.ts';
import { readRecipe } from '../../../puzzles/recipe.ts';
import { basisOf } from '../basis.ts';
import { generateSeries } from '../series.ts';
import { generationOf, onThisThread, performGenerationStep } from '../steps.ts';

/** A whole run of the real runner. With `models`, the recipe starts from them. */
export async function generated(kind, targets, options = {}) {
  const { recipe: given, models = [], context = emptyContext, settings, locked, seed = 1 } = options;
  const basis = basisOf(kind, context, models, settings);
  const like = models.length > 0 ? performGenerationStep({ type: 'recipeLike', kind, basis }) : {};
  const recipe = readRecipe(generationOf(kind).fields(basis), { ...like, ...given });
  const request = { kind, basis, recipe, targets, seed, locked, existing: models };
  const { candidates } = await generateSeries(request, onThisThread);
  return {
    recipe,
    levels: candidates.map(({ level }) => level),
    onTarget: candidates.filter(({ isOnTarget }) => isOnTarget).length,
  };
}

export function lockedRows({ width, height }, rows) {
  const locked = createGrid(width, height);
  locked.cells.fill(1, 0, width * rows);
  return locked;
}
