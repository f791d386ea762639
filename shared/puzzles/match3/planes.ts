import { cellAt } from '../../grid/grid.ts';
import { FLIP_DIAGONAL } from '../../grid/orientation.ts';
import type { Level } from '../../pack/model.ts';
import { NUMBER_SYMBOLS, optionalPlane, type PlaneSpec } from '../../pack/plane.ts';
import { maskOf, maskPlane } from '../board/mask.ts';
import {
  BLANK,
  BOMB,
  COLOR_GEM,
  COLUMN_GEM,
  crate,
  GEM,
  INGREDIENT,
  isGem,
  ROW_GEM,
  SPREADER,
  STONE,
  type Piece,
} from './piece.ts';
import { colorNames } from './settings.ts';

export type PlaneName = 'pieces' | 'specials' | 'locks' | 'jelly' | 'spawners' | 'exits' | 'portalsIn' | 'portalsOut';

/** What each value of the `pieces` plane stands for. A gem without a colour gets a random one. */
export const paintedPieces: readonly Piece[] = [
  GEM,
  ...colorNames.map((_, index) => GEM | (index + 1)),
  COLOR_GEM,
  INGREDIENT,
  crate(1),
  crate(2),
  crate(3),
  STONE,
  SPREADER,
];

/** What each value of the `specials` plane makes of a gem. */
export const paintedSpecials: readonly Piece[] = [GEM, ROW_GEM, COLUMN_GEM, BOMB];
const turnedSpecials = [GEM, COLUMN_GEM, ROW_GEM, BOMB].map((type) => paintedSpecials.indexOf(type));

/** Values of the `spawners` plane. With neither, a cell spawns if it is the top land cell of its column. */
export const SPAWNER = 1;
export const NO_SPAWNER = 2;

export const MAX_PORTAL = NUMBER_SYMBOLS.length - 1;

const plane = (name: PlaneName, symbols: string): PlaneSpec => ({ name, values: { symbols }, optional: true });

export const planes: readonly PlaneSpec[] = [
  maskPlane,
  plane('pieces', '.RYGBPOCW*i123#~'),
  {
    ...plane('specials', '.-|+'),
    turn: (value, orientation) => (orientation & FLIP_DIAGONAL ? turnedSpecials[value] : value),
  },
  plane('locks', '.L'),
  plane('jelly', '.12'),
  plane('spawners', '.vx'),
  plane('exits', '.E'),
  plane('portalsIn', NUMBER_SYMBOLS),
  plane('portalsOut', NUMBER_SYMBOLS),
];

function storedAt(level: Level, name: PlaneName, x: number, y: number): number {
  const stored = optionalPlane(level, name);
  return stored ? cellAt(stored, x, y) : 0;
}

/** The piece that a cell starts with. */
export function pieceAt(level: Level, x: number, y: number): Piece {
  if (!cellAt(maskOf(level), x, y)) return BLANK;
  const piece = paintedPieces[storedAt(level, 'pieces', x, y)];
  return isGem(piece) ? piece - GEM + paintedSpecials[storedAt(level, 'specials', x, y)] : piece;
}

/** Whether a plane means anything on a cell with this piece. */
export function canHold(piece: Piece, name: PlaneName): boolean {
  if (name === 'pieces') return piece !== BLANK;
  return name === 'locks' || name === 'specials' ? isGem(piece) : piece < STONE;
}

/** A plane's value, or 0 where it means nothing, as a lock on a crate does. */
export function valueAt(level: Level, name: PlaneName, x: number, y: number): number {
  const value = storedAt(level, name, x, y);
  return value && canHold(pieceAt(level, x, y), name) ? value : 0;
}

export function isTopLand(level: Level, x: number, y: number): boolean {
  const mask = maskOf(level);
  for (let above = y - 1; above >= 0; above--) if (cellAt(mask, x, above)) return false;
  return cellAt(mask, x, y) === 1;
}

/** The top land cell of a column spawns by itself, unless a portal feeds it. */
export function isSpawner(level: Level, x: number, y: number): boolean {
  const painted = valueAt(level, 'spawners', x, y);
  if (painted) return painted === SPAWNER;
  return isTopLand(level, x, y) && canHold(pieceAt(level, x, y), 'spawners') && !valueAt(level, 'portalsOut', x, y);
}
