import { deepEqual } from 'fast-equals';
import { z } from 'zod';
import { msg, type Localizable } from '../../messages.ts';
import type { ScriptMove } from '../../sandbox/script-types.ts';
import type { Hint } from '../rules.ts';
import { budgets } from './budgets.ts';
import { cellsOfMove, moveSchema } from './moves.ts';
import type { ScriptedState } from './rules.ts';
import { withGame } from './sandboxed-game.ts';

export const findingSchema = z.enum(['shortest', 'win', 'impossible', 'undecided', 'chance']);

interface Advice {
  finding: z.infer<typeof findingSchema>;
  moves: ScriptMove[] | null;
}

/** The last win that was found. Hints keep following it, because new searches could send the player back and forth. */
let followed: { from: ScriptedState; finding: Advice['finding']; moves: ScriptMove[] } | undefined;

export function hintFor(state: ScriptedState): Hint<ScriptMove> | null {
  if (state.outcome) return null;
  const { finding, moves } = recall(state) ?? search(state);
  const move = moves?.at(0);
  if (move === undefined) {
    const explanation =
      finding === 'impossible'
        ? msg('No moves win from here. Undo, or restart.')
        : msg('The search found no win from here in time.');
    return { move: null, cells: [], explanation };
  }

  const values = { move: instruction(move), moves: moves?.length ?? 0 };
  const explanations = {
    shortest: msg('{move} The shortest win takes {moves, plural, one {# move} other {# moves}}.', values),
    win: msg('{move} There is a win in {moves, plural, one {# move} other {# moves}}.', values),
    chance: msg('{move} It looks best, but chance has a part.', values),
  };
  const explanation =
    finding === 'impossible' || finding === 'undecided'
      ? msg('{move} It looks best, but the search found no win in time.', values)
      : explanations[finding];
  return { move, cells: cellsOfMove(move), explanation };
}

function search(state: ScriptedState): Advice {
  const { setup, json, dice, made } = state;
  const schema = z.object({ finding: findingSchema, moves: z.array(moveSchema(setup.input)).nullable() });
  const { finding, moves } = withGame(setup, (game) =>
    game.run('advise', { json, dice, budget: budgets.hint }, schema, made),
  );
  if (moves && (finding === 'shortest' || finding === 'win')) followed = { from: state, finding, moves };
  return { finding, moves };
}

function recall({ setup, made, dice }: ScriptedState): Advice | undefined {
  if (!followed || followed.from.dice !== dice || !deepEqual(followed.from.setup, setup)) return undefined;
  const { from, finding, moves } = followed;
  const game = [...from.made, ...moves];
  const isOnIt = made.length >= from.made.length && deepEqual(game.slice(0, made.length), made);
  return isOnIt ? { finding, moves: game.slice(made.length) } : undefined;
}

function instruction(move: ScriptMove): Localizable {
  if (typeof move === 'string') {
    return msg('{move, select, up {Go up.} down {Go down.} left {Go left.} other {Go right.}}', { move });
  }
  return move.length === 2 ? msg('Tap the marked cell.') : msg('Drag along the arrow.');
}
