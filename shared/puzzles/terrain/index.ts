import { mapEditing } from '../../map/editing/index.ts';
import { mapFormat } from '../../map/format.ts';
import { allMarkers } from '../../map/level-objects.ts';
import { markerImage, markerLabels, markerTypes, UNIT_IMAGE } from '../../map/markers.ts';
import { LOCK_IMAGE, worldTypeImage, worldTypeLabels, worldTypes } from '../../map/object-types.ts';
import { mapScene } from '../../map/scene.ts';
import type { MapLevel, MapSettings } from '../../map/settings.ts';
import { doorsOf, keysOf } from '../../map/worlds/doors.ts';
import { msg } from '../../messages.ts';
import type { PlayableKind } from '../contract.ts';
import { terrainAnalysis, type TerrainReport } from './analysis.ts';
import { checkObjects } from './check-objects.ts';
import { checkTerrain } from './check.ts';
import { terrainExportFields } from './export.ts';
import { terrainFieldReader } from './field-reader.ts';
import { generateIsland } from './island.ts';
import { mapLinking } from './linking.ts';
import { terrainListing } from './listing.ts';
import { terrainRules, type TerrainEvent, type TerrainMove, type TerrainState } from './play/rules.ts';
import { terrainText } from './text.ts';

export { terrainCellAt } from './play/rules.ts';
export type {
  TerrainEvent,
  MapLevel as TerrainLevel,
  TerrainMove,
  TerrainReport,
  MapSettings as TerrainSettings,
  TerrainState,
};

const doorPictures = [
  ...worldTypes.map((type) => ({ id: worldTypeImage(type), label: worldTypeLabels[type] })),
  { id: LOCK_IMAGE, label: msg('Padlock') },
];

const pictures = [
  { id: UNIT_IMAGE, label: msg('Unit') },
  ...markerTypes.map((type) => ({ id: markerImage(type), label: msg('{type} marker', { type: markerLabels[type] }) })),
];

export const terrain: PlayableKind<MapSettings, TerrainState, TerrainMove, TerrainEvent, TerrainReport> = {
  ...mapFormat,
  label: msg('Terrain'),
  description: msg('A strategy map of auto-tiled layers, with markers and a unit that walks it.'),
  editing: {
    ...mapEditing,
    generator: {
      label: msg('Island map'),
      generate: (edit, seed, { tilesets }) => generateIsland(edit, seed, tilesets),
    },
  },
  scene: mapScene,
  check: checkTerrain,
  checkInPack: checkObjects,
  linking: mapLinking,
  canonicalSettings: (settings) => ({
    ...settings,
    ...{ renderOrder: undefined, background: undefined, parallaxOrigin: undefined },
    layers: settings.layers.map((layer) => ({ ...layer, locked: false, opacity: 1 })),
  }),
  rules: terrainRules,
  analysis: terrainAnalysis,
  listing: terrainListing,
  text: terrainText,
  comparing: { points: allMarkers },
  fieldReader: terrainFieldReader,
  exportFields: terrainExportFields,
  playArt: (level) =>
    [...pictures, ...(doorsOf(level).length + keysOf(level).length > 0 ? doorPictures : [])].map(({ id }) => id),
  pictures: [...pictures, ...doorPictures],
};
