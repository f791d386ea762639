import type { LevelFormat } from '../../pack/kind.ts';
import { terrainPlanes } from './planes.ts';
import { defaultSettings, settingsSchema, type TerrainSettings } from './settings.ts';

export const terrainFormat: LevelFormat<TerrainSettings> = {
  name: 'terrain',
  size: { initial: { width: 32, height: 24 }, min: { width: 1, height: 1 }, max: { width: 4096, height: 4096 } },
  settingsSchema,
  defaultSettings,
  planes: terrainPlanes,
  references: (settings, map) => ({
    ...settings,
    layers: settings.layers.map((layer) => ({ ...layer, tileset: map('tileset', layer.tileset) })),
  }),
};
