import { create } from 'zustand';
import { PackDocument, type Gesture, type Step } from '../../shared/pack/document.ts';
import type { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createPack, type Pack } from '../../shared/pack/model.ts';
import type { DirtyCells, PackEdit } from '../../shared/pack/pack-edit.ts';
import { setArt } from '../art/store.ts';
import { notifyError } from '../ui/notify.ts';

export interface DocumentState {
  /** False on the start screen, where `pack` is empty. */
  isOpen: boolean;
  /** Counts the packs opened in this window. */
  serial: number;
  /** As of the last finished edit. While `inGesture`, its cells are in flux: do not copy or measure them. */
  pack: Pack;
  /** With the open gesture's changes, for the canvas. */
  draft: Pack;
  inGesture: boolean;
  /** 0 when opened. Each edit makes a new one, and undo returns to an earlier one. */
  revision: number;
  undoLabel?: string;
  redoLabel?: string;
}

const noPack = createPack('');
const cellListeners = new Set<(dirty: DirtyCells) => void>();
let document = new PackDocument(noPack);

export const useDocument = create<DocumentState>(() => ({
  isOpen: false,
  serial: 0,
  pack: noPack,
  draft: noPack,
  inGesture: false,
  revision: 0,
}));

function publish(opened?: Pick<DocumentState, 'isOpen' | 'serial'>): void {
  const { pack: draft, inGesture, revision, undoStep, redoStep } = document;
  const previous = useDocument.getState();
  if (draft.tilesets !== previous.draft.tilesets) setArt({ tilesets: draft.tilesets });
  const pack = inGesture ? previous.pack : draft;
  useDocument.setState({
    ...opened,
    pack,
    draft,
    inGesture,
    revision,
    undoLabel: undoStep?.label,
    redoLabel: redoStep?.label,
  });
}

/** Replaces the open pack and its history. Null returns to the start screen. */
export function openDocument(pack: Pack | null): void {
  document = new PackDocument(pack ?? noPack, (dirty) => {
    for (const listener of cellListeners) listener(dirty);
    publish();
  });
  publish({ isOpen: pack !== null, serial: useDocument.getState().serial + 1 });
}

export function onCellsChanged(listener: (dirty: DirtyCells) => void): () => void {
  cellListeners.add(listener);
  return () => cellListeners.delete(listener);
}

export function beginGesture(label: string): Gesture {
  return document.begin(label);
}

/** One undo step. If it fails, the designer is told why, nothing has changed, and the result is false. */
export function transact(label: string, change: (edit: PackEdit) => void): boolean {
  try {
    document.transact(label, change);
    return true;
  } catch (error) {
    notifyError(`“${label}” was not applied`, error);
    return false;
  }
}

export function editLevel<Settings = unknown>(
  label: string,
  id: string,
  change: (edit: LevelEdit<Settings>) => void,
): boolean {
  return transact(label, (edit) => edit.level(id, change));
}

export function replacePackName(placeholder: string, name: string): void {
  document.replaceName(placeholder, name);
}

export function undo(): Step | undefined {
  return document.undo();
}

export function redo(): Step | undefined {
  return document.redo();
}
