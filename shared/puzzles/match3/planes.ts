import { cellAt, isInside } from '../../grid/grid.ts';
import { FLIP_DIAGONAL, type Orientation } from '../../grid/orientation.ts';
import { MAX_LEGEND } from '../../pack/legend.ts';
import type { Level } from '../../pack/model.ts';
import { NUMBER_SYMBOLS, optionalPlane, type PlaneSpec } from '../../pack/plane.ts';
import { maskOf, maskPlane } from '../board/mask.ts';
import { colorNames } from './colors.ts';
import type { Placed } from './definitions/piece.ts';
import { directionBit, directions, opposite, steps, turnDirection, type Direction } from './directions.ts';

/** The layers on which a piece can fill more than one cell. */
export const floors = ['under', 'cell', 'over'] as const;
export type Floor = (typeof floors)[number];

/** The planes of the pack's own pieces, whose legend is `placed`. Every cell has its own four sides. */
export const ownPlanes = {
  under: 'under',
  cell: 'cell',
  over: 'over',
  down: 'bottomSide',
  left: 'leftSide',
  up: 'topSide',
  right: 'rightSide',
} as const;

/** For a large piece, the directions in which it goes on from each of its cells, as bits. */
export const joinPlanes = { under: 'underJoins', cell: 'cellJoins', over: 'overJoins' } as const;

export type PlaneName =
  | ('pieces' | 'specials' | 'locks' | 'jelly' | 'spawners' | 'exits' | 'portalsIn' | 'portalsOut')
  | ('fall' | 'conveyors' | 'drops')
  | (typeof ownPlanes)[keyof typeof ownPlanes]
  | (typeof joinPlanes)[Floor];

/** What each value of the `pieces` plane stands for. A gem without a colour gets a random one. */
export const paintedPieces: readonly Placed[] = [
  { piece: 'gem' },
  ...colorNames.map((color) => ({ piece: 'gem', color })),
  { piece: 'color-gem' },
  { piece: 'ingredient' },
  ...[1, 2, 3].map((hits) => ({ piece: 'crate', hits })),
  { piece: 'stone' },
  { piece: 'spreader' },
];

/** What each value of the `specials` plane makes of a gem. */
export const paintedSpecials: readonly string[] = ['gem', 'row-gem', 'column-gem', 'bomb'];
const turnedSpecials = ['gem', 'column-gem', 'row-gem', 'bomb'].map((id) => paintedSpecials.indexOf(id));

/** Values of the `spawners` plane. With neither, a cell spawns if no land feeds it. */
export const SPAWNER = 1;
export const NO_SPAWNER = 2;

export const MAX_PORTAL = NUMBER_SYMBOLS.length - 1;

const plane = (name: PlaneName, symbols: string): PlaneSpec => ({ name, values: { symbols }, optional: true });

function legendPlane(name: PlaneName, legend: 'placed' | 'dropTables'): PlaneSpec {
  return { name, values: { symbols: NUMBER_SYMBOLS, max: MAX_LEGEND }, optional: true, legend };
}

function arrowPlane(name: PlaneName): PlaneSpec {
  return {
    ...plane(name, '.v<^>'),
    turn: (value, orientation) => value && arrowValue(turnDirection(directions[value - 1], orientation)),
  };
}

function turnJoins(joins: number, orientation: Orientation): number {
  const joined = directions.filter((direction) => joins & directionBit(direction));
  return joined.reduce((bits, direction) => bits | directionBit(turnDirection(direction, orientation)), 0);
}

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
  arrowPlane('fall'),
  arrowPlane('conveyors'),
  legendPlane('drops', 'dropTables'),
  ...floors.flatMap((floor) => [
    legendPlane(ownPlanes[floor], 'placed'),
    { ...plane(joinPlanes[floor], NUMBER_SYMBOLS.slice(0, 16)), turn: turnJoins },
  ]),
  ...directions.map((side) => ({
    ...legendPlane(ownPlanes[side], 'placed'),
    turnsInto: (orientation: Orientation) => ownPlanes[turnDirection(side, orientation)],
  })),
];

export function arrowValue(direction: Direction): number {
  return directions.indexOf(direction) + 1;
}

export function isLand(level: Level, x: number, y: number): boolean {
  return cellAt(maskOf(level), x, y) === 1;
}

export function isPainted(level: Level, name: PlaneName): boolean {
  return optionalPlane(level, name)?.cells.some(Boolean) ?? false;
}

export function storedAt(level: Level, name: PlaneName, x: number, y: number): number {
  const stored = optionalPlane(level, name);
  return stored ? cellAt(stored, x, y) : 0;
}

/** The built-in piece that a land cell starts with, unless one of the pack's own is there. */
export function builtInAt(level: Level, x: number, y: number): Placed {
  const placed = paintedPieces[storedAt(level, 'pieces', x, y)];
  const special = placed.piece === 'gem' ? storedAt(level, 'specials', x, y) : 0;
  return special ? { ...placed, piece: paintedSpecials[special] } : placed;
}

/** Whether a plane means anything on a cell, given its built-in piece. */
export function canHold(level: Level, name: PlaneName, x: number, y: number): boolean {
  if (!isLand(level, x, y)) return false;
  if (name === 'pieces' || name === 'fall' || name === 'cell' || name === 'cellJoins' || /Side$/.test(name))
    return true;
  const { piece } = paintedPieces[storedAt(level, 'pieces', x, y)];
  return name === 'locks' || name === 'specials' ? piece === 'gem' : piece !== 'stone';
}

/** A plane's value, or 0 where it means nothing, as a lock on a crate does. */
export function valueAt(level: Level, name: PlaneName, x: number, y: number): number {
  const value = storedAt(level, name, x, y);
  return value && canHold(level, name, x, y) ? value : 0;
}

export function fallAt(level: Level, x: number, y: number): Direction {
  return directions[Math.max(0, storedAt(level, 'fall', x, y) - 1)];
}

/** Whether other land falls toward this cell, across any blanks. Two cells that fall at each other feed neither. */
export function isFed(level: Level, x: number, y: number): boolean {
  return directions.some((toward) => {
    if (toward === fallAt(level, x, y)) return false;
    const step = steps[toward];
    let [fromX, fromY] = [x + step.x, y + step.y];
    while (isInside(level, fromX, fromY) && !isLand(level, fromX, fromY))
      [fromX, fromY] = [fromX + step.x, fromY + step.y];
    return isLand(level, fromX, fromY) && fallAt(level, fromX, fromY) === opposite(toward);
  });
}

/** A cell that neither land nor a portal feeds, such as the top of a column, spawns by itself. */
export function isSpawner(level: Level, x: number, y: number): boolean {
  if (valueAt(level, 'drops', x, y)) return true;
  const painted = valueAt(level, 'spawners', x, y);
  if (painted) return painted === SPAWNER;
  return canHold(level, 'spawners', x, y) && !valueAt(level, 'portalsOut', x, y) && !isFed(level, x, y);
}
