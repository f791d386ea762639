import type { Sheet } from '../../autotile/sheet.ts';
import type { TileLayer } from '../../draw/scene.ts';
import { mapScene } from '../../map/scene.ts';
import type { Layer, MapLevel } from '../../map/settings.ts';

/** One terrain layer as its sheet's own tiles, before they are fitted to the level's cells. */
export function sheetDrawing(level: MapLevel, layer: Layer, sheet: Sheet): TileLayer {
  const settings = { ...level.settings, layers: [{ ...layer, stretch: true }] };
  return mapScene({ ...level, settings }, { tilesets: [sheet] }, 'finished').layers[0];
}
