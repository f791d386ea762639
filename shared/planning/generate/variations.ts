import { InputError } from '../../errors.ts';
import { createGrid, pointAt, type Grid, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { hasCell, type Region } from '../../grid/region.ts';
import { msg } from '../../messages.ts';
import type { Level } from '../../pack/model.ts';
import { imagesOf, symmetries } from '../../puzzles/board/outlines/symmetry.ts';
import type { Basis } from '../../puzzles/generation.ts';
import { sumOf } from '../../sum.ts';
import { contentsByCell } from '../layout.ts';
import { runStep, type GenerationExecutor } from './steps.ts';

/** Locks are not mirrored if less than this share of the cells would be left to vary. */
const LEAST_FREE = 0.25;

/** The cells of a level that lie in a region. */
export function lockedCells(size: Size, region: Region | null): Grid {
  const locked = createGrid(size.width, size.height);
  if (region) forEachCell(boundsOf(size), (x, y) => (locked.cells[y * size.width + x] = Number(hasCell(region, x, y))));
  return locked;
}

/** The locked cells and their mirror images, so that variations of a symmetric level are symmetric too. */
export function mirroredLocks(level: Level, locked: Grid): Grid {
  if (!locked.cells.includes(1)) return locked;
  const contents = contentsByCell(level);
  for (const symmetry of symmetries) {
    const twinsOf = (cell: number): number[] =>
      imagesOf(pointAt(locked, cell), level, symmetry).map(({ x, y }) => y * level.width + x);
    if (!contents.every((content, cell) => twinsOf(cell).every((twin) => contents[twin] === content))) continue;
    const cells = locked.cells.map((_, cell) => Number(twinsOf(cell).some((twin) => locked.cells[twin])));
    if (sumOf(cells, (cell) => 1 - cell) >= LEAST_FREE * cells.length) return { ...locked, cells };
  }
  return locked;
}

/** What variations of the basis' one model aim at: its target, or else the difficulty that it has. */
export async function variationTarget(
  { models: [level], context }: Basis,
  executor: GenerationExecutor,
  signal?: AbortSignal,
): Promise<number> {
  if (level.target !== undefined) return level.target;
  const measured = await runStep(executor, { type: 'difficulty', kind: level.kind, level, context }, signal);
  if (typeof measured === 'number') return Number(measured.toFixed(3));
  throw new InputError(
    msg('The difficulty of this level is not known, so give it a target first. {cause}', { cause: measured.cause }),
  );
}
