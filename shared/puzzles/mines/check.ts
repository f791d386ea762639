import { msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { checkSkin } from '../board/check.ts';
import { MASK } from '../board/mask.ts';
import type { Cell, Problem } from '../contract.ts';
import { error, warning } from '../problem.ts';
import { cellOf, isPainted, markedCells, mineCountOf, MINES, START, type MinesLevel } from './level.ts';

export function checkMines(level: MinesLevel, context: PackContext): Problem[] {
  return [...checkRoom(level), ...(isPainted(level) ? checkStart(level) : []), ...checkSkin(level, context)];
}

function checkRoom(level: MinesLevel): Problem[] {
  const land = markedCells(level, MASK);
  const mineCount = mineCountOf(level);
  if (land.length === 0) return [error('no-safe-cell', msg('The board has no cells. Paint some land.'))];
  if (mineCount === 0) return [warning('no-mines', msg('There are no mines, so there is nothing to work out.'))];
  if (mineCount < land.length) return [];
  if (isPainted(level)) {
    return [error('no-safe-cell', msg('Every cell is a mine, so there is nothing to open.'), cellsOf(level, land))];
  }
  const message = msg(
    'There is room for {room, plural, one {# mine} other {# mines}} beside the first click, not {mineCount}.',
    { room: land.length - 1, mineCount },
  );
  return [error('too-many-mines', message)];
}

function checkStart(level: MinesLevel): Problem[] {
  const starts = markedCells(level, START);
  const mined = starts.filter((cell) => level.planes[MINES].cells[cell]);
  const problems: Problem[] = [];
  if (mined.length > 0)
    problems.push(error('start-on-mine', msg('The start cell is on a mine.'), cellsOf(level, mined)));
  if (starts.length > 1) {
    problems.push(
      error(
        'several-starts',
        msg('There are {starts} start cells. Keep one.', { starts: starts.length }),
        cellsOf(level, starts),
      ),
    );
  }
  return problems;
}

function cellsOf(level: MinesLevel, indices: readonly number[]): Cell[] {
  return indices.map((index) => cellOf(level, index));
}
