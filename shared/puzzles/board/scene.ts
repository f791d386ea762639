import { floorTiles } from '../../autotile/skin-floor.ts';
import { skinLayers } from '../../autotile/skin-layers.ts';
import { defaultSkin, findSkin } from '../../autotile/skins.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { colorTile, type Art, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import { cellAt, createGrid, isInside, type Grid } from '../../grid/grid.ts';
import { boundsOf, grow } from '../../grid/rect.ts';
import type { Level } from '../../pack/model.ts';
import type { Problem } from '../contract.ts';
import { maskOf, type BoardSettings } from './mask.ts';

export const blankIcon: Tile = colorTile('#00000000');

const rawBlank = colorTile('#8a93a626');
const rawLand = colorTile('#66738f');

export function landIcon(level: Level<BoardSettings>, art: Art): Tile {
  const floor = floorTiles(findSkin(level.settings.skin, art.tilesets), createGrid(1, 1, 1));
  return floor.tile(floor.keyAt(0, 0));
}

/** A board's floor and border, under the kind's own layers. */
export function boardScene(level: Level<BoardSettings>, art: Art, look: Look, layers: readonly TileLayer[]): Scene {
  const mask = maskOf(level);
  const skin = findSkin(level.settings.skin, art.tilesets);
  const { cell } = skin ?? defaultSkin;
  return {
    bounds: grow(boundsOf(level), 1),
    cell: { width: cell, height: cell },
    layers: [...(look === 'raw' ? [rawLayer(mask)] : skinLayers(skin, mask, art)), ...layers],
  };
}

function rawLayer(mask: Grid): TileLayer {
  return {
    name: 'Mask',
    role: 'backdrop',
    keyAt: (x, y) => (cellAt(mask, x, y) ? 2 : Number(isInside(mask, x, y))),
    tile: (key) => (key === 2 ? rawLand : rawBlank),
  };
}

/** A warning for a level whose skin is not in the pack. It can still be played. */
export function checkSkin({ settings }: Level<BoardSettings>, tilesets: readonly Tileset[] = []): Problem[] {
  if (findSkin(settings.skin, tilesets)) return [];
  const message = `The skin “${settings.skin}” is not in this pack. Choose another in the inspector.`;
  return [{ severity: 'warning', code: 'missing-skin', message, cells: [] }];
}
