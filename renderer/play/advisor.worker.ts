import { expose } from 'comlink';
import type { Level } from '../../shared/pack/model.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import type { Game, Hint } from '../../shared/puzzles/rules.ts';
import { finalState } from '../../shared/puzzles/session.ts';

// A state need not be plain data, so the game crosses over as its moves and is played again here.
function stateAfter(level: Level, game: Game): unknown {
  return finalState(kindOf(level).rules, level, game);
}

const questions = {
  hint: (level: Level, game: Game): Hint<unknown> | null => kindOf(level).rules.hint(stateAfter(level, game)),
  reply: (level: Level, game: Game): unknown => kindOf(level).rules.opponent?.choose(stateAfter(level, game)),
};

export type Questions = typeof questions;

expose(questions);
