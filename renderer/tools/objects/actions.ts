import type { Point } from '../../../shared/grid/grid.ts';
import { insertLayer } from '../../../shared/map/editing/layers.ts';
import { movedBy } from '../../../shared/map/editing/object-shapes.ts';
import { changeObjects, copiesFor, setObjects } from '../../../shared/map/editing/objects.ts';
import type { MapEdit } from '../../../shared/map/editing/paint.ts';
import { isEditable, membersOf, objectLayers } from '../../../shared/map/layer-tree.ts';
import { shownLayer, type ObjectLayer } from '../../../shared/map/layers.ts';
import { MARKER_LAYER, objectLayersOf } from '../../../shared/map/level-objects.ts';
import type { ObjectFrame } from '../../../shared/map/object-frame.ts';
import type { MapObject } from '../../../shared/map/objects.ts';
import type { MapLevel, MapSettings } from '../../../shared/map/settings.ts';
import { msg, type Localizable } from '../../../shared/messages.ts';
import { requireRoomForObjects } from '../../../shared/pack/content-limits.ts';
import { idCounter } from '../../../shared/pack/ids.ts';
import { kindOf } from '../../../shared/puzzles/registry.ts';
import type { EditorSession } from '../../session/session.ts';
import { toolsOf } from '../store.ts';
import { objectsOf, selectedObjects, shownMap } from './store.ts';

/** Changes some objects of a level, wherever that level is by now. Null removes one. */
export function editObjects(
  session: EditorSession,
  label: Localizable,
  { levelUid, uids }: { levelUid: string; uids: ReadonlySet<string> },
  change: (object: MapObject) => MapObject | null,
): void {
  const level = session.pack.levels.find(({ uid }) => uid === levelUid);
  if (!level) return;
  session.editLevel<MapSettings>(label, level.id, (edit) =>
    changeObjects(edit, (object) => (uids.has(object.uid) ? change(object) : object)),
  );
}

/** Puts new versions in place of the level's objects of the same uids. */
export function replaceObjects(
  session: EditorSession,
  label: Localizable,
  level: MapLevel,
  objects: readonly MapObject[],
): void {
  const byUid = new Map(objects.map((object) => [object.uid, object]));
  editObjects(
    session,
    label,
    { levelUid: level.uid, uids: new Set(byUid.keys()) },
    (object) => byUid.get(object.uid) ?? object,
  );
}

export function deleteSelected(
  session: EditorSession,
  level: MapLevel,
  label: Localizable = msg('Delete objects'),
): void {
  const uids = new Set(selectedObjects(session).map(({ frame }) => frame.object.uid));
  editObjects(session, label, { levelUid: level.uid, uids }, () => null);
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

/** Adds objects as one undo step, and selects them. Each goes to its own layer if the level has that, and gets a uid. */
export function addObjects(session: EditorSession, label: Localizable, frames: readonly ObjectFrame[]): void {
  const level = shownMap(session);
  if (!level) return;
  const fallback = layerForNewObjects(session, level);
  const open = objectLayersOf(level).filter((layer) => isEditable(level.settings, layer));
  const targets = frames.map(({ layer }) => open.find(({ id }) => id === layer.id) ?? fallback);
  session.transact(label, (packEdit) => {
    requireRoomForObjects(kindOf(level), level, frames.length);
    const objects = frames.map(({ object }) => (object.uid ? object : { ...object, uid: packEdit.newUid() }));
    const copies = withFreeNames(level, copiesFor(level, objects));
    packEdit.level<unknown, MapSettings>(level.id, (edit) => {
      for (const layer of new Set(targets)) {
        const id = layer.id || addTopLayer(edit, layer);
        setObjects(edit, { id }, [...layer.objects, ...copies.filter((_, index) => targets[index] === layer)]);
      }
    });
    objectsOf(session).set({ selected: new Set(copies.map(({ uid }) => uid)) });
  });
}

export function duplicateSelected(session: EditorSession, { settings: { cell } }: MapLevel): void {
  addObjects(
    session,
    msg('Duplicate objects'),
    shifted(
      selectedObjects(session).map(({ frame }) => frame),
      { x: cell.width, y: cell.height },
    ),
  );
}

export function shifted(frames: readonly ObjectFrame[], step: Point): ObjectFrame[] {
  return frames.map((frame) => frame.with(movedBy(frame, step)));
}

/** Markers stay where they are, since only they can be on their layer. */
export function moveSelectedToLayer(session: EditorSession, level: MapLevel, target: ObjectLayer): void {
  const moved = selectedObjects(session)
    .map(({ frame }) => frame)
    .filter(({ layer }) => layer.id !== MARKER_LAYER && layer !== target)
    .map(({ object }) => object);
  session.editLevel<MapSettings>(msg('Move objects to a layer'), level.id, (edit) => {
    const leaving = new Set(moved);
    changeObjects(edit, (object) => (leaving.has(object) ? null : object));
    setObjects(edit, target, [...target.objects, ...moved]);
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
