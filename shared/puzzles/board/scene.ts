import { drawFloor } from '../../autotile/skin-floor.ts';
import { skinScene } from '../../autotile/skin-scene.ts';
import { findSkin } from '../../autotile/skins.ts';
import { colorTile, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import { cellAt, createGrid, isInside, type ReadonlyGrid } from '../../grid/grid.ts';
import type { PackArt } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { maskOf, type BoardSettings } from './mask.ts';

const rawBlank = colorTile('#8a93a626');
const rawLand = colorTile('#66738f');

export function landIcon(level: Level<BoardSettings>, art: PackArt): Tile {
  const floor = drawFloor(findSkin(level.settings.skin, art.tilesets), createGrid(1, 1, 1), art.tilesets);
  return floor.tile(floor.keyAt(0, 0));
}

/** A board's floor and border, under the kind's own layers. */
export function boardScene(level: Level<BoardSettings>, art: PackArt, look: Look, layers: readonly TileLayer[]): Scene {
  const mask = maskOf(level);
  const board = skinScene(findSkin(level.settings.skin, art.tilesets), mask, art);
  return { ...board, layers: [...(look === 'raw' ? [rawLayer(mask)] : board.layers), ...layers] };
}

function rawLayer(mask: ReadonlyGrid): TileLayer {
  return {
    name: 'Mask',
    role: 'backdrop',
    keyAt: (x, y) => (cellAt(mask, x, y) ? 2 : Number(isInside(mask, x, y))),
    tile: (key) => (key === 2 ? rawLand : rawBlank),
  };
}
