import type { Point } from '../../../shared/grid/grid.ts';
import { boundsOfPoints, cornersOf } from '../../../shared/grid/rect.ts';
import {
  movedBy,
  resizedTo,
  rotatedAbout,
  snapsToMiddles,
  withPointsSpliced,
} from '../../../shared/map/editing/object-shapes.ts';
import { MARKER_LAYER } from '../../../shared/map/level-objects.ts';
import { boxAroundFrames, distance, minus, plus, type ObjectFrame } from '../../../shared/map/object-frame.ts';
import { editableObjects, objectsAt, objectsInside } from '../../../shared/map/object-picking.ts';
import type { MapObject } from '../../../shared/map/objects.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import type { EditorSession } from '../../session/session.ts';
import type { Drag, Pointer } from '../tool.ts';
import { editObjects, editSelected } from './actions.ts';
import { handlesOf, type Handle } from './handles.ts';
import { dragImageLayer } from './image-layer.ts';
import { pixelOf, previewDrag, reachOf, scenePointOf, snapOn } from './pointer.ts';
import { MOST_OUTLINED, objectsOf, selectedObjects } from './store.ts';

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
      editSelected(session, msg('Remove point'), level, (_, frame) => withPointsSpliced(frame, handle.index, 1));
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
  const isCrowd = frames.length > MOST_OUTLINED;
  const shown = isCrowd ? nearestTo(scenePointOf(level, start), frames) : frames;
  const corners = isCrowd ? cornerFrames(frames) : [];
  let latest: (frame: ObjectFrame) => MapObject = ({ object }) => object;
  const changed = (frame: ObjectFrame): ObjectFrame => frame.with(latest(frame));
  return previewDrag(session, level, start, {
    move(at, pointer) {
      latest = (frame) => change(frame, at, pointer);
      store.set({ preview: shown.map(changed), band: isCrowd ? boxAroundFrames(corners.map(changed)) : null });
    },
    end() {
      const uids = new Set(frames.map(({ object }) => object.uid));
      editObjects(session, label, { levelUid: level.uid, uids }, (_, frame) => latest(frame));
    },
    click,
  });
}

/** Of a crowd, only these follow the pointer, with a box around them all. */
function nearestTo(point: Point, frames: readonly ObjectFrame[]): ObjectFrame[] {
  const distances = frames.map(({ pivot }) => distance(pivot, point));
  const reach = Float64Array.from(distances).sort()[MOST_OUTLINED - 1];
  return frames.filter((_, index) => distances[index] <= reach).slice(0, MOST_OUTLINED);
}

/** Points at the corners of the box around the objects. */
function cornerFrames(frames: readonly ObjectFrame[]): ObjectFrame[] {
  const [first] = frames;
  const point = { shape: 'point', uid: '', name: '', width: 0, height: 0, rotation: 0 } as const;
  return cornersOf(boxAroundFrames(frames)).map((corner) => first.with({ ...point, ...first.positionAt(corner) }));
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
