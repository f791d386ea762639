import type { Size } from '../../../grid/grid.ts';
import type { Cell } from '../../contract.ts';
import { steps, type Direction } from '../directions.ts';
import { layers, type Layer } from '../piece.ts';
import { MAX_SIDE } from '../settings.ts';

/**
 * The engine names a cell by its index in rows that have a blank cell between them, and a blank row above and below.
 * Every cell then has four neighbours, and no loop checks bounds.
 */
export interface Frame extends Size {
  /** From a cell to the one below it. */
  stride: number;
  /** The length of an array with one entry per cell. */
  length: number;
}

export function frameOf({ width, height }: Size): Frame {
  return { width, height, stride: width + 1, length: (width + 1) * (height + 2) + 1 };
}

export const MAX_LENGTH = frameOf({ width: MAX_SIDE, height: MAX_SIDE }).length;

export function indexOf({ stride }: Frame, x: number, y: number): number {
  return (y + 1) * stride + x + 1;
}

export function cellOf({ stride }: Frame, index: number): Cell {
  return [(index % stride) - 1, Math.floor(index / stride) - 1];
}

/** A board holds its layers one after another. A slot is an index in all of them, and in the first it is the cell. */
export function slotOf({ length }: Frame, layer: Layer, cell: number): number {
  return layers.indexOf(layer) * length + cell;
}

export function spotOf(frame: Frame, slot: number): { layer: Layer; cell: Cell } {
  return { layer: layers[Math.floor(slot / frame.length)], cell: cellOf(frame, slot % frame.length) };
}

export function stepOf({ stride }: Frame, direction: Direction): number {
  return steps[direction].y * stride + steps[direction].x;
}

export function cellsOf(frame: Frame, indices: Iterable<number>): Cell[] {
  return Array.from(indices, (index) => cellOf(frame, index));
}

export function neighboursOf({ stride }: Frame, cell: number): number[] {
  return [cell - stride, cell - 1, cell + 1, cell + stride];
}

/** The starting cells, and all that `next` leads to from them. */
export function reach(starts: Iterable<number>, next: (cell: number) => Iterable<number>): Set<number> {
  const reached = new Set(starts);
  for (const cell of reached) for (const onward of next(cell)) reached.add(onward);
  return reached;
}
