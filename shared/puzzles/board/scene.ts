import { colorTile, type Art, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import { cellAt } from '../../grid/grid.ts';
import { boundsOf, grow } from '../../grid/rect.ts';
import type { Level } from '../../pack/model.ts';
import { maskOf, type BoardSettings } from './mask.ts';

export const blankIcon: Tile = colorTile('#00000000');

export function landIcon(_level: Level<BoardSettings>, _art: Art): Tile {
  return colorTile('#8a93a6');
}

/** A board's floor and border, under the kind's own layers. */
export function boardScene(level: Level<BoardSettings>, art: Art, _look: Look, layers: readonly TileLayer[]): Scene {
  const mask = maskOf(level);
  const floor: TileLayer = {
    name: 'Floor',
    role: 'backdrop',
    keyAt: (x, y) => cellAt(mask, x, y),
    tile: () => landIcon(level, art),
  };
  return { bounds: grow(boundsOf(level), 1), cell: { width: 128, height: 128 }, layers: [floor, ...layers] };
}
