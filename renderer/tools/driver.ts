import { msg } from '../../shared/messages.ts';
import { storeHook } from '../session/context.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import { Store } from '../state/store.ts';
import { toolsOf } from './store.ts';
import type { Drag, Pointer } from './tool.ts';
import { toolFor } from './tools.ts';

interface Cursor {
  /** Null while it is off the canvas. */
  pointer: Pointer | null;
  dragging: boolean;
}

/** Where the mouse or the keyboard's cursor is. Both drive the tools through it. */
class ToolDriver extends Store<Cursor> {
  private drag: Drag | undefined;

  constructor(private readonly session: EditorSession) {
    super({ pointer: null, dragging: false });
    session.interrupted.subscribe(() => this.release());
    session.shown.subscribe(({ levelId }, previous) => levelId !== previous.levelId && this.release());
    // Another edit, or another pack, ends the gesture under a drag.
    session.document.subscribe(({ inGesture, serial }, previous) => {
      const ended = (previous.inGesture && !inGesture) || serial !== previous.serial;
      if (this.drag && ended) this.setDrag(undefined);
    });
  }

  press(pointer: Pointer): void {
    const { session } = this;
    this.release();
    this.set({ pointer });
    const { level } = session;
    if (level && !level.unread)
      this.guarded(() => this.setDrag(toolFor(session, pointer).press(session, level, pointer)));
  }

  move(pointer: Pointer | null): void {
    if (pointer) this.guarded(() => this.drag?.move(pointer));
    this.set({ pointer });
  }

  release(): void {
    const ending = this.drag;
    this.setDrag(undefined);
    this.guarded(() => ending?.end());
  }

  /** Says whether there was anything to cancel. */
  cancel(): boolean {
    const cancelled = this.drag;
    this.setDrag(undefined);
    cancelled?.cancel();
    return cancelled !== undefined;
  }

  private setDrag(drag: Drag | undefined): void {
    this.drag = drag;
    const tools = toolsOf(this.session);
    if (!drag && tools.state.outline) tools.set({ outline: null });
    this.set({ dragging: drag !== undefined });
  }

  /** A gesture that fails has already cancelled itself. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.setDrag(undefined);
      this.session.refuse(msg('The stroke was not applied'), error);
    }
  }
}

export const driverOf = perSession((session) => new ToolDriver(session));

export const useCursor = storeHook(driverOf);
