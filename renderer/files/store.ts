import { basename } from 'pathe';
import { create } from 'zustand';
import type { Pack } from '../../shared/pack/model.ts';
import { useDocument } from '../state/document.ts';

export interface FileState {
  /** Null while the pack is untitled. */
  path: string | null;
  /** The pack that closing would not lose. Undo returns to the very same object. Null if the file holds none of them. */
  saved: Pack | null;
  /** The file has been moved, deleted or made unreadable. */
  fileLost: boolean;
  /** Until the window knows whether it was started with a file, and has opened it. */
  starting: boolean;
}

export const UNTITLED = 'Untitled';

export const useFile = create<FileState>(() => ({ path: null, saved: null, fileLost: false, starting: true }));

export function hasUnsavedWork(): boolean {
  const { isOpen, draft } = useDocument.getState();
  const { saved, fileLost } = useFile.getState();
  return isOpen && (draft !== saved || fileLost);
}

export function hasFile(): boolean {
  return useFile.getState().path !== null;
}

/** What titles and questions call the open pack. */
export function displayName(): string {
  const { path } = useFile.getState();
  return path ? basename(path) : useDocument.getState().pack.name || UNTITLED;
}

export function onFileOrPackChange(listener: () => void): void {
  useFile.subscribe(listener);
  useDocument.subscribe(listener);
}
