import { create } from 'zustand';
import { useDocument } from '../state/document.ts';
import { currentLevel } from '../state/editor.ts';
import { notifyError } from '../ui/notify.ts';
import type { Drag, Pointer } from './tool.ts';
import { toolFor } from './tools.ts';

interface Cursor {
  /** Null while it is off the canvas. */
  pointer: Pointer | null;
  dragging: boolean;
}

/** Where the mouse or the keyboard's cursor is. Both drive the tools through the functions below. */
export const useCursor = create<Cursor>(() => ({ pointer: null, dragging: false }));

let drag: Drag | undefined;

function setDrag(next: Drag | undefined): void {
  drag = next;
  useCursor.setState({ dragging: next !== undefined });
}

/** A gesture that fails has already cancelled itself. */
function guarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    setDrag(undefined);
    notifyError('The stroke was not applied', error);
  }
}

export function pressAt(pointer: Pointer): void {
  endDrag();
  useCursor.setState({ pointer });
  const level = currentLevel();
  if (level) guarded(() => setDrag(toolFor(pointer).press(level, pointer)));
}

export function moveTo(pointer: Pointer | null): void {
  if (pointer) guarded(() => drag?.move(pointer));
  useCursor.setState({ pointer });
}

export function endDrag(): void {
  const ending = drag;
  setDrag(undefined);
  guarded(() => ending?.end());
}

/** Says whether there was anything to cancel. */
export function cancelDrag(): boolean {
  const cancelled = drag;
  setDrag(undefined);
  cancelled?.cancel();
  return cancelled !== undefined;
}

// Another edit, or a pack reloaded from disk, ends the gesture under a drag.
useDocument.subscribe(({ inGesture }, previous) => {
  if (drag && previous.inGesture && !inGesture) setDrag(undefined);
});
