import type { LevelFormat, ReferenceMap } from '../pack/kind.ts';
import type { Level } from '../pack/model.ts';
import { mapLevelReferences, type Property } from '../properties.ts';
import { objectContents } from './editing/object-contents.ts';
import type { MapLayer } from './layers.ts';
import { enumDefinition, isBuiltInType, objectTypeDefinition } from './object-types.ts';
import type { MapObject } from './objects.ts';
import { mapPlanes } from './planes.ts';
import { ruleSetDefinition } from './rules/rule-sets.ts';
import { stampDefinition } from './saved-stamps.ts';
import { defaultSettings, settingsSchema, type MapLevel, type MapSettings } from './settings.ts';
import { tiledFileDefinition } from './tiled-file.ts';
import { placeAfter, withPlace, worldDefinition } from './worlds/model.ts';

export const mapFormat: LevelFormat<MapSettings> = {
  // The kind's name in saved packs.
  name: 'terrain',
  size: { initial: { width: 32, height: 24 }, min: { width: 1, height: 1 }, max: { width: 4096, height: 4096 } },
  settingsSchema,
  defaultSettings,
  planes: mapPlanes,
  contents: objectContents,
  definitionTypes: [
    objectTypeDefinition,
    enumDefinition,
    tiledFileDefinition,
    worldDefinition,
    stampDefinition,
    ruleSetDefinition,
  ],
  settingsOfCopy,
  withPlaceOf: (settings, other) => withPlace(settings, other?.place),
  references: (settings, map) => ({
    ...settings,
    layers: settings.layers.map((layer) => layerReferences(withLevels(layer, map), map)),
    ...(settings.place && { place: { ...settings.place, world: map('definition', settings.place.world) } }),
    ...(settings.sheets && { sheets: settings.sheets.map((id) => map('tileset', id)) }),
    ...(settings.tiledSheets && {
      tiledSheets: settings.tiledSheets.map((entry) => ({ ...entry, tileset: map('tileset', entry.tileset) })),
    }),
  }),
};

export function isMap(level: Level): level is MapLevel {
  return level.kind === mapFormat.name;
}

/** In the pack's order. */
export function mapsOfWorld(levels: readonly Level[], world: string): MapLevel[] {
  return levels.filter(isMap).filter(({ settings }) => settings.place?.world === world);
}

function settingsOfCopy(level: MapLevel, levels: readonly Level[]): MapSettings {
  const { place } = level.settings;
  if (!place) return level.settings;
  const { x } = placeAfter(mapsOfWorld(levels, place.world), place.world, level);
  return withPlace(level.settings, { ...place, x });
}

function layerReferences(layer: MapLayer, map: ReferenceMap): MapLayer {
  if (layer.type === 'group') return layer;
  if (layer.type === 'image') return layer.image ? { ...layer, image: map('image', layer.image) } : layer;
  if (layer.type === 'rules')
    return { ...layer, tileset: map('tileset', layer.tileset), rules: map('definition', layer.rules) };
  if (layer.type !== 'objects') return { ...layer, tileset: map('tileset', layer.tileset) };
  return { ...layer, objects: layer.objects.map((object) => objectReferences(object, map)) };
}

function objectReferences(source: MapObject, map: ReferenceMap): MapObject {
  const { type } = source;
  const object = withLevels(type && !isBuiltInType(type) ? { ...source, type: map('definition', type) } : source, map);
  if (object.shape !== 'tile') return object;
  const tileset = map('tileset', object.tile.tileset);
  return tileset === object.tile.tileset ? object : { ...object, tile: { ...object.tile, tileset } };
}

function withLevels<Owner extends { properties?: Property[] }>(owner: Owner, map: ReferenceMap): Owner {
  const properties = owner.properties?.map((property) => mapLevelReferences(property, (uid) => map('level', uid)));
  return properties ? { ...owner, properties } : owner;
}
