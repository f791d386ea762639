import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import { checkLevel } from '../../shared/puzzles/analyze.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import { identityOf, kindOf } from '../../shared/puzzles/registry.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import type { EditorSession } from './session.ts';
import type { ReplayLabels } from './shown.ts';

/** Whether the level on the canvas is of a kind that has rules. */
export function canPlay({ level, context }: EditorSession): boolean {
  return level !== undefined && identityOf(level, context).hasRules;
}

/** Plays the current level, or replays `game` on it. If errors are in the way, it shows them instead. */
export function startPlaying(session: EditorSession, game?: Game, labels?: ReplayLabels): void {
  const { level, pack } = session;
  if (!level || !canPlay(session)) return;
  const context = contextIn(pack, level);
  // A level that is slow to check is checked as its game starts, on another thread.
  const problems = kindOf(level).rules?.startsSlowly?.(level, context) ? [] : checkLevel(level, context);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return session.shown.set({ playing: { game, ...labels }, highlight: [] });
  session.refuse(
    msg('Fix {n, plural, one {# error} other {# errors}} before playing', { n: errors.length }),
    new InputError(errors[0].message),
  );
  session.showDock('problems');
  session.showCells(errors[0].cells);
}

export function stopPlaying(session: EditorSession): void {
  session.shown.set({ playing: null });
}
