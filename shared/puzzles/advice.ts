import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { kindOf } from './registry.ts';
import type { Game, Hint } from './rules.ts';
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
