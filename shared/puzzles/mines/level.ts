import { z } from 'zod';
import { pointAt, type ReadonlyGrid, type Size } from '../../grid/grid.ts';
import type { LevelFormat } from '../../pack/kind.ts';
import type { Level } from '../../pack/model.ts';
import { bytePlane } from '../../pack/plane.ts';
import { boardReferences, boardSettings, defaultBoardSettings, maskOf, maskPlane } from '../board/mask.ts';
import type { Cell } from '../contract.ts';

export const MINES = 'mines';
export const START = 'start';
export const MAX_SIDE = 255;

const settingsSchema = z.strictObject({
  ...boardSettings,
  /** Random mines are laid from the seed after the first click. Painted ones are then kept, but not used. */
  layout: z.enum(['painted', 'random']),
  /** For a random layout. */
  mineCount: z
    .int()
    .min(0)
    .max(MAX_SIDE * MAX_SIDE),
  /** For a random layout: lay only boards that logic can finish. */
  noGuess: z.boolean(),
});

export type MinesSettings = z.infer<typeof settingsSchema>;
export type MinesLevel = Level<MinesSettings>;

export const minesFormat: LevelFormat<MinesSettings> = {
  name: 'mines',
  size: { initial: { width: 9, height: 9 }, min: { width: 1, height: 1 }, max: { width: MAX_SIDE, height: MAX_SIDE } },
  settingsSchema,
  defaultSettings: { ...defaultBoardSettings, layout: 'painted', mineCount: 10, noGuess: false },
  references: boardReferences,
  planes: () => [maskPlane, { name: MINES, values: { symbols: '.*' } }, { name: START, values: { symbols: '.S' } }],
};

export function isPainted(level: MinesLevel): boolean {
  return level.settings.layout === 'painted';
}

/** The indices of the land cells that are set on a plane. */
export function markedCells(level: Level, plane: string): number[] {
  const mask = maskOf(level).cells;
  const { cells }: ReadonlyGrid = bytePlane(level, plane);
  const marked: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] && mask[cell]) marked.push(cell);
  return marked;
}

export function startOf(level: MinesLevel): number | null {
  return isPainted(level) ? (markedCells(level, START)[0] ?? null) : null;
}

export function mineCountOf(level: MinesLevel): number {
  return isPainted(level) ? markedCells(level, MINES).length : level.settings.mineCount;
}

export function cellOf(size: Size, index: number): Cell {
  const { x, y } = pointAt(size, index);
  return [x, y];
}
