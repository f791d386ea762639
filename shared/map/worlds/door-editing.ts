import { middleOf } from '../../grid/geometry.ts';
import type { Point } from '../../grid/grid.ts';
import { freeId } from '../../free-id.ts';
import { english } from '../../messages.ts';
import type { PackEdit } from '../../pack/pack-edit.ts';
import { inheriting, type ObjectReference } from '../../properties.ts';
import { changeObjects, setObjects } from '../editing/objects.ts';
import type { MapEdit } from '../editing/paint.ts';
import { isEditable, objectLayers } from '../layer-tree.ts';
import { shownLayer, type ObjectLayer } from '../layers.ts';
import { isIsometric, pointOfPosition, shiftOf } from '../object-space.ts';
import { worldTypeLabels, type WorldType } from '../object-types.ts';
import type { MapObject } from '../objects.ts';
import type { MapLevel } from '../settings.ts';
import { doorsOf, keysOf, referenceOf, type DoorField } from './doors.ts';

/** An object anywhere in the pack, by the uids of its level and of itself. */
export type Address = Required<ObjectReference>;

/** The first name that the map leaves free, as in "Door 2". */
export function nameForNew(type: WorldType, level: Pick<MapLevel, 'settings'>): string {
  const taken = new Set([...doorsOf(level), ...keysOf(level)].map(({ object }) => object.name));
  const label = english(worldTypeLabels[type]);
  let number = 1;
  while (taken.has(`${label} ${number}`)) number++;
  return `${label} ${number}`;
}

/** Puts a door or a key on a cell, on the top object layer. A map that has none gets one. */
export function addWorldObject(
  map: MapEdit,
  type: WorldType,
  cell: Point,
  fields: { uid: string; name?: string },
): void {
  const { settings } = map.level;
  const layer = objectLayers(settings).findLast((each) => isEditable(settings, each)) ?? addObjectLayer(map);
  const [middle, shift] = [pointOfPosition(settings, middleOf(cell)), shiftOf(map.level.settings, layer)];
  const { height } = settings.cell;
  const size =
    type === 'key' ? { width: 0, height: 0 } : { width: isIsometric(settings) ? height : settings.cell.width, height };
  const object: MapObject = {
    shape: type === 'key' ? 'point' : 'rectangle',
    uid: fields.uid,
    type,
    name: fields.name ?? nameForNew(type, map.level),
    x: middle.x - shift.x - size.width / 2,
    y: middle.y - shift.y - size.height / 2,
    ...size,
    rotation: 0,
  };
  setObjects(map, layer, [...layer.objects, object]);
}

function addObjectLayer(map: MapEdit): ObjectLayer {
  const { settings } = map.level;
  const id = freeId('objects', new Set(settings.layers.map((layer) => layer.id)));
  const layer: ObjectLayer = { type: 'objects', id, name: 'Objects', ...shownLayer, objects: [] };
  map.update({ settings: { ...settings, layers: [...settings.layers, layer] } });
  return layer;
}

export function setDoorField(edit: PackEdit, door: Address, field: DoorField, target: Address): void {
  const value = target.level === door.level ? { object: target.object } : target;
  changeObject(edit, door, (object) => ({
    ...object,
    properties: inheriting(object.properties, [{ name: field, type: 'object', value }]),
  }));
}

/** If the target is a door that leads nowhere yet, it is connected back to this door. */
export function connectDoor(edit: PackEdit, door: Address, target: Address): void {
  setDoorField(edit, door, 'to', target);
  const level = edit.pack.levels.find(({ uid }) => uid === target.level) as MapLevel | undefined;
  const other = level && doorsOf(level).find(({ object }) => object.uid === target.object)?.object;
  if (other && !referenceOf(other, 'to')) setDoorField(edit, target, 'to', door);
}

function changeObject(edit: PackEdit, address: Address, change: (object: MapObject) => MapObject): void {
  const level = edit.pack.levels.find(({ uid }) => uid === address.level);
  if (!level) return;
  edit.level(level.id, (map: MapEdit) =>
    changeObjects(map, (object) => (object.uid === address.object ? change(object) : object)),
  );
}
