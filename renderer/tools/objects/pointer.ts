import type { Point } from '../../../shared/grid/grid.ts';
import { snapped } from '../../../shared/map/editing/object-shapes.ts';
import { distance, type ObjectFrame } from '../../../shared/map/object-frame.ts';
import type { Reach } from '../../../shared/map/object-picking.ts';
import { geometryOf, type MapLevel } from '../../../shared/map/settings.ts';
import type { EditorSession } from '../../session/session.ts';
import type { Drag, Pointer } from '../tool.ts';
import { objectsOf } from './store.ts';

// In screen pixels.
const REACH = 6;
const DRAG_FROM = 3;

/** Where the pointer is, in the scene's pixels. */
export function scenePointOf({ settings }: MapLevel, pointer: Pointer): Point {
  return geometryOf(settings).toPixels(pointer, settings.cell);
}

/** The size of a screen pixel in the scene. */
export function pixelOf({ settings }: MapLevel, { zoom = settings.cell.width }: Pointer): number {
  return settings.cell.width / zoom;
}

/** A point is as easy to hit as its picture, which fills a cell. */
export function reachOf(level: MapLevel, pointer: Pointer): Reach {
  const { width, height } = level.settings.cell;
  const line = REACH * pixelOf(level, pointer);
  return { line, point: Math.max(line, Math.min(width, height) / 2) };
}

/** The point of the grid that is nearest to `at`, for this object's layer. Alt switches snapping off. */
export function snapOn(
  session: EditorSession,
  frame: ObjectFrame,
  at: Point,
  { alt }: Pointer,
  toMiddle = false,
): Point {
  const snap = alt ? 'pixel' : objectsOf(session).state.snap;
  return frame.sceneOf(snapped(frame.settings, frame.positionAt(at), snap, toMiddle));
}

export interface DragSteps {
  /** Called once the pointer has really moved. */
  move(at: Point, pointer: Pointer): void;
  /** The preview is still there. */
  end(): void;
  /** Instead of `end`, if the pointer did not move. */
  click?(): void;
}

/** A drag that shows a preview, and takes it away however it ends. */
export function previewDrag(session: EditorSession, level: MapLevel, start: Pointer, steps: DragSteps): Drag {
  const from = scenePointOf(level, start);
  let hasMoved = false;
  const clear = (): void => objectsOf(session).set({ preview: [], band: null });
  return {
    move(pointer) {
      const at = scenePointOf(level, pointer);
      hasMoved ||= distance(at, from) > DRAG_FROM * pixelOf(level, start);
      if (hasMoved) steps.move(at, pointer);
    },
    end() {
      if (hasMoved) steps.end();
      else steps.click?.();
      // While the edit is made in the background, the objects stay where they were dropped.
      const { preview } = objectsOf(session).state;
      if (preview.length === 0 || !session.edits.isBusy) return clear();
      void session.edits.whenDone().then(() => objectsOf(session).state.preview === preview && clear());
    },
    cancel: clear,
  };
}
