import { z } from 'zod';

/** How often real players won a level. */
export const playerResultsSchema = z
  .strictObject({
    attempts: z.int().min(1),
    wins: z.int().min(0),
    /** The level's fingerprint when the results were imported. After an edit, they are about an older version. */
    fingerprint: z.string(),
  })
  .refine(({ attempts, wins }) => wins <= attempts, { path: ['wins'] });

/** A level's place in the designer's plan. None of it changes how the level plays. */
export const planningSchema = z.strictObject({
  /** Such as an episode. */
  group: z.string().min(1).optional(),
  /** The difficulty that the level should have, from 0 to 1. */
  target: z.number().min(0).max(1).optional(),
  /** The uid of the level that this one is another version of. */
  variantOf: z.string().min(1).optional(),
  /** Notes for designers only. They are never exported. */
  privateNotes: z.string().min(1).optional(),
  players: playerResultsSchema.optional(),
});

export type PlayerResults = z.infer<typeof playerResultsSchema>;
export type Planning = Readonly<z.infer<typeof planningSchema>>;

const names = planningSchema.keyof().options;

/** A copy with these fields set. One that is given as undefined is taken out. */
export function withPlanning<Planned extends Planning>(level: Planned, changes: Planning): Planned {
  const entries = Object.entries({ ...level, ...changes });
  return Object.fromEntries(entries.filter(([name, value]) => value !== undefined || !(name in changes))) as Planned;
}

/** Only the fields that are set. */
export function planningOf(level: Planning): Planning {
  return Object.fromEntries(names.flatMap((name) => (level[name] === undefined ? [] : [[name, level[name]]])));
}
