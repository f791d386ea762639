import { NO_TERRAIN, type AutoSet, type CornerSet, type Sheet } from '../../autotile/sheet.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { nameLabel } from '../../default-names.ts';
import { InputError } from '../../errors.ts';
import { boundsOf } from '../../grid/rect.ts';
import { requireCellCount } from '../../limits.ts';
import { msg, t } from '../../messages.ts';
import { freeId } from '../../free-id.ts';
import { cellCount } from '../../pack/level.ts';
import type { Plane } from '../../pack/model.ts';
import { optionalPlane } from '../../pack/plane.ts';
import { cornerSetOf } from '../layer-art.ts';
import { membersOf, withMembers } from '../layer-tree.ts';
import { isCellLayer, layerIdFor, type MapLayer } from '../layers.ts';
import { importedPlane, layerPlanes, paintedOf } from '../planes.ts';
import {
  costOf,
  createLayer,
  groundOf,
  MAX_LAYERS,
  type CornerLayer,
  type Layer,
  type MapSettings,
} from '../settings.ts';
import { followArt } from './cell-size.ts';
import { copiesFor } from './objects.ts';
import { LayerPainter, type MapEdit } from './paint.ts';

function setLayers(edit: MapEdit, layers: MapLayer[], planes = edit.level.planes): void {
  if (layers.length > MAX_LAYERS) throw new InputError(msg('A map has at most {limit} layers', { limit: MAX_LAYERS }));
  edit.update({ settings: { ...edit.level.settings, layers }, planes });
}

function indexOf(edit: MapEdit, id: string): number {
  return edit.level.settings.layers.findIndex((layer) => layer.id === id);
}

function freeLayerId(edit: MapEdit, name: string): string {
  return freeId(layerIdFor(name), new Set(edit.level.settings.layers.map(({ id }) => id)));
}

type NewLayer<Type> = Type extends MapLayer ? Omit<Type, 'id'> : never;

/** Adds a layer just above the one with the id `over`, in the same group, under a free name. Returns its id. */
export function insertLayer(edit: MapEdit, over: string, fields: NewLayer<MapLayer>): string {
  const { layers } = edit.level.settings;
  let { name } = fields;
  for (let number = 2; layers.some((layer) => layer.name === name); number++) name = `${fields.name} ${number}`;
  const group = layers.find(({ id }) => id === over)?.group;
  const layer = { ...fields, id: freeLayerId(edit, name), name, ...(group !== undefined && { group }) };
  setLayers(edit, layers.toSpliced(indexOf(edit, over) + 1, 0, layer));
  return layer.id;
}

/** Adds an empty layer of cells. */
export function addLayer(edit: MapEdit, over: string, sheet: Sheet, set?: AutoSet): string {
  const layer = createLayer('new', set?.name ?? 'Tiles', sheet, set);
  const id = insertLayer(edit, over, layer);
  followArt(edit, { ...layer, id }, sheet);
  return id;
}

/** A group is copied with all that is in it. Returns the copy's id. */
export function duplicateLayer(edit: MapEdit, layer: MapLayer): string {
  return copyLayer(edit, layer, { name: t('{name} copy', { name: nameLabel(layer.name) }) });
}

function copyLayer(edit: MapEdit, layer: MapLayer, fields: { name?: string; group?: string }): string {
  const { level } = edit;
  let copy: MapLayer = { ...layer, ...fields, id: freeLayerId(edit, layer.id) };
  delete copy.tiledId;
  if (copy.type === 'objects') copy = { ...copy, objects: copiesFor(level, copy.objects) };
  const planes: Record<string, Plane> = { ...level.planes };
  if (isCellLayer(layer)) {
    const copies = layerPlanes({ ...layer, id: copy.id });
    const sources = layerPlanes(layer).map(({ name }) => optionalPlane(level, name));
    requireCellCount(cellCount(level) + sources.filter(Boolean).length * level.width * level.height);
    sources.forEach((plane, index) => plane && (planes[copies[index].name] = { ...plane, cells: plane.cells.slice() }));
  }
  setLayers(edit, level.settings.layers.toSpliced(indexOf(edit, layer.id) + 1, 0, copy), planes);
  for (const member of membersOf(level.settings, layer.id)) copyLayer(edit, member, { group: copy.id });
  return copy.id;
}

/** Removing a group removes all that is in it. */
export function removeLayer(edit: MapEdit, id: string): void {
  const { settings } = edit.level;
  const removed = settings.layers.filter((layer) => layer.id === id).flatMap((layer) => withMembers(settings, layer));
  const layers = settings.layers.filter((layer) => !removed.includes(layer));
  if (layers.length === 0) throw new InputError(msg('A map needs at least one layer'));
  setLayers(edit, layers);
}

/** `index` counts from the bottom of the settings' list. The layer stays in its group. */
export function moveLayer(edit: MapEdit, id: string, index: number): void {
  const { layers } = edit.level.settings;
  const from = indexOf(edit, id);
  if (from >= 0 && from !== index) setLayers(edit, layers.toSpliced(from, 1).toSpliced(index, 0, layers[from]));
}

/** Puts a layer on top in a group, or in the place of a layer of another type. A group never goes into itself. */
export function dropLayer(edit: MapEdit, id: string, target: MapLayer): void {
  const { settings } = edit.level;
  const layer = settings.layers.find((other) => other.id === id);
  if (!layer || withMembers(settings, layer).some((member) => member.id === target.id)) return;
  const isGroup = target.type === 'group';
  updateLayer(edit, layer, { group: isGroup ? target.id : target.group });
  moveLayer(edit, id, isGroup ? settings.layers.length - 1 : indexOf(edit, target.id));
}

/** Call it on a layer that has just been added over the current one. While a group is current, new layers go into it. */
export function joinCurrentGroup(edit: MapEdit, added: string, current: string): string {
  const group = edit.level.settings.layers.find(({ id, type }) => id === current && type === 'group');
  if (group) dropLayer(edit, added, group);
  return added;
}

/**
 * The layer that this one passes when it moves up (1) or down (-1): the next one in its group, or the group itself at
 * the end.
 */
export function layerPassed(settings: MapSettings, layer: MapLayer, step: 1 | -1): MapLayer | undefined {
  const group = settings.layers.find(({ id }) => membersOf(settings, id).includes(layer));
  const members = membersOf(settings, group?.id);
  return members[members.indexOf(layer) + step] ?? group;
}

export function stepLayer(edit: MapEdit, layer: MapLayer, step: 1 | -1): void {
  const { settings } = edit.level;
  const passed = layerPassed(settings, layer, step);
  if (!passed) return;
  const others = settings.layers.filter((other) => other !== layer);
  const moved = layer.group === passed.group ? layer : { ...layer, group: passed.group };
  setLayers(edit, others.toSpliced(others.indexOf(passed) + (step > 0 ? 1 : 0), 0, moved));
}

export function updateLayer<Type extends MapLayer>(edit: MapEdit, { id }: Type, fields: Partial<Type>): void {
  setLayers(
    edit,
    edit.level.settings.layers.map((layer) => (layer.id === id ? { ...layer, ...fields } : layer)),
  );
}

/**
 * Draws a layer with another sheet or set of the same type, keeping what was painted. Imported tiles would hide the new
 * set, so they are removed.
 */
export function changeTileset(
  edit: MapEdit,
  layer: Layer,
  { sheet, set }: { sheet: Sheet; set?: AutoSet },
  tilesets: readonly Tileset[],
): void {
  const { level } = edit;
  const planes = Object.fromEntries(Object.entries(level.planes).filter(([name]) => name !== importedPlane(layer)));
  let changed: Layer = {
    ...layer,
    tileset: sheet.id,
    stretch: createLayer(layer.id, layer.name, sheet).stretch,
    ...(set && { set: set.id }),
  };
  if (layer.type === 'corner' && changed.type === 'corner' && set?.type === 'corner') {
    const from = cornerSetOf(layer, tilesets);
    const renumbered = matchTerrains(from, set);
    const corners = paintedOf(level, layer);
    if (corners) planes[layer.id] = { ...corners, cells: corners.cells.map((terrain) => renumbered[terrain]) };
    const fresh = createLayer(layer.id, layer.name, sheet, set) as CornerLayer;
    const costs = set.terrains.map(({ name, cost }, terrain) => {
      const namesake = cost === undefined ? terrainNamed(from, name) : -1;
      return namesake < 0 ? costOf(fresh, terrain, set) : costOf(layer, namesake, from);
    });
    const isAsSet = costs.every((cost, terrain) => cost === costOf(fresh, terrain, set));
    changed = { ...changed, empty: renumbered[layer.empty], costs: isAsSet ? fresh.costs : costs };
  }
  const index = indexOf(edit, layer.id);
  setLayers(edit, level.settings.layers.with(index, changed), planes);
  followArt(edit, changed, sheet);
  if (changed.type !== 'tiles') new LayerPainter(edit, changed, tilesets).repair(boundsOf(level));
}

export function terrainNamed(set: CornerSet | undefined, name: string): number {
  return set?.terrains.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) ?? -1;
}

/** Maps each old terrain to a new one: by name, then base to base, then to an unused terrain, and last to the base. */
function matchTerrains(from: CornerSet | undefined, to: CornerSet): Uint8Array {
  const matches = Uint8Array.from({ length: 256 }, (_, terrain) =>
    terrain === NO_TERRAIN || (!from && terrain < to.terrains.length) ? terrain : to.base,
  );
  const byName = (from?.terrains ?? []).map(({ name }) => terrainNamed(to, name));
  const free = [...to.terrains.keys()].filter((terrain) => terrain !== to.base && !byName.includes(terrain));
  byName.forEach((named, terrain) => {
    if (named >= 0) matches[terrain] = named;
    else if (terrain !== from?.base) matches[terrain] = free.shift() ?? to.base;
  });
  return matches;
}

/** Puts a sheet that was just added to use, and returns the layer to paint on. A blank ground takes its terrain. */
export function startWithSheet(edit: MapEdit, over: string, sheet: Sheet, tilesets: readonly Tileset[]): string {
  const set = sheet.sets.at(0);
  const ground = groundOf(edit.level.settings);
  const isBlank = ground && paintedOf(edit.level, ground)?.cells.every((terrain) => terrain === ground.empty);
  if (!isBlank || set?.type !== 'corner') return joinCurrentGroup(edit, addLayer(edit, over, sheet, set), over);
  changeTileset(edit, ground, { sheet, set }, tilesets);
  updateLayer(edit, ground, { costs: [] });
  return ground.id;
}
