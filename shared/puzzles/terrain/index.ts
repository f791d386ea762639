import type { PlayableKind } from '../contract.ts';
import { terrainAnalysis, type TerrainReport } from './analysis.ts';
import { checkTerrain } from './check.ts';
import { terrainEditing } from './editing/index.ts';
import { terrainExportFields } from './export.ts';
import { terrainFormat } from './format.ts';
import { markerImage, markerLabels, markerTypes, UNIT_IMAGE } from './markers.ts';
import { terrainRules, type TerrainEvent, type TerrainMove, type TerrainState } from './play/rules.ts';
import { terrainScene } from './scene.ts';
import type { TerrainLevel, TerrainSettings } from './settings.ts';
import { terrainText } from './text.ts';

export { terrainCellAt } from './play/rules.ts';
export type { TerrainEvent, TerrainLevel, TerrainMove, TerrainReport, TerrainSettings, TerrainState };

const pictures = [
  { id: UNIT_IMAGE, label: 'Unit' },
  ...markerTypes.map((type) => ({ id: markerImage(type), label: `${markerLabels[type]} marker` })),
];

export const terrain: PlayableKind<TerrainSettings, TerrainState, TerrainMove, TerrainEvent, TerrainReport> = {
  ...terrainFormat,
  label: 'Terrain',
  description: 'A strategy map of auto-tiled layers, with markers and a unit that walks it.',
  editing: terrainEditing,
  scene: terrainScene,
  check: checkTerrain,
  rules: terrainRules,
  analysis: terrainAnalysis,
  text: terrainText,
  exportFields: terrainExportFields,
  playArt: () => pictures.map(({ id }) => id),
  pictures,
};
