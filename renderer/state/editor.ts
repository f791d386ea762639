import { create } from 'zustand';
import type { Grid } from '../../shared/grid/grid.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { Cell } from '../../shared/puzzles/contract.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import { useDocument } from './document.ts';

/** What the designer is looking at. None of it is saved or undone. */
export interface EditorState {
  levelId: string | null;
  /** Always includes `levelId`. */
  selectedIds: readonly string[];
  /** Set while a level is played, with the recorded game if it is a replay. */
  playing: { game?: Game } | null;
  /** The chosen brush's id; the palette's first where it has no such brush. */
  brushId?: string;
  /** For kinds with layers; see BrushContext. Cleared when the level changes. */
  layer?: string;
  stamp?: Grid<Uint32Array>;
  /** Cells that the canvas points out until the next edit. */
  highlight: readonly Cell[];
}

export const useEditor = create<EditorState>(() => ({
  levelId: null,
  selectedIds: [],
  playing: null,
  highlight: [],
}));

export function findLevel(pack: Pack, id: string | null): Level | undefined {
  return pack.levels.find((level) => level.id === id);
}

export function currentLevel(): Level | undefined {
  return findLevel(useDocument.getState().draft, useEditor.getState().levelId);
}

/** In pack order. */
export function selectedLevels(): Level[] {
  return useDocument.getState().pack.levels.filter(isAmong(useEditor.getState().selectedIds));
}

/** The level on the canvas, as of the last finished edit. */
export function useLevel(): Level | undefined {
  const levelId = useEditor((state) => state.levelId);
  return useDocument(({ pack }) => findLevel(pack, levelId));
}

export function selectLevel(
  levelId: string | null,
  selectedIds: readonly string[] = levelId === null ? [] : [levelId],
): void {
  const moved = levelId !== useEditor.getState().levelId;
  useEditor.setState({
    levelId,
    selectedIds,
    ...(moved && { playing: null, layer: undefined, stamp: undefined, highlight: [] }),
  });
}

/** Points out cells of the current level, and brings them into view. */
export function showCells(cells: readonly Cell[]): void {
  useEditor.setState({ highlight: [...cells], playing: null });
}

// The selection follows the pack: it survives a reload, and moves to a neighbour when its level goes.
useDocument.subscribe(({ pack, serial }, previous) => {
  if (pack === previous.pack) return;
  const { levelId, selectedIds, highlight, playing } = useEditor.getState();
  const reopened = serial !== previous.serial;
  const level = findLevel(pack, levelId);
  if (!level || (reopened && pack.name !== previous.pack.name)) {
    const index = reopened ? 0 : previous.pack.levels.findIndex(({ id }) => id === levelId);
    selectLevel(pack.levels.at(Math.max(0, Math.min(index, pack.levels.length - 1)))?.id ?? null);
  } else if (selectedIds.length > 1) {
    const ids = new Set(pack.levels.map(({ id }) => id));
    selectLevel(
      levelId,
      selectedIds.filter((id) => ids.has(id)),
    );
  }
  const edited = level !== findLevel(previous.pack, levelId);
  if (edited && (playing || highlight.length > 0)) useEditor.setState({ highlight: [], playing: null });
});
