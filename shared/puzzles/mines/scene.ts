import { colorTile, spriteTile, type Look, type Scene, type TileLayer } from '../../draw/scene.ts';
import { cellAt } from '../../grid/grid.ts';
import type { PackArt } from '../../pack/context.ts';
import { bytePlane } from '../../pack/plane.ts';
import { maskOf } from '../board/mask.ts';
import { boardScene } from '../board/scene.ts';
import { minesArt, numberArt } from './art.ts';
import { isPainted, START, type MinesLevel } from './level.ts';
import { MINE_VALUE, valueReader } from './values.ts';

const MINE_KEY = 9;

/** Painted mines show with their numbers. Random ones are not laid yet, so their board shows covered. */
export function minesScene(level: MinesLevel, art: PackArt, look: Look): Scene {
  return boardScene(level, art, look, isPainted(level) ? paintedLayers(level, look) : coveredLayers(level, look));
}

function coveredLayers(level: MinesLevel, look: Look): TileLayer[] {
  if (look === 'raw') return [];
  const mask = maskOf(level);
  return [
    { name: 'Covers', role: 'pieces', keyAt: (x, y) => cellAt(mask, x, y), tile: () => spriteTile(minesArt.cover) },
  ];
}

function paintedLayers(level: MinesLevel, look: Look): TileLayer[] {
  const isRaw = look === 'raw';
  const valueAt = valueReader(level);
  const mask = maskOf(level);
  const starts = bytePlane(level, START);
  const values: TileLayer = {
    name: 'Mines',
    role: 'pieces',
    keyAt(x, y) {
      const value = valueAt(x, y);
      if (value === MINE_VALUE) return MINE_KEY;
      return isRaw ? 0 : value;
    },
    tile: (key) => (isRaw ? colorTile('#e5484d') : spriteTile(key === MINE_KEY ? minesArt.mine : numberArt(key))),
  };
  const start: TileLayer = {
    name: 'Start',
    role: 'pieces',
    keyAt: (x, y) => cellAt(starts, x, y) && cellAt(mask, x, y),
    tile: () => (isRaw ? colorTile('#30a46c') : spriteTile(minesArt.start)),
  };
  return [values, start];
}
