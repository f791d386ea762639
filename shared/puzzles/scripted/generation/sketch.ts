import { pointAt, rowsOf, type Size } from '../../../grid/grid.ts';
import type { PlacedPiece, SettingValue } from '../../../sandbox/script-types.ts';
import { sumOf } from '../../../sum.ts';
import { findPiece, layersOf, type Outline } from '../game.ts';
import type { LevelData } from '../guest/runner.ts';

/** The pieces on one cell, in the order of their names. */
export type Stack = readonly string[];

/** A level in the form that a search changes. */
export interface Sketch extends Size {
  /** Null is a blank cell. */
  cells: readonly (Stack | null)[];
  settings: Record<string, SettingValue>;
}

export function keyOf(stack: Stack | null): string {
  return JSON.stringify(stack);
}

export function sketchOf({ width, height, settings, pieces, mask }: LevelData): Sketch {
  const cells = rowsOf({ width, height }, (x, y): string[] | null => (mask?.[y][x] === 0 ? null : [])).flat();
  for (const { piece, x, y } of pieces) cells[y * width + x]?.push(piece);
  return { width, height, settings, cells: cells.map((stack) => stack && stack.sort()) };
}

/** The level as its script sees it. */
export function dataOf(sketch: Sketch, outline: Outline): LevelData {
  const { width, height, settings, cells } = sketch;
  const placed = cells.flatMap((stack, cell): PlacedPiece[] =>
    (stack ?? []).map((piece) => ({ piece, ...pointAt(sketch, cell) })),
  );
  const pieces = layersOf(outline).flatMap((layer) =>
    placed.filter(({ piece }) => findPiece(outline, piece)?.layer === layer),
  );
  const mask = rowsOf(sketch, (x, y) => Number(cells[y * width + x] !== null));
  return { width, height, settings, pieces, ...(outline.board && { mask }) };
}

export function cellsWith({ cells }: Pick<Sketch, 'cells'>, piece: string): number[] {
  return [...cells.keys()].filter((cell) => cells[cell]?.includes(piece));
}

export function countOf({ cells }: Pick<Sketch, 'cells'>, piece: string): number {
  return sumOf(cells, (stack) => Number(stack?.includes(piece) ?? false));
}
