import { z } from 'zod';

/** What a playable pack lets its testers do. */
export const playOptionsSchema = z.object({
  undo: z.boolean(),
  hints: z.boolean(),
  /** Every attempt gets a random seed instead of the level's own. */
  newSeeds: z.boolean(),
  /** A level opens when the one before it is won. */
  unlockInOrder: z.boolean(),
});

export type PlayOptions = z.infer<typeof playOptionsSchema>;

export const defaultPlayOptions: PlayOptions = { undo: true, hints: true, newSeeds: false, unlockInOrder: false };
