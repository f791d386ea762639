import type { Kind } from '../contract.ts';
import { scaffoldKind } from '../scaffold.ts';
import { terrainFormat } from './format.ts';
import { terrainScene } from './scene.ts';
import type { TerrainSettings } from './settings.ts';

export const terrain: Kind<TerrainSettings> = {
  ...(scaffoldKind('terrain', 'Terrain') as Kind),
  ...terrainFormat,
  text: undefined,
  editing: { brushes: () => [], prepare: () => undefined },
  scene: terrainScene,
  exportFields: () => ({}),
};
