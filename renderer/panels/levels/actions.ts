import type { LevelEdit } from '../../../shared/pack/level-edit.ts';
import { duplicateLevels, isAmong, moveLevels, removeLevels } from '../../../shared/pack/level-list.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { kindOf } from '../../../shared/puzzles/registry.ts';
import { count } from '../../../shared/words.ts';
import { editLevel, transact, useDocument } from '../../state/document.ts';
import { selectLevel, useEditor } from '../../state/editor.ts';
import { undoAndShow } from '../../state/history.ts';
import { editLevels } from '../../state/level-props.ts';
import { notify } from '../../ui/notify.ts';
import { listedLevels } from './list-state.ts';

export function duplicateSelected(): void {
  let copies: string[] = [];
  if (transact('Duplicate', (edit) => (copies = duplicateLevels(edit, useEditor.getState().selectedIds)))) {
    selectLevel(copies[0], copies);
  }
}

export function deleteSelected(): void {
  const { selectedIds } = useEditor.getState();
  if (!transact('Delete', (edit) => removeLevels(edit, selectedIds))) return;
  const { pack } = useDocument.getState();
  notify(`Deleted ${count(selectedIds.length, 'level')}.`, {
    label: 'Undo',
    onClick: () => useDocument.getState().pack === pack && undoAndShow(),
  });
}

/** Moves the selected levels next to `target`. */
export function dropSelected(target: Level, side: 'before' | 'after'): void {
  transact('Reorder', (edit) => {
    moveLevels(edit, useEditor.getState().selectedIds, edit.pack.levels.indexOf(target) + (side === 'after' ? 1 : 0));
  });
}

export function nudgeSelected(step: 1 | -1): void {
  const levels = listedLevels();
  const isSelected = isAmong(useEditor.getState().selectedIds);
  const index = (step < 0 ? levels.findIndex(isSelected) : levels.findLastIndex(isSelected)) + step;
  if (index >= 0 && index < levels.length) dropSelected(levels[index], step < 0 ? 'before' : 'after');
}

/** Where Shift extends a selection from. */
let anchorId: string | null = null;

/** A click on a level, with the usual meanings of Ctrl and Shift. */
export function chooseLevel(id: string, { toggle = false, extend = false } = {}): void {
  const { levelId, selectedIds } = useEditor.getState();
  if (anchorId === null || !selectedIds.includes(anchorId)) anchorId = levelId;
  const ids = listedLevels().map((level) => level.id);
  const ends = [ids.indexOf(id), ids.indexOf(anchorId ?? id)];
  if (extend && !ends.includes(-1)) return selectLevel(id, ids.slice(Math.min(...ends), Math.max(...ends) + 1));
  anchorId = id;
  if (!toggle) return selectLevel(id);
  if (!selectedIds.includes(id)) return selectLevel(id, [...selectedIds, id]);
  const rest = selectedIds.filter((other) => other !== id);
  if (rest.length > 0) selectLevel(id === levelId ? rest[0] : levelId, rest);
}

export function stepLevel(step: number, extend = false): void {
  const levels = listedLevels();
  const index = levels.findIndex(({ id }) => id === useEditor.getState().levelId);
  const next = levels.at(Math.max(0, Math.min(levels.length - 1, index + step)));
  if (next) chooseLevel(next.id, { extend });
}

export function selectAllLevels(): void {
  const ids = listedLevels().map(({ id }) => id);
  const { levelId } = useEditor.getState();
  if (ids.length > 0) selectLevel(levelId !== null && ids.includes(levelId) ? levelId : ids[0], ids);
}

/** Gives each selected level a seed that no other level has, and the starting point of that seed. */
export function generateSelected(): void {
  const taken = new Set(useDocument.getState().pack.levels.map(({ seed }) => seed));
  editLevels('Generate', useEditor.getState().selectedIds, (edit) => {
    let { seed } = edit.level;
    while (taken.has(seed)) seed = (seed + 1) >>> 0;
    taken.add(seed);
    generate(edit, seed);
  });
}

export function generateFromSeed({ id, seed }: Level): void {
  editLevel('Generate', id, (edit) => generate(edit, seed));
}

function generate(edit: LevelEdit, seed: number): void {
  const { generator } = kindOf(edit.level).editing;
  if (!generator) return;
  edit.update({ seed });
  generator.generate(edit, seed, useDocument.getState().pack.tilesets);
}
