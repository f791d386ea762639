import type { MapLayer } from './layers.ts';
import type { MapSettings } from './settings.ts';

/** The grid and the layers of a map, for a new one: with nothing on them, and with no tie to a Tiled file. */
export function blankSettings({ cell, grid, renderOrder, background, layers }: MapSettings): MapSettings {
  const blank = (layer: MapLayer): MapLayer => {
    const copy: MapLayer = { ...layer, locked: false, ...(layer.type === 'objects' && { objects: [] }) };
    delete copy.tiledId;
    delete copy.tiled;
    if (copy.type === 'rules') delete copy.imported;
    return copy;
  };
  return {
    cell,
    ...(grid && { grid }),
    ...(renderOrder && { renderOrder }),
    ...(background && { background }),
    layers: layers.map(blank),
  };
}
