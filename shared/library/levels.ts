import type { AnalysisOptions } from '../puzzles/analysis.ts';
import * as analyze from '../puzzles/analyze.ts';
import type { Game } from '../puzzles/rules.ts';
import * as session from '../puzzles/session.ts';
import { englishProblems, englishReport, type Problem, type Report } from './english.ts';
import type { Rules } from './kind.ts';
import { inGame } from './linked-context.ts';
import type { Context, Level } from './model.ts';

export function checkLevel(level: Level, context?: Context): Problem[] {
  return englishProblems(analyze.checkLevel(...inGame(level, context)));
}

/** Analyses a level on the calling thread. */
export function analyzeLevel(level: Level, options: Partial<AnalysisOptions> = {}, context?: Context): Report {
  const [core, around] = inGame(level, context);
  return englishReport(analyze.analyzeLevel(core, options, around));
}

/** The state after all of a game's moves, or null if one of them is illegal. */
export function finalState<State, Move>(
  rules: Rules<unknown, State, Move>,
  level: Level,
  game: Game<Move>,
  context?: Context,
): State | null {
  return session.replayFrom(rules, rules.start(level, game.seed, context), game.moves);
}
