import { InputError } from '../../errors.ts';
import { createGrid, type Grid, type Size } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { hasCell, type Region } from '../../grid/region.ts';
import { msg } from '../../messages.ts';
import type { Basis } from '../../puzzles/generation.ts';
import { runStep, type GenerationExecutor } from './steps.ts';

/** The cells of a level that lie in a region. */
export function lockedCells(size: Size, region: Region | null): Grid {
  const locked = createGrid(size.width, size.height);
  if (region) forEachCell(boundsOf(size), (x, y) => (locked.cells[y * size.width + x] = Number(hasCell(region, x, y))));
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
