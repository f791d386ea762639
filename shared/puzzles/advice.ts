import { deltaBetween } from '../delta.ts';
import { InputError } from '../errors.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { whyUnplayable } from './playable.ts';
import { kindOf } from './registry.ts';
import type { Game, Hint, Turn } from './rules.ts';
import { finalState } from './session.ts';

/** A position, as plain data that can go to a worker. A state need not be plain data, so it travels as its moves. */
export interface Position {
  level: Level;
  game: Game;
  context: PackContext;
}

export function hintFor({ level, game, context }: Position): Hint<unknown> | null {
  const { rules } = kindOf(level);
  return rules?.hint(finalState(rules, level, game, context)) ?? null;
}

/** The computer's move. */
export function replyFor({ level, game, context }: Position): unknown {
  const { rules } = kindOf(level);
  return rules?.opponent?.choose(finalState(rules, level, game, context));
}

/** The start of a game, or one move in it, for rules whose states are plain data. */
export interface GameStep extends Omit<Position, 'game'> {
  action: { seed: number } | { state: unknown; move: unknown };
  /** The state after a move comes as a `Delta`, so that a huge map in it is not copied back. */
  asDelta?: boolean;
}

/**
 * Null for an illegal move. Starting a game throws the level's first error, as only this thread can run all the checks.
 */
export function stepGame({ level, context, action, asDelta }: GameStep): Turn<unknown, unknown> | null {
  const { rules } = kindOf(level);
  if ('state' in action) {
    const turn = rules?.play(action.state, action.move) ?? null;
    return turn && asDelta ? { ...turn, state: deltaBetween(action.state, turn.state) } : turn;
  }
  const obstacle = whyUnplayable(level, context);
  if (obstacle !== null) throw new InputError(obstacle);
  return { state: rules?.start(level, action.seed, context), events: [] };
}
