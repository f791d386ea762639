import type { Point } from '../../../shared/grid/grid.ts';
import { insertLayer } from '../../../shared/map/editing/layers.ts';
import { movedBy } from '../../../shared/map/editing/object-shapes.ts';
import { changingObjects, copiesFor, setObjects } from '../../../shared/map/editing/objects.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import { isMap } from '../../../shared/map/format.ts';
import { isEditable, membersOf, objectLayers } from '../../../shared/map/layer-tree.ts';
import { shownLayer, type ObjectLayer } from '../../../shared/map/layers.ts';
import { MARKER_LAYER, objectLayersOf } from '../../../shared/map/level-objects.ts';
import { ObjectFrame } from '../../../shared/map/object-frame.ts';
import type { MapObject } from '../../../shared/map/objects.ts';
import type { MapLevel } from '../../../shared/map/settings.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import { requireRoomForObjects } from '../../../shared/pack/content-limits.ts';
import { idCounter } from '../../../shared/pack/ids.ts';
import type { PackEdit } from '../../../shared/pack/pack-edit.ts';
import { kindOf } from '../../../shared/puzzles/registry.ts';
import type { Steps } from '../../../shared/steps.ts';
import { effortOnObjects } from '../../session/effort.ts';
import type { EditorSession } from '../../session/session.ts';
import { toolsOf } from '../store.ts';
import { objectsOf, selectedIn, selectedObjects, shownMap } from './store.ts';

interface ObjectsEdit {
  label: Localizable;
  levelUid: string;
  /** How many objects it makes or changes. */
  count: number;
}

/** One undo step. Among many objects it is made in the background, on the level as it is when its turn comes. */
function editMap<Result>(
  session: EditorSession,
  { label, levelUid, count }: ObjectsEdit,
  steps: (edit: PackEdit, level: MapLevel) => Steps<Result>,
  then?: (result: Result) => void,
): void {
  const present = session.pack.levels.find(({ uid }) => uid === levelUid);
  if (!present) return;
  session.edits.change({
    label,
    effort: effortOnObjects(present, count),
    *steps(edit) {
      yield;
      const level = edit.pack.levels.find(({ uid }) => uid === levelUid);
      return level && isMap(level) ? { level, result: yield* steps(edit, level) } : undefined;
    },
    then: (done) => done && session.hasOnCanvas(done.level) && then?.(done.result),
  });
}

/** Changes some objects of a level, wherever that level is by now. Null removes one. */
export function editObjects(
  session: EditorSession,
  label: Localizable,
  { levelUid, uids }: { levelUid: string; uids: ReadonlySet<string> },
  change: (object: MapObject, frame: ObjectFrame) => MapObject | null,
): void {
  editMap(session, { label, levelUid, count: uids.size }, (edit, level) =>
    changingObjects(edit, level, (object, layer) =>
      uids.has(object.uid) ? change(object, new ObjectFrame(level.settings, layer, object)) : object,
    ),
  );
}

/** Changes the selected objects that can be edited. */
export function editSelected(
  session: EditorSession,
  label: Localizable,
  level: MapLevel,
  change: (object: MapObject, frame: ObjectFrame) => MapObject | null,
): void {
  const uids = new Set(selectedObjects(session).map(({ frame }) => frame.object.uid));
  editObjects(session, label, { levelUid: level.uid, uids }, change);
}

export function deleteSelected(
  session: EditorSession,
  level: MapLevel,
  label: Localizable = msg('Delete objects'),
): void {
  editSelected(session, label, level, () => null);
  objectsOf(session).set({ selected: new Set() });
}

/** Where new objects go: the current layer if it takes them, or else the top one that does. It may not exist yet. */
export function layerForNewObjects(session: EditorSession, { settings }: MapLevel): ObjectLayer {
  const open = objectLayers(settings).filter((layer) => isEditable(settings, layer));
  const current = toolsOf(session).state.layer;
  return (
    open.find(({ id }) => id === current) ??
    open.at(-1) ?? { type: 'objects', id: '', name: 'Objects', ...shownLayer, objects: [] }
  );
}

/**
 * Adds objects as one undo step, and selects them. Each goes to its own layer if the level has that, and gets a uid.
 * `step` moves them, in the scene's pixels.
 */
export function addObjects(
  session: EditorSession,
  label: Localizable,
  frames: readonly ObjectFrame[],
  step?: Point,
): void {
  const levelUid = shownMap(session)?.uid;
  if (levelUid === undefined) return;
  function* add(packEdit: PackEdit, level: MapLevel): Steps<MapObject[]> {
    requireRoomForObjects(kindOf(level), level, frames.length);
    const fallback = layerForNewObjects(session, level);
    const open = objectLayersOf(level).filter((layer) => isEditable(level.settings, layer));
    const targets = frames.map(({ layer }) => open.find(({ id }) => id === layer.id) ?? fallback);
    const objects = frames
      .map((frame) => (step ? movedBy(frame, step) : frame.object))
      .map((object) => (object.uid ? object : { ...object, uid: packEdit.newUid() }));
    yield;
    const unnamed = copiesFor(level, objects);
    yield;
    const copies = withFreeNames(level, unnamed);
    yield;
    packEdit.level(level.id, (edit: MapEdit) => {
      for (const layer of new Set(targets)) {
        const id = layer.id || addTopLayer(edit, layer);
        setObjects(edit, { id }, [...layer.objects, ...copies.filter((_, index) => targets[index] === layer)]);
      }
    });
    return copies;
  }
  editMap(session, { label, levelUid, count: frames.length }, add, (copies) =>
    objectsOf(session).set({ selected: new Set(copies.map(({ uid }) => uid)) }),
  );
}

export function duplicateSelected(session: EditorSession, { settings: { cell } }: MapLevel): void {
  const frames = selectedObjects(session).map(({ frame }) => frame);
  addObjects(session, msg('Duplicate objects'), frames, { x: cell.width, y: cell.height });
}

/** Markers stay where they are, since only they can be on their layer. */
export function moveSelectedToLayer(session: EditorSession, { uid: levelUid }: MapLevel, { id }: ObjectLayer): void {
  const { selected } = objectsOf(session).state;
  editMap(session, { label: msg('Move objects to a layer'), levelUid, count: selected.size }, function* (edit, level) {
    const target = objectLayers(level.settings).find((layer) => layer.id === id);
    if (!target) return;
    const leaving = new Set(
      selectedIn(level, selected)
        .filter(({ frame: { layer } }) => layer.id !== MARKER_LAYER && layer !== target)
        .map(({ frame }) => frame.object),
    );
    yield;
    yield* changingObjects(edit, level, (object) => (leaving.has(object) ? null : object));
    edit.level(level.id, (map: MapEdit) => setObjects(map, target, [...target.objects, ...leaving]));
  });
}

/** Puts the selected objects last or first in their layers. */
export function restackSelected(session: EditorSession, label: Localizable, { uid }: MapLevel, toFront: boolean): void {
  const { selected } = objectsOf(session).state;
  editMap(session, { label, levelUid: uid, count: selected.size }, function* (edit, level) {
    for (const layer of new Set(selectedIn(level, selected).map(({ frame }) => frame.layer))) {
      const [back, front] = [false, true].map((isFront) =>
        layer.objects.filter((object) => (selected.has(object.uid) === toFront) === isFront),
      );
      edit.level(level.id, (map: MapEdit) => setObjects(map, layer, back.concat(front)));
      yield;
    }
  });
}

function addTopLayer(edit: MapEdit, { name }: ObjectLayer): string {
  const top = membersOf(edit.level.settings).at(-1)?.id ?? '';
  return insertLayer(edit, top, { type: 'objects', name, ...shownLayer, objects: [] });
}

/**
 * A name that ends in a number gets the next free number, so "Goal 1" becomes "Goal 2". Other names may repeat, as
 * games often rely on that.
 */
function withFreeNames(level: MapLevel, objects: readonly MapObject[]): MapObject[] {
  const taken = new Set(objectLayersOf(level).flatMap((layer) => layer.objects.map(({ name }) => name)));
  const freeAfter = idCounter(taken);
  return objects.map((object) => {
    const name = /\d$/.test(object.name) && taken.has(object.name) ? freeAfter(object.name) : object.name;
    taken.add(name);
    return { ...object, name };
  });
}
