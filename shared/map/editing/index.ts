import { isInScope, type Editing } from '../../pack/kind.ts';
import { cellLayers } from '../layer-tree.ts';
import type { MapSettings } from '../settings.ts';
import { mapBrushes } from './brushes.ts';
import { invertLayer } from './invert.ts';
import { LayerPainter } from './paint.ts';

export const mapEditing: Editing<MapSettings> = {
  brushes: mapBrushes,
  // A new map is already filled with earth.
  prepare: () => undefined,
  repair(edit, area, { tilesets }, scope) {
    for (const layer of cellLayers(edit.level.settings)) {
      if (layer.type !== 'tiles' && isInScope(scope, layer.id)) new LayerPainter(edit, layer, tilesets).repair(area);
    }
  },
  invert: invertLayer,
};
