import { useMemo } from 'react';
import { create } from 'zustand';
import { searchLevels } from '../../../shared/pack/level-list.ts';
import type { Level } from '../../../shared/pack/model.ts';
import { useDocument } from '../../state/document.ts';

interface ListState {
  query: string;
  renamingId: string | null;
}

const initial: ListState = { query: '', renamingId: null };

export const useLevelList = create<ListState>(() => initial);

useDocument.subscribe(({ serial }, previous) => serial !== previous.serial && useLevelList.setState(initial));

/** The levels that match the search. */
export function listedLevels(): readonly Level[] {
  return searchLevels(useDocument.getState().pack.levels, useLevelList.getState().query);
}

export function useListedLevels(): readonly Level[] {
  const levels = useDocument(({ pack }) => pack.levels);
  const query = useLevelList((list) => list.query);
  return useMemo(() => searchLevels(levels, query), [levels, query]);
}

/** A level's number in the pack, from 1, whatever the search hides. */
export function usePositions(): (level: Level) => number {
  const levels = useDocument(({ pack }) => pack.levels);
  return (level) => levels.indexOf(level) + 1;
}
