import { z } from 'zod';
import type { Point } from '../../grid/grid.ts';
import type { ArrowMove, ScriptMove } from '../../sandbox/script-types.ts';
import type { Cell } from '../contract.ts';
import type { Outline } from './game.ts';

export const arrowMoves: Readonly<Record<ArrowMove, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const schemas = {
  arrows: z.enum(['up', 'down', 'left', 'right']),
  tap: z.tuple([z.int(), z.int()]),
  drag: z.tuple([z.int(), z.int(), z.int(), z.int()]),
};

/** The moves that a player can make with this input; without one, with any. */
export function moveSchema(input?: Outline['input']): z.ZodType<ScriptMove> {
  return input ? schemas[input] : z.union(Object.values(schemas));
}

export function cellsOfMove(move: ScriptMove): Cell[] {
  if (typeof move === 'string') return [];
  return move.length === 2
    ? [move]
    : [
        [move[0], move[1]],
        [move[2], move[3]],
      ];
}

/** As the script writes it. */
export function describeMove(move: ScriptMove): string {
  return typeof move === 'string' ? move : JSON.stringify(move);
}
