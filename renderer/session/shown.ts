import { shallowEqual } from 'fast-equals';
import type { Localizable } from '../../shared/messages.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level, Pack } from '../../shared/pack/model.ts';
import type { Cell } from '../../shared/puzzles/contract.ts';
import type { Game } from '../../shared/puzzles/rules.ts';
import { Store } from '../state/store.ts';
import type { DocumentState, OpenDocument } from './document.ts';

export interface ReplayLabels {
  caption?: Localizable;
  /** For a replay that returns to where it was opened. */
  exitLabel?: Localizable;
}

/** The canvas, the maps of a world, or the table of levels. */
export type View = 'edit' | 'world' | 'table';

/** What the designer is looking at. None of it is saved or undone. */
export interface ShownState {
  levelId: string | null;
  /** Always includes `levelId`. */
  selectedIds: readonly string[];
  /** Set while a level is played, with the recorded game if it is a replay, and the words for it. */
  playing: ({ game?: Game } & ReplayLabels) | null;
  /** A game is shown over this view, and returns to it when it ends. */
  view: View;
  /** Cells that the canvas points out until the next edit. */
  highlight: readonly Cell[];
}

/** Every menu item and button asks for the same level, so its last place is tried first. */
let lastPlace = 0;

export function findLevel({ levels }: Pack, id: string | null): Level | undefined {
  if (levels.at(lastPlace)?.id !== id) lastPlace = levels.findIndex((level) => level.id === id);
  const level = levels.at(lastPlace);
  return level?.id === id ? level : undefined;
}

export class Shown extends Store<ShownState> {
  constructor(document: OpenDocument) {
    super({ levelId: null, selectedIds: [], playing: null, view: 'edit', highlight: [] });
    document.subscribe((state, previous) => state.pack !== previous.pack && this.follow(state, previous));
  }

  select(levelId: string | null, selectedIds: readonly string[] = levelId === null ? [] : [levelId]): void {
    const moved = levelId !== this.state.levelId;
    this.set({ levelId, selectedIds, ...(moved && { playing: null, highlight: [] }) });
  }

  /** Goes to a level that differs between the two packs, so that nothing is undone out of sight. */
  showChange(from: Pack, to: Pack): void {
    const unchanged = new Set(from.levels);
    const changed = to.levels.filter((level) => !unchanged.has(level)).map(({ id }) => id);
    if (changed.length > 0 && !changed.some((id) => id === this.state.levelId)) this.select(changed[0], changed);
  }

  /** The selection follows its levels when their ids change, and moves to a neighbour when they go. */
  private follow({ pack, serial }: DocumentState, previous: DocumentState): void {
    const { levelId, selectedIds, highlight, playing } = this.state;
    const reopened = serial !== previous.serial;
    if (reopened || (pack.levels.length === 0 && this.state.view === 'world')) this.set({ view: 'edit' });
    const before = findLevel(previous.pack, levelId);
    const level = pack.levels.find(({ uid }) => uid === before?.uid);
    if (!level || (reopened && pack.name !== previous.pack.name)) {
      const index = reopened || !before ? 0 : previous.pack.levels.indexOf(before);
      this.select(pack.levels.at(Math.min(index, pack.levels.length - 1))?.id ?? null);
    } else if (selectedIds.length > 1 || level.id !== levelId) {
      const uids = new Set(previous.pack.levels.filter(isAmong(selectedIds)).map(({ uid }) => uid));
      const ids = pack.levels.filter(({ uid }) => uids.has(uid)).map(({ id }) => id);
      if (level.id !== levelId || !shallowEqual(ids, selectedIds)) this.select(level.id, ids);
    }
    if (level !== before && (playing || highlight.length > 0)) this.set({ highlight: [], playing: null });
  }
}
