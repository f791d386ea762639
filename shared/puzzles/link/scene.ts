import { colorTile, spriteTile, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import type { PackArt } from '../../pack/context.ts';
import { hash } from '../../random.ts';
import { boardScene } from '../board/scene.ts';
import { isFilledByDeal, MAX_PICTURE, paintedAt, WALL_CELL, type LinkLevel } from './level.ts';
import { linkArt, pictureTile } from './pictures.ts';

/** A tile that the deal will choose. */
const FACE_DOWN = MAX_PICTURE + 1;

export function linkScene(level: LinkLevel, art: PackArt, look: Look): Scene {
  const raw = look === 'raw';
  const walls: TileLayer = {
    name: 'Walls',
    role: 'backdrop',
    keyAt: (x, y) => Number(paintedAt(level, x, y) === WALL_CELL),
    tile: () => (raw ? colorTile('#23262f') : spriteTile(linkArt.wall)),
  };
  const finished = (key: number): Tile => (key === FACE_DOWN ? spriteTile(linkArt.back) : pictureTile(key, art));
  const tiles: TileLayer = {
    name: 'Tiles',
    role: 'pieces',
    keyAt: (x, y) => (!raw && isFilledByDeal(level, x, y) ? FACE_DOWN : Math.max(0, paintedAt(level, x, y))),
    tile: raw ? flatTile : finished,
  };
  return boardScene(level, art, look, [walls, tiles]);
}

function flatTile(picture: number): Tile {
  return colorTile(`#${((hash(picture) & 0xffffff) | 0x303030).toString(16)}`);
}
