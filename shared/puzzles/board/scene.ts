import { neighboursAt } from '../../autotile/patterns.ts';
import { drawFloor, floorSet } from '../../autotile/skin-floor.ts';
import { skinScene } from '../../autotile/skin-scene.ts';
import { findSkin } from '../../autotile/skins.ts';
import type { Tileset } from '../../autotile/tileset.ts';
import { colorTile, type Art, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import { cellAt, createGrid, isInside, type Grid } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { Level } from '../../pack/model.ts';
import { count } from '../../words.ts';
import type { Cell, Problem } from '../contract.ts';
import { maskOf, type BoardSettings } from './mask.ts';

const MOST_CELLS_LISTED = 500;
const rawBlank = colorTile('#8a93a626');
const rawLand = colorTile('#66738f');

export function landIcon(level: Level<BoardSettings>, art: Art): Tile {
  const floor = drawFloor(findSkin(level.settings.skin, art.tilesets), createGrid(1, 1, 1), art.tilesets);
  return floor.tile(floor.keyAt(0, 0));
}

/** A board's floor and border, under the kind's own layers. */
export function boardScene(level: Level<BoardSettings>, art: Art, look: Look, layers: readonly TileLayer[]): Scene {
  const mask = maskOf(level);
  const board = skinScene(findSkin(level.settings.skin, art.tilesets), mask, art);
  return { ...board, layers: [...(look === 'raw' ? [rawLayer(mask)] : board.layers), ...layers] };
}

function rawLayer(mask: Grid): TileLayer {
  return {
    name: 'Mask',
    role: 'backdrop',
    keyAt: (x, y) => (cellAt(mask, x, y) ? 2 : Number(isInside(mask, x, y))),
    tile: (key) => (key === 2 ? rawLand : rawBlank),
  };
}

/** Warns of a skin that is not in the pack, and of gaps in its floor. The level can still be played. */
export function checkSkin(level: Level<BoardSettings>, tilesets: readonly Tileset[] = []): Problem[] {
  const warn = (code: string, message: string, cells: Cell[] = []): Problem[] => [
    { severity: 'warning', code, message, cells },
  ];
  const skin = findSkin(level.settings.skin, tilesets);
  if (!skin) return warn('missing-skin', `The skin “${level.settings.skin}” is not in this pack. Choose another.`);
  if (skin.floor.type === 'checker') return [];
  const floor = floorSet(skin, tilesets);
  if (!floor) return warn('missing-floor', `The floor of the skin “${skin.name}” uses a set that is not in this pack.`);
  const mask = maskOf(level);
  const gaps: Cell[] = [];
  forEachCell(boundsOf(mask), (x, y) => {
    if (cellAt(mask, x, y) && floor.coverage(floor.reduce(neighboursAt(mask, x, y))) !== 'drawn') gaps.push([x, y]);
  });
  const message = `The floor of the skin “${skin.name}” has no tile of its own for ${count(gaps.length, 'cell')}.`;
  return gaps.length > 0 ? warn('missing-floor-tile', message, gaps.slice(0, MOST_CELLS_LISTED)) : [];
}
