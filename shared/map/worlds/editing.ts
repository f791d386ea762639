import type { PackEdit } from '../../pack/pack-edit.ts';
import type { MapEdit } from '../editing/paint.ts';
import { mapsOfWorld } from '../format.ts';
import type { Place } from '../settings.ts';
import { createWorld, withPlace } from './model.ts';

/** Returns the new world's uid. */
export function addWorld(edit: PackEdit, name: string): string {
  const world = createWorld(edit.newUid(), name);
  edit.update({ definitions: [...edit.pack.definitions, world] });
  return world.uid;
}

export function renameWorld(edit: PackEdit, uid: string, name: string): void {
  edit.update({ definitions: edit.pack.definitions.map((each) => (each.uid === uid ? { ...each, name } : each)) });
}

/** Its maps stay in the pack. */
export function removeWorld(edit: PackEdit, uid: string): void {
  for (const { id } of mapsOfWorld(edit.pack.levels, uid)) placeMap(edit, id, undefined);
  edit.update({ definitions: edit.pack.definitions.filter((each) => each.uid !== uid) });
}

/** Puts a map in a world, moves it, or takes it out. */
export function placeMap(edit: PackEdit, id: string, place: Place | undefined): void {
  edit.level(id, (map: MapEdit) => map.update({ settings: withPlace(map.level.settings, place) }));
}
