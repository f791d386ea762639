import { shallowEqual } from 'fast-equals';
import { isInside, type Rect } from '../../shared/grid/grid.ts';
import { cellRect } from '../../shared/grid/rect.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { EditorSession } from '../session/session.ts';
import { findLevel } from '../session/shown.ts';
import { onceSettled } from '../state/settled.ts';
import { driverOf } from '../tools/driver.ts';
import { toolsOf } from '../tools/store.ts';
import { cellUnder, type Intent, type Pointer } from '../tools/tool.ts';
import { toolFor } from '../tools/tools.ts';

/** What the cursor is on, and what a click there would do. */
export interface Aim {
  level: Level;
  intent: Intent | null;
  cell: Rect | null;
  dragging: boolean;
}

/**
 * Calls back now and whenever the aim may have changed, with null while the cursor is on nothing. It changes by cells
 * or half cells, not with every pixel that the mouse moves. Returns the function that stops following.
 */
export function followAim(session: EditorSession, levelId: string, listener: (aim: Aim | null) => void): () => void {
  const { document } = session;
  const [driver, tools] = [driverOf(session), toolsOf(session)];
  let last: object | undefined;
  const update = (): void => {
    const level = findLevel(document.state.draft, levelId);
    const { dragging } = driver.state;
    const pointer = driver.state.pointer && snapped(driver.state.pointer, tools.state.halfCell);
    const inputs = pointer ? { ...pointer, level, dragging, options: tools.state } : {};
    if (shallowEqual(inputs, last)) return;
    last = inputs;
    listener(level && pointer ? aimAt(session, level, pointer, dragging) : null);
  };
  update();
  return onceSettled([document, driver, tools], update);
}

function snapped(pointer: Pointer, halfCell: boolean): Pointer {
  const snap = (position: number): number => (halfCell ? Math.floor(position * 2) / 2 : Math.floor(position));
  return { ...pointer, x: snap(pointer.x), y: snap(pointer.y), secondary: false };
}

function aimAt(session: EditorSession, level: Level, pointer: Pointer, dragging: boolean): Aim | null {
  const tool = toolFor(session, pointer);
  if (tool.ignoresCells) return null;
  const cell = cellUnder(pointer);
  const intent =
    dragging && tool.spans
      ? null
      : (tool.intent?.(session, level, { ...pointer, shift: pointer.shift && !dragging }) ?? null);
  return { level, intent, cell: isInside(level, cell.x, cell.y) ? cellRect(cell) : null, dragging };
}
