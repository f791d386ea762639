import { useMemo } from 'react';
import { searchLevels } from '../../shared/pack/level-list.ts';
import type { Level } from '../../shared/pack/model.ts';
import { positionOf } from '../../shared/pack/variants.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { storeHook, useFieldsOfLevels } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

interface ListState {
  query: string;
  renamingId: string | null;
  /** Where Shift extends a selection from. */
  anchorId: string | null;
}

const initial: ListState = { query: '', renamingId: null, anchorId: null };

export const levelListOf = perSession((session) => {
  const list = new Store(initial);
  session.onPackReplaced(() => list.set(initial));
  return list;
});

export const useLevelList = storeHook(levelListOf);

/** The levels that match the search. */
export function listedLevels(session: EditorSession): readonly Level[] {
  return searchLevels(session.pack.levels, levelListOf(session).state.query, kinds);
}

/** As `useFieldsOfLevels` gives them. */
export function useListedLevels(): readonly Level[] {
  const levels = useFieldsOfLevels();
  const query = useLevelList((list) => list.query);
  return useMemo(() => searchLevels(levels, query, kinds), [levels, query]);
}

/** A level's number in the pack, from 1, whatever the search hides. A variant has none. */
export function usePositions(): (level: Level) => number | undefined {
  const levels = useFieldsOfLevels();
  return (level) => positionOf(levels, level);
}
