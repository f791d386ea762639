import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOfPoints } from '../../../shared/grid/rect.ts';
import {
  movedBy,
  resizedTo,
  rotatedAbout,
  snapsToMiddles,
  withPointsSpliced,
} from '../../../shared/map/editing/object-shapes.ts';
import { MARKER_LAYER } from '../../../shared/map/level-objects.ts';
import { distance, minus, plus, type ObjectFrame } from '../../../shared/map/object-frame.ts';
import { editableObjects, objectsAt, objectsInside } from '../../../shared/map/object-picking.ts';
import type { MapObject } from '../../../shared/map/objects.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import type { EditorSession } from '../../session/session.ts';
import type { Drag, Pointer } from '../tool.ts';
import { replaceObjects } from './actions.ts';
import { handlesOf, type Handle } from './handles.ts';
import { dragImageLayer } from './image-layer.ts';
import { pixelOf, previewDrag, reachOf, scenePointOf, snapOn } from './pointer.ts';
import { objectsOf, selectedObjects } from './store.ts';

/** In degrees, while snapping is on. */
const ANGLE_STEP = 15;

/** A press on a handle drags it, one on an object selects and moves that, and any other drags a box. */
export function pressToSelect(session: EditorSession, level: MapLevel, pointer: Pointer): Drag | undefined {
  const at = scenePointOf(level, pointer);
  const reach = reachOf(level, pointer);
  const frames = selectedObjects(session).map(({ frame }) => frame);
  const handle = handlesOf(frames, pixelOf(level, pointer)).find((each) => distance(each.at, at) <= reach.line);
  if (pointer.secondary) {
    if (handle?.type === 'point')
      replaceObjects(session, msg('Remove point'), level, [withPointsSpliced(frames[0], handle.index, 1)]);
    return undefined;
  }
  if (handle) return dragHandle(session, level, pointer, frames, handle);
  const hits = objectsAt(editableObjects(level), at, reach).map(({ frame }) => frame);
  if (hits.length > 0) return pressObject(session, level, pointer, hits);
  return dragImageLayer(session, level, pointer) ?? dragBand(session, level, pointer);
}

function pressObject(
  session: EditorSession,
  level: MapLevel,
  start: Pointer,
  hits: readonly ObjectFrame[],
): Drag | undefined {
  const store = objectsOf(session);
  const before = store.state.selected;
  const select = (uids: Iterable<string>): void => store.set({ selected: new Set(uids) });
  if (start.shift) {
    const { uid } = hits[0].object;
    select(before.has(uid) ? [...before].filter((other) => other !== uid) : [...before, uid]);
    return undefined;
  }
  const held = hits.find(({ object }) => before.has(object.uid));
  const grabbed = held ?? hits[0];
  if (!held) select([grabbed.object.uid]);
  const frames = selectedObjects(session).map(({ frame }) => frame);
  const from = scenePointOf(level, start);
  const toMiddle = snapsToMiddles(grabbed.object.shape) || grabbed.layer.id === MARKER_LAYER;
  return changingDrag(session, level, start, {
    label: msg('Move objects'),
    frames,
    change(frame, at, pointer) {
      const target = snapOn(session, grabbed, plus(grabbed.pivot, minus(at, from)), pointer, toMiddle);
      return movedBy(frame, minus(target, grabbed.pivot));
    },
    // Each further click goes on to the next of the objects that lie there.
    click: () =>
      held && select([hits[before.size > 1 ? hits.indexOf(held) : (hits.indexOf(held) + 1) % hits.length].object.uid]),
  });
}

function dragHandle(
  session: EditorSession,
  level: MapLevel,
  start: Pointer,
  frames: readonly ObjectFrame[],
  handle: Handle,
): Drag {
  const from = scenePointOf(level, start);
  const drag = (label: Localizable, change: Change['change']): Drag =>
    changingDrag(session, level, start, { label, frames, change });
  if (handle.type === 'resize') {
    return drag(msg('Resize object'), (frame, at, pointer) => {
      const corner = snapOn(
        session,
        frame,
        plus(handle.corner, minus(at, from)),
        pointer,
        snapsToMiddles(frame.object.shape),
      );
      return resizedTo(frame, handle.share, corner, pointer.shift);
    });
  }
  if (handle.type === 'rotate') {
    const angleOf = ({ x, y }: Point): number => (Math.atan2(y - handle.centre.y, x - handle.centre.x) * 180) / Math.PI;
    return drag(msg('Rotate objects'), (frame, at, { alt }) => {
      const step = alt || objectsOf(session).state.snap === 'pixel' ? 1 : ANGLE_STEP;
      return rotatedAbout(frame, handle.centre, Math.round((angleOf(at) - angleOf(from)) / step) * step);
    });
  }
  const isNew = handle.type === 'insert';
  return drag(isNew ? msg('Add point') : msg('Move point'), (frame, at, pointer) =>
    withPointsSpliced(
      frame,
      handle.index,
      isNew ? 0 : 1,
      snapOn(session, frame, at, pointer, snapsToMiddles(frame.object.shape)),
    ),
  );
}

interface Change {
  label: Localizable;
  frames: readonly ObjectFrame[];
  change: (frame: ObjectFrame, at: Point, pointer: Pointer) => MapObject;
  click?: () => void;
}

function changingDrag(
  session: EditorSession,
  level: MapLevel,
  start: Pointer,
  { label, frames, change, click }: Change,
): Drag {
  const store = objectsOf(session);
  return previewDrag(session, level, start, {
    move: (at, pointer) => store.set({ preview: frames.map((frame) => frame.with(change(frame, at, pointer))) }),
    end: () =>
      replaceObjects(
        session,
        label,
        level,
        store.state.preview.map(({ object }) => object),
      ),
    click,
  });
}

function dragBand(session: EditorSession, level: MapLevel, start: Pointer): Drag {
  const store = objectsOf(session);
  const kept = start.shift ? [...store.state.selected] : [];
  store.set({ selected: new Set(kept) });
  return previewDrag(session, level, start, {
    move: (at) => store.set({ band: boundsOfPoints([scenePointOf(level, start), at]) }),
    end() {
      const { band } = store.state;
      const inside = band ? objectsInside(editableObjects(level), band) : [];
      store.set({ selected: new Set([...kept, ...inside.map(({ frame }) => frame.object.uid)]) });
    },
  });
}
