import type { Point } from '../../../../shared/grid/grid.ts';
import { blankSettings } from '../../../../shared/map/blank-copy.ts';
import { isMap, mapFormat, mapsOfWorld } from '../../../../shared/map/format.ts';
import type { MapLevel, Place } from '../../../../shared/map/settings.ts';
import { addWorld, placeMap, removeWorld } from '../../../../shared/map/worlds/editing.ts';
import { placeAfter, worldsOf } from '../../../../shared/map/worlds/model.ts';
import { msg, t, type Localizable } from '../../../../shared/messages.ts';
import { nextId } from '../../../../shared/pack/ids.ts';
import { addLevel } from '../../../../shared/pack/level-list.ts';
import type { PackEdit } from '../../../../shared/pack/pack-edit.ts';
import { kindNamed } from '../../../../shared/puzzles/registry.ts';
import { viewportOf } from '../../../canvas/viewport.ts';
import type { EditorSession } from '../../../session/session.ts';
import { selectedMaps, shownMaps, shownWorld, worldViewOf } from './store.ts';

export function openMap(session: EditorSession, { id }: MapLevel): void {
  session.selectLevel(id);
  session.showView('edit');
}

/** It starts with the selected maps that are in no world yet. */
export function newWorld(session: EditorSession): void {
  const maps = session.selectedLevels.filter(isMap).filter(({ settings }) => !settings.place);
  const name = nextId(
    t('World {number}', { number: 0 }),
    new Set(worldsOf(session.context).map((world) => world.name)),
  );
  let chosen = '';
  const isDone = session.transact(msg('New world'), (edit) => {
    chosen = addWorld(edit, name);
    placeInRow(edit, chosen, maps);
  });
  if (!isDone) return;
  session.showView('world');
  worldViewOf(session).set({ chosen });
}

export function deleteWorld(session: EditorSession): void {
  const world = shownWorld(session);
  if (world && session.transact(msg('Delete world'), (edit) => removeWorld(edit, world.uid)))
    session.notify(msg('Deleted the world “{name}”. Its maps are still in the pack.', { name: world.name }));
}

export function addMaps(session: EditorSession, maps: readonly MapLevel[]): void {
  const world = shownWorld(session);
  if (!world || !session.transact(msg('Add to world'), (edit) => placeInRow(edit, world.uid, maps))) return;
  session.selectLevel(
    maps[0].id,
    maps.map(({ id }) => id),
  );
  if (shownMaps(session).length > 1)
    session.notify(msg('A new map lies apart. Drag it against another so that units can walk across, or add a door.'));
  viewportOf(session).fit();
}

/** With the size and the layers of the selected map, or else of the world's last. */
export function addNewMap(session: EditorSession): void {
  const world = shownWorld(session);
  if (!world) return;
  const like = selectedMaps(session).at(0) ?? shownMaps(session).at(-1);
  const { width, height } = like ?? mapFormat.size.initial;
  const name = t('Level {number}', { number: session.pack.levels.length + 1 });
  const level = {
    kind: kindNamed(mapFormat.name),
    name,
    width,
    height,
    settings: like && blankSettings(like.settings),
  };
  let id = '';
  const isDone = session.transact(msg('New level'), (edit) => {
    id = addLevel(edit, { ...level, afterId: shownMaps(session).at(-1)?.id });
    placeInRow(
      edit,
      world.uid,
      edit.pack.levels.filter(isMap).filter((map) => map.id === id),
    );
  });
  if (!isDone) return;
  session.selectLevel(id);
  viewportOf(session).fit();
}

function placeInRow(edit: PackEdit, world: string, maps: readonly MapLevel[]): void {
  for (const map of maps) placeMap(edit, map.id, placeAfter(mapsOfWorld(edit.pack.levels, world), world, map));
}

/** Gives each selected map another place, or none. */
export function placeSelected(
  session: EditorSession,
  label: Localizable,
  change: (place: Place) => Place | undefined,
): void {
  const maps = selectedMaps(session);
  session.transact(label, (edit) => {
    for (const { id, settings } of maps) placeMap(edit, id, settings.place && change(settings.place));
  });
}

export function moveSelected(session: EditorSession, { x, y }: Point): void {
  holdCamera(session);
  placeSelected(session, msg('Move maps'), (place) => ({ ...place, x: place.x + x, y: place.y + y }));
}

/** A fitted view would follow the world's bounds, and slide away under a map that is being moved. */
export function holdCamera(session: EditorSession): void {
  viewportOf(session).move((camera) => ({ ...camera }));
}
