import { z } from 'zod';
import type { DefinitionType } from '../pack/kind.ts';

const difficulty = z.number().min(0).max(1);

const savedRecipeSchema = z.strictObject({
  /** The name of the kind, or of the scripted game. */
  game: z.string(),
  /**
   * By field. A value that the game no longer allows is left out when it is read, so pieces here are not declared as
   * references.
   */
  recipe: z.record(z.string(), z.unknown()),
  count: z.int().min(1),
  from: difficulty,
  to: difficulty,
  /** How many levels make one tooth of a saw-tooth curve. Without it, the curve is a ramp. */
  tooth: z.int().min(2).optional(),
  group: z.string().optional(),
});

export type SavedRecipe = z.infer<typeof savedRecipeSchema>;

/** How a game's levels were last generated, for the next time. A pack has at most one for each game. */
export const savedRecipeType: DefinitionType<SavedRecipe> = { type: 'recipe', schema: savedRecipeSchema };
