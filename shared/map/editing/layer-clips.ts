import type { Region } from '../../grid/region.ts';
import { copyClip, type Clip } from '../../pack/clip.ts';
import type { PackContext } from '../../pack/context.ts';
import type { LevelFormat, Scope } from '../../pack/kind.ts';
import { withDeclaredPlanes } from '../../pack/level.ts';
import type { Level, Plane } from '../../pack/model.ts';
import { isMap, mapFormat } from '../format.ts';
import { hasSameArt } from '../layer-art.ts';
import { isEditable, placedLayer, placedLayers, withMembers } from '../layer-tree.ts';
import { isCellLayer, type MapLayer, type RuleLayer } from '../layers.ts';
import { valueLayerOf } from '../rules/rule-sets.ts';
import { activeLayer, type MapLevel, type MapSettings } from '../settings.ts';
import { convertLayer, filledCells, type Conversion } from './convert-layer.ts';
import { insertLayer, updateLayer } from './layers.ts';
import type { MapEdit } from './paint.ts';

// Copying and pasting cells between layers and maps.

export interface MapClip extends Clip {
  level: MapLevel;
}

/** A group stands for all that is in it. */
export function scopeOfLayer(settings: MapSettings, id: string | undefined): Scope {
  return { layers: withMembers(settings, activeLayer(settings, id)).map((layer) => layer.id), markers: false };
}

/** A clip of the layers in `scope`, whose level has no others. */
export function copyLayers(level: MapLevel, region: Region, scope: Scope): MapClip {
  const { settings } = level;
  const layers = settings.layers.filter(({ id }) => scope.layers.includes(id));
  const alone = withLayers(
    { ...level, markers: [] },
    layers.length === 1 ? [standingAlone(settings, layers[0])] : layers,
  );
  return withFilled(copyClip(mapFormat, alone, region, scope) as MapClip);
}

/** A clip of any level: of the layers in `scope` for a map that has one, and otherwise of all that it holds. */
export function copyInScope(kind: LevelFormat, level: Level, region: Region, scope: Scope | undefined): Clip {
  return scope && isMap(level) ? copyLayers(level, region, scope) : copyClip(kind, level, region);
}

function withLayers(level: MapLevel, layers: MapLayer[]): MapLevel {
  return withDeclaredPlanes(mapFormat, { ...level, settings: { ...level.settings, layers, tiledSheets: undefined } });
}

/** Takes a layer out of its groups, keeps their offset, and makes it editable. */
function standingAlone<Type extends MapLayer>(settings: MapSettings, layer: Type): Type {
  const { offset } = placedLayer(settings, layer);
  const isMoved = offset.x !== 0 || offset.y !== 0;
  return { ...layer, group: undefined, locked: false, visible: true, offset: isMoved ? offset : undefined };
}

/** When a single layer is pasted, its empty cells erase nothing. */
function withFilled(clip: MapClip): MapClip {
  const { level, region } = clip;
  const [layer, ...others] = level.settings.layers;
  if (!isCellLayer(layer) || others.length > 0) return clip;
  const filled = filledCells(level, layer);
  for (let index = 0; index < filled.cells.length; index++) filled.cells[index] &= region.cells[index];
  return { ...clip, filled };
}

export interface FittedClip {
  /** The clip, converted to the map's own layers. */
  clip: MapClip;
  /** The names of the layers that had to be added to the map. */
  added: string[];
  /** The names of the layers that were left out, because they are locked or hidden here. */
  closed: string[];
}

/**
 * Finds a layer of the map for each of a clip's, and adds one where none can hold its content. A clip of one layer goes
 * on the `current` one if it can.
 */
export function fitClip(edit: MapEdit, clip: MapClip, current: string, context: PackContext): FittedClip {
  const { level: source } = clip;
  const conversion: Conversion = { source, context, sheets: [...(source.settings.sheets ?? [])] };
  const offered = placedLayers(source.settings)
    .map(({ layer }) => layer)
    .filter((layer) => (isCellLayer(layer) || layer.type === 'objects') && isEditable(source.settings, layer));
  const isSingle = source.settings.layers.length === 1;
  const [added, closed, layers]: [string[], string[], MapLayer[]] = [[], [], []];
  const planes: Record<string, Plane> = {};
  const targets = new Map<string | undefined, string>();
  const followers: RuleLayer[] = [];
  const put = (from: MapLayer, to: MapLayer): boolean => {
    if (from.type === 'objects' && to.type === 'objects') {
      layers.push({ ...standingAlone(source.settings, from), id: to.id });
      return true;
    }
    const converted = isCellLayer(from) && isCellLayer(to) && convertLayer(from, to, conversion);
    if (converted) {
      targets.set(from.id, to.id);
      Object.assign(planes, converted);
      layers.push(standingAlone(edit.level.settings, to));
    }
    return Boolean(converted);
  };

  for (const from of offered) {
    const { settings } = edit.level;
    const free = settings.layers.filter(({ id }) => !layers.some((taken) => taken.id === id));
    const isUnclaimed = (to: MapLayer): boolean => !offered.some((other) => isCounterpart(other, to));
    const counterparts = free.filter((to) => isCounterpart(from, to));
    const candidates = [
      ...free.filter(({ id }) => isSingle && id === current),
      ...counterparts,
      ...free.filter((to) => isCellLayer(from) && isCellLayer(to) && hasSameArt(from, to) && isUnclaimed(to)),
    ];
    const isFollower = from.type === 'rules' && offered.some(({ id }) => id === from.source);
    const isBlank = !holdsAnything(source, isFollower ? valueLayerOf(source.settings, from) : from);
    if (counterparts.length > 0 && !isSingle && !counterparts.some((to) => isEditable(settings, to))) {
      if (!isBlank) closed.push(from.name);
      continue;
    }
    const open = (isBlank ? counterparts : candidates).filter((to) => isEditable(settings, to));
    if (open.some((to) => put(from, to)) || isBlank) continue;
    const blank = { ...standingAlone(source.settings, from), tiledId: undefined };
    const over = layers.at(-1)?.id ?? current;
    const id = insertLayer(edit, over, blank.type === 'objects' ? { ...blank, objects: [] } : blank);
    const to = activeLayer(edit.level.settings, id);
    put(from, to);
    added.push(to.name);
    if (isFollower && to.type === 'rules') followers.push(to);
  }
  // The layer that holds their values may have another id here.
  for (const layer of followers) updateLayer(edit, layer, { source: targets.get(layer.source) ?? layer.source });

  const level = { ...source, planes, settings: { ...source.settings, layers, sheets: conversion.sheets } };
  const scope = { layers: layers.map(({ id }) => id), markers: !isSingle || source.markers.length > 0 };
  const filled = isSingle ? withFilled(clip).filled : undefined;
  return { clip: { ...clip, level, scope, filled }, added, closed };
}

function isCounterpart(a: MapLayer, b: MapLayer): boolean {
  return a.type === b.type && (a.id === b.id || a.name === b.name);
}

function holdsAnything(level: MapLevel, layer: MapLayer): boolean {
  if (layer.type === 'objects') return layer.objects.length > 0;
  return isCellLayer(layer) && filledCells(level, layer).cells.includes(1);
}
