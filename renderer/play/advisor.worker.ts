import { expose } from 'comlink';
import { emptyContext } from '../../shared/pack/context.ts';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Game, Hint } from '../../shared/puzzles/rules.ts';
import { finalState } from '../../shared/puzzles/session.ts';

// A state need not be plain data, so the game crosses over as its moves and is played again here.
function stateAfter(level: Level, game: Game): unknown {
  const { rules } = kindOf(level);
  return rules && finalState(rules, level, game, emptyContext);
}

const questions = {
  hint: (level: Level, game: Game): Hint<unknown> | null => kindOf(level).rules?.hint(stateAfter(level, game)) ?? null,
  reply: (level: Level, game: Game): unknown => kindOf(level).rules?.opponent?.choose(stateAfter(level, game)),
};

export type Questions = typeof questions;

expose(questions);
