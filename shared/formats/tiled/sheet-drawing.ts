import type { Sheet } from '../../autotile/sheet.ts';
import type { TileLayer } from '../../draw/scene.ts';
import { terrainScene } from '../../puzzles/terrain/scene.ts';
import type { Layer, TerrainLevel } from '../../puzzles/terrain/settings.ts';

/** One terrain layer as its sheet's own tiles, before they are fitted to the level's cells. */
export function sheetDrawing(level: TerrainLevel, layer: Layer, sheet: Sheet): TileLayer {
  const settings = { ...level.settings, layers: [{ ...layer, stretch: true }] };
  return terrainScene({ ...level, settings }, { tilesets: [sheet] }, 'finished').layers[0];
}
