import { useMemo } from 'react';
import { memoize } from '../../shared/memoize.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level } from '../../shared/pack/model.ts';
import { useDocument, useSession, useShown } from './context.ts';
import type { LevelProps } from './kind-ui.ts';
import type { EditorSession } from './session.ts';

/** Several panels ask for the same ones. */
const selectedAmong = memoize((levels: readonly Level[]) =>
  memoize((ids: readonly string[]) => levels.filter(isAmong(ids))),
);

/** In pack order. `level` is the one on the canvas. */
export function useSelectedLevels(level: Level): readonly Level[] {
  const selectedIds = useShown((shown) => shown.selectedIds);
  // With one level selected, a stroke on it should not render the panels a second time.
  const levels = useDocument(({ pack }) => (selectedIds.length > 1 ? pack.levels : undefined));
  return useMemo(() => (levels ? selectedAmong(levels)(selectedIds) : [level]), [level, levels, selectedIds]);
}

/** What a kind's inspector, palette and report get. */
export function useLevelProps(level: Level): LevelProps<unknown> {
  const session = useSession();
  const selected = useSelectedLevels(level);
  return useMemo(() => levelProps(session, level, selected), [session, level, selected]);
}

export function levelProps<Settings>(
  session: EditorSession,
  level: Level<Settings>,
  selected: readonly Level[],
): LevelProps<Settings> {
  const levels = selected.filter((other): other is Level<Settings> => other.kind === level.kind);
  const ids = levels.map(({ id }) => id);
  const editEach: LevelProps<Settings>['editEach'] = (label, apply) => session.editLevels(label, ids, apply);
  return {
    level,
    levels,
    edit: (label, apply) => session.editLevel(label, level.id, apply),
    editEach,
    change: (label, changes) =>
      editEach(label, (edit) => {
        const { settings } = edit.level;
        edit.update({ settings: { ...settings, ...(typeof changes === 'function' ? changes(settings) : changes) } });
      }),
  };
}
