import type { Pack } from '../../shared/pack/model.ts';
import { useTools } from '../tools/store.ts';
import { redo, undo } from './document.ts';
import { selectLevel, useEditor } from './editor.ts';

export function undoAndShow(): void {
  const step = undo();
  if (step) showChange(step.after, step.before);
}

export function redoAndShow(): void {
  const step = redo();
  if (step) showChange(step.before, step.after);
}

/** Goes to the level that changed, so that nothing is undone out of sight. */
function showChange(from: Pack, to: Pack): void {
  const unchanged = new Set(from.levels);
  const changed = to.levels.filter((level) => !unchanged.has(level)).map(({ id }) => id);
  const { levelId } = useEditor.getState();
  if (changed.length > 0 && (levelId === null || !changed.includes(levelId))) selectLevel(changed[0], changed);
  useTools.setState({ selection: null });
}
