import type { Editing } from '../../../pack/kind.ts';
import type { TerrainSettings } from '../settings.ts';
import { terrainBrushes } from './brushes.ts';
import { invertLayer } from './invert.ts';
import { generateIsland } from './island.ts';
import { LayerPainter } from './paint.ts';

export const terrainEditing: Editing<TerrainSettings> = {
  brushes: terrainBrushes,
  // A new map is already all earth.
  prepare: () => undefined,
  repair(edit, area, { tilesets }) {
    for (const layer of edit.level.settings.layers) {
      if (layer.type !== 'tiles') new LayerPainter(edit, layer, tilesets).repair(area);
    }
  },
  invert: invertLayer,
  generator: { label: 'Island map', generate: (edit, seed, { tilesets }) => generateIsland(edit, seed, tilesets) },
};
