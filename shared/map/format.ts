import type { LevelFormat } from '../pack/kind.ts';
import type { Level } from '../pack/model.ts';
import { mapPlanes } from './planes.ts';
import { defaultSettings, settingsSchema, type MapLevel, type MapSettings } from './settings.ts';

export const mapFormat: LevelFormat<MapSettings> = {
  // Saved packs know maps by this name.
  name: 'terrain',
  size: { initial: { width: 32, height: 24 }, min: { width: 1, height: 1 }, max: { width: 4096, height: 4096 } },
  settingsSchema,
  defaultSettings,
  planes: mapPlanes,
  references: (settings, map) => ({
    ...settings,
    layers: settings.layers.map((layer) => ({ ...layer, tileset: map('tileset', layer.tileset) })),
  }),
};

export function isMap(level: Level): level is MapLevel {
  return level.kind === mapFormat.name;
}
