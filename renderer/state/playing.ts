import { count } from '../../shared/words.ts';
import { checkLevel } from '../../shared/puzzles/analyze.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import { notifyError } from '../ui/notify.ts';
import { useDocument } from './document.ts';
import { currentLevel, showCells, useEditor } from './editor.ts';
import { showDock } from './preferences.ts';

/** Plays the current level, or replays `game` on it. If errors are in the way, it shows them instead. */
export function startPlaying(game?: Game): void {
  const level = currentLevel();
  if (!level) return;
  const errors = checkLevel(level, useDocument.getState().pack.tilesets).filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return useEditor.setState({ playing: { game }, highlight: [] });
  notifyError(`Fix ${count(errors.length, 'error')} before playing`, errors[0].message);
  showDock('problems');
  showCells(errors[0].cells);
}

export function stopPlaying(): void {
  useEditor.setState({ playing: null });
}
