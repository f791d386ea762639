import type { Tileset } from '../../autotile/tileset.ts';
import { count } from '../../words.ts';
import { MASK } from '../board/mask.ts';
import { checkSkin } from '../board/scene.ts';
import type { Problem } from '../contract.ts';
import { cellOf, isPainted, markedCells, mineCountOf, MINES, START, type MinesLevel } from './level.ts';

/** The most cells that a problem or a report lists. */
export const MAX_LISTED = 500;

export function checkMines(level: MinesLevel, tilesets?: readonly Tileset[]): Problem[] {
  const problems: Problem[] = [];
  const report = (severity: Problem['severity'], code: string, message: string, cells: number[] = []): void => {
    problems.push({ severity, code, message, cells: cells.slice(0, MAX_LISTED).map((cell) => cellOf(level, cell)) });
  };
  const land = markedCells(level, MASK);
  const mineCount = mineCountOf(level);

  if (land.length === 0) report('error', 'no-safe-cell', 'The board has no cells. Paint some land.');
  else if (mineCount === 0) report('warning', 'no-mines', 'There are no mines, so there is nothing to work out.');
  else if (mineCount >= land.length && isPainted(level)) {
    report('error', 'no-safe-cell', 'Every cell is a mine, so there is nothing to open.', land);
  } else if (mineCount >= land.length) {
    const message = `There is room for ${count(land.length - 1, 'mine')} beside the first click, not ${mineCount}.`;
    report('error', 'too-many-mines', message);
  }

  if (isPainted(level)) {
    const starts = markedCells(level, START);
    const mines = new Set(markedCells(level, MINES));
    const mined = starts.filter((cell) => mines.has(cell));
    if (mined.length > 0) report('error', 'start-on-mine', 'The start cell is on a mine.', mined);
    if (starts.length > 1)
      report('error', 'several-starts', `There are ${starts.length} start cells. Keep one.`, starts);
  }
  return [...problems, ...checkSkin(level, tilesets)];
}
