import { cellAt, gridFromRows, rowsOf, type Grid } from '../../grid/grid.ts';
import { createLevel, requireLevelSize } from '../../pack/level.ts';
import { bytePlane } from '../../pack/plane.ts';
import { count } from '../../words.ts';
import { MASK, maskOf } from '../board/mask.ts';
import type { GridText } from '../contract.ts';
import { isPainted, markedCells, MINES, minesFormat, START, type MinesSettings } from './level.ts';
import { MINE_VALUE, valueReader } from './values.ts';

export const minesText: GridText<MinesSettings> = {
  accepts: (word) => /^([*._s0-8]|-1)$/.test(word),

  read(rows) {
    const size = { width: rows[0]?.length ?? 0, height: rows.length };
    requireLevelSize(minesFormat, size);
    const plane = (isSet: (word: string) => boolean): Grid =>
      gridFromRows(rows.map((row) => row.map((word) => Number(isSet(word)))));
    const planes = {
      [MASK]: plane((word) => word !== '_'),
      [MINES]: plane((word) => word === '*' || word === '-1'),
      [START]: plane((word) => word === 's'),
    };
    const level = createLevel(minesFormat, { ...size, planes });
    // A 0 may only mean "safe", as an empty cell does.
    const valueAt = valueReader(level);
    const wrong = rows.flatMap((row, y) => row.filter((word, x) => Number(word) > 0 && Number(word) !== valueAt(x, y)));
    const notes = wrong.length > 0 ? [`Recounted ${count(wrong.length, 'number')} that did not match the mines.`] : [];
    return { level, notes };
  },

  write(level) {
    const valueAt = valueReader(level);
    return rowsOf(level, (x, y) => {
      if (!cellAt(maskOf(level), x, y)) return '_';
      if (!isPainted(level)) return '.';
      const value = valueAt(x, y);
      if (value === MINE_VALUE) return '*';
      return cellAt(bytePlane(level, START), x, y) ? 'S' : String(value);
    });
  },

  omits(level) {
    if (!isPainted(level)) return ['random mines'];
    const mines = bytePlane(level, MINES).cells;
    return markedCells(level, START).some((cell) => mines[cell]) ? ['start cell on a mine'] : [];
  },
};
