import type { Point } from '../../grid/grid.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Orientation } from '../../grid/orientation.ts';

/** In planes, a direction is its place here plus one. It also names the side of a cell that it points at. */
export const directions = ['down', 'left', 'up', 'right'] as const;
export type Direction = (typeof directions)[number];

export const steps: Record<Direction, Point> = {
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
};

export function opposite(direction: Direction): Direction {
  return turnDirection(direction, FLIP_X | FLIP_Y);
}

const flips: [Orientation, Record<Direction, Direction>][] = [
  [FLIP_DIAGONAL, { down: 'right', left: 'up', up: 'left', right: 'down' }],
  [FLIP_X, { down: 'down', left: 'right', up: 'up', right: 'left' }],
  [FLIP_Y, { down: 'up', left: 'left', up: 'down', right: 'right' }],
];

export function turnDirection(direction: Direction, orientation: Orientation): Direction {
  return flips.reduce((turned, [bit, flip]) => (orientation & bit ? flip[turned] : turned), direction);
}

export function directionBit(direction: Direction): number {
  return 1 << directions.indexOf(direction);
}
