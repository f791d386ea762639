import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { LevelProps } from '../puzzles/contract.ts';
import { editLevel, transact } from './document.ts';
import { useEditor } from './editor.ts';

/** What a kind's inspector, palette and report get. */
export function useLevelProps(level: Level): LevelProps<unknown> {
  const selectedIds = useEditor((editor) => editor.selectedIds);
  return {
    level,
    change: (label, settings) =>
      editLevels(label, selectedIds, (edit) => {
        if (edit.level.kind === level.kind)
          edit.update({ settings: { ...(edit.level.settings as object), ...settings } });
      }),
    edit: (label, apply) => editLevel(label, level.id, apply),
  };
}

/** The same change on several levels, as one undo step. */
export function editLevels(label: string, ids: readonly string[], change: (edit: LevelEdit) => void): void {
  transact(label, (edit) => {
    for (const id of ids) edit.level(id, change);
  });
}
