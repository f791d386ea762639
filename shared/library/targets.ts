import { z } from 'zod';
import { within } from '../errors.ts';
import { validate } from '../json.ts';
import { english } from '../messages.ts';
import { standingOf } from '../planning/targets/standing.ts';
import * as tuning from '../planning/targets/tune.ts';
import { rangeSchema } from '../puzzles/recipe.ts';
import type { Knob } from '../puzzles/targeting.ts';
import type { Report } from './english.ts';
import { inGame } from './linked-context.ts';
import { changedLevel, coreContext, coreLevel, type Context, type Level } from './model.ts';

export interface TuneOptions {
  /** A difficulty, from 0 to 1. By default the level's own target. */
  target?: number;
  /** What may change, by name. By default, the knobs that the kind allows at first, in their usual ranges. */
  knobs?: Readonly<Record<string, readonly [least: number, most: number]>>;
  /** By default the level's own. */
  seed?: number;
}

export interface TuneResult<Settings = unknown> {
  /** A copy of the level, with the target and the changes. */
  level: Level<Settings>;
  reached: boolean;
  /** Difficulties. Null where one could not be measured. */
  before: number | null;
  after: number | null;
  changes: { knob: string; from: string; to: string }[];
  /** Why the target was not reached. */
  reason: { code: string; message: string } | null;
}

const optionsSchema = z.object({ target: z.number().min(0).max(1), seed: z.int().optional() });

/** Which way a level misses its target. Null if it is on target, has no target, or has no known difficulty. */
export function offTarget(level: Level, report: Report, context?: Context): 'hard' | 'easy' | null {
  return standingOf(coreLevel(level), report, coreContext(level, context))?.off ?? null;
}

/** Brings a level to its target, on the calling thread. The same level and options always give the same result. */
export function tuneLevel<Settings>(
  level: Level<Settings>,
  options: TuneOptions = {},
  context?: Context,
): TuneResult<Settings> {
  const { target, seed } = validate(optionsSchema, { ...options, target: options.target ?? level.target });
  const [core, around] = inGame(level, context);
  const allowed = options.knobs && within('knobs', () => readKnobs(options.knobs, tuning.knobsOf(core, around)));
  const request = { level: core, context: around, target, allowed, seed, keepsGoodLevel: true };
  const { tuned, before, after, changes, shortfall } = tuning.tuneLevel(request);
  return {
    level: { ...(tuned ? changedLevel(level, tuned) : level), target },
    reached: shortfall === null,
    before,
    after,
    changes: changes.map(({ knob, from, to }) => ({ knob, from: english(from), to: english(to) })),
    reason: shortfall && { code: shortfall.code, message: english(shortfall.message) },
  };
}

function readKnobs(given: unknown, knobs: readonly Knob[]): tuning.Allowed {
  const ranges = knobs.map(
    ({ name, limits: [least, most] }) => [name, rangeSchema(z.number().min(least).max(most)).exactOptional()] as const,
  );
  return validate(z.strictObject(Object.fromEntries(ranges)), given);
}
