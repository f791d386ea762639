import { z } from 'zod';
import type { DefinitionType } from '../pack/kind.ts';
import { playerResultsSchema } from '../pack/planning.ts';

/**
 * Players' results on one version of a level, with what analysis measured on it. It is kept after the level changes.
 */
const observationSchema = playerResultsSchema.safeExtend({
  /** The level's uid. It is not declared as a reference, so the observation still counts after the level is deleted. */
  uid: z.string().min(1),
  features: z.record(z.string(), z.number()),
  /** The win rate that a fit of all the other levels predicts for it. */
  leftOut: z.number().min(0).max(1).optional(),
});

/** A linear model from a level's features to the log odds that a player wins. */
const modelSchema = z
  .strictObject({
    features: z.array(z.string()),
    /** The constant comes first, and then one for each feature. */
    weights: z.array(z.number()),
    /** How uncertain the weights are, up to a factor. It widens the interval of a level unlike those observed. */
    covariance: z.array(z.array(z.number())),
    /** Half of the 90% interval of a usual level, in log odds. */
    radius: z.number().min(0),
  })
  .refine(({ features, weights, covariance }) =>
    [weights, covariance, ...covariance].every(({ length }) => length === features.length + 1),
  );

const fitSchema = z.strictObject({
  /** The name of the kind, or of the scripted game. */
  game: z.string(),
  /** Whether this game's targets mean players' win rates. It counts only while there is a model. */
  setsTargets: z.boolean(),
  /** Null if the fit is not good enough to predict. */
  model: modelSchema.nullable(),
  /** The mean leave-one-out errors in win rate: of the fit, and of simply guessing the other levels' mean. */
  errors: z.strictObject({ fit: z.number(), mean: z.number() }).nullable(),
  observations: z.array(observationSchema),
});

export type Observation = z.infer<typeof observationSchema>;
export type PlayerModel = z.infer<typeof modelSchema>;
export type PlayerFit = z.infer<typeof fitSchema>;

/** How one game's bots relate to its players. A pack has at most one for each game. */
export const playerFitType: DefinitionType<PlayerFit> = { type: 'player-fit', schema: fitSchema };
