import { z } from 'zod';
import { msg } from '../../messages.ts';
import type { ScriptMove, ShownPiece } from '../../sandbox/script-types.ts';
import { refusedWith } from '../../schema-problems.ts';
import type { Outcome, Rules } from '../rules.ts';
import type { Snapshot } from './guest/driver.ts';
import { hintFor } from './hint.ts';
import type { ScriptedSettings } from './level.ts';
import { moveSchema } from './moves.ts';
import { setupOf, withKeptGame, type Setup } from './sandboxed-game.ts';

/** It is plain data, and holds all that a view shows, so a window needs no script to draw it. */
export interface ScriptedState extends Snapshot {
  setup: Setup;
  made: readonly ScriptMove[];
  /** `stuck` means that the game is neither won nor lost, but no move is legal. */
  outcome: 'won' | 'lost' | 'stuck' | null;
  /** Whether the script has called `random` in this game, even if only while a move was being tested. */
  usesChance: boolean;
  view: ShownPiece[];
  counters: Record<string, number | string>;
}

const MOST_SHOWN = 200_000;
const MOST_COUNTERS = 8;

function stateSchema({ pieces }: Setup): z.ZodType<Omit<ScriptedState, 'setup' | 'made'>> {
  const id = z.union([z.number(), z.string()]).optional();
  return z.object({
    json: z.string(),
    dice: z.number(),
    usesChance: z.boolean(),
    outcome: z.enum(['won', 'lost', 'stuck']).nullable(),
    view: z.array(z.object({ piece: z.enum(pieces), x: z.number(), y: z.number(), id })).max(MOST_SHOWN),
    counters: z
      .record(z.string(), z.union([z.number(), z.string().max(100)]))
      .refine(
        (counters) => Object.keys(counters).length <= MOST_COUNTERS,
        refusedWith(msg('a game has at most 8 counters')),
      ),
  });
}

export const scriptedRules: Rules<ScriptedSettings, ScriptedState, ScriptMove, never> = {
  runsScript: true,

  start(level, seed, context) {
    const setup = setupOf(level, context);
    return { setup, made: [], ...withKeptGame(setup, (game) => game.call('start', seed, stateSchema(setup))) };
  },

  play({ setup, made, json, dice, outcome, usesChance }, move) {
    if (outcome || !moveSchema(setup.input).safeParse(move).success) return null;
    const next = withKeptGame(setup, (game) =>
      game.call('play', { json, dice, move }, stateSchema(setup).nullable(), made),
    );
    return (
      next && {
        state: { setup, made: [...made, move], ...next, usesChance: usesChance || next.usesChance },
        events: [],
      }
    );
  },

  moves({ setup, made, json, dice, outcome }) {
    const schema = z.object({ moves: z.array(moveSchema(setup.input)) });
    return outcome ? [] : withKeptGame(setup, (game) => game.call('moves', { json, dice }, schema, made)).moves;
  },

  outcome({ outcome, made }): Outcome | null {
    const moves = made.length;
    if (outcome === 'won')
      return { result: 'won', reason: msg('Solved in {moves, plural, one {# move} other {# moves}}.', { moves }) };
    if (outcome === 'stuck') return { result: 'lost', reason: msg('No move is left.'), isDeadEnd: true };
    return outcome && { result: 'lost', reason: msg('The level can no longer be won.'), isDeadEnd: true };
  },

  usesSeed: ({ usesChance }) => usesChance,
  hint: hintFor,
};
