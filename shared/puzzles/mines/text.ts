import { cellAt, rowsOf } from '../../grid/grid.ts';
import { msg } from '../../messages.ts';
import { createLevel, requireLevelSize } from '../../pack/level.ts';
import { bytePlane } from '../../pack/plane.ts';
import { MASK, maskOf } from '../board/mask.ts';
import { blankMeaning, planeOfWords } from '../board/text.ts';
import type { GridText } from '../contract.ts';
import { guessedAs, tiledEmptyDoubts, type CellMeaning, type GridDoubt, type GridSymbol } from '../grid-symbols.ts';
import { isPainted, markedCells, MINES, minesFormat, START, type MinesSettings } from './level.ts';
import { MINE_VALUE, valueReader } from './values.ts';

const mine: CellMeaning = { name: 'mine', label: msg('Mine'), word: '*', color: '#e5786d' };
const safe: CellMeaning = { name: 'safe', label: msg('Safe'), word: '.', color: '#8fa3c8' };
const start: CellMeaning = { name: 'start', label: msg('Start cell'), word: 's', color: '#72b844' };
const blank: CellMeaning = { ...blankMeaning, word: '_' };
const meanings = [mine, safe, start, blank];

export const minesText: GridText<MinesSettings> = {
  accepts: (word) => /^([*._s0-8]|-1)$/.test(word),
  meanings,
  // A number stays as it is written, so that it can be compared with the mines around it.
  meaningOf: (word) =>
    word === '-1' ? mine : (meanings.find((meaning) => meaning.word === word) ?? { ...safe, word }),
  doubts: (symbols, corners) => [...unnumberedDoubts(symbols, corners), ...mineFreeDoubts(symbols)],

  read(rows) {
    const size = { width: rows[0]?.length ?? 0, height: rows.length };
    requireLevelSize(minesFormat, size);
    const planes = {
      [MASK]: planeOfWords(rows, (word) => word !== '_'),
      [MINES]: planeOfWords(rows, (word) => word === '*' || word === '-1'),
      [START]: planeOfWords(rows, (word) => word === 's'),
    };
    const level = createLevel(minesFormat, { ...size, planes });
    // A 0 may only mean "safe", as an empty cell does.
    const valueAt = valueReader(level);
    const wrong = rows.flatMap((row, y) => row.filter((word, x) => Number(word) > 0 && Number(word) !== valueAt(x, y)));
    const notes =
      wrong.length > 0
        ? [
            msg('Recounted {n, plural, one {# number} other {# numbers}} that did not match the mines.', {
              n: wrong.length,
            }),
          ]
        : [];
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
    if (!isPainted(level)) return [msg('random mines')];
    const mines = bytePlane(level, MINES).cells;
    return markedCells(level, START).some((cell) => mines[cell]) ? [msg('start cell on a mine')] : [];
  },
};

/** A board that has -1 for a mine counts the mines around each cell. Tiled's CSV of a shape has one tile and -1. */
function unnumberedDoubts(symbols: readonly GridSymbol[], corners: readonly string[]): GridDoubt[] {
  return symbols.length <= 2 ? tiledEmptyDoubts(symbols, corners, blank) : [];
}

function mineFreeDoubts(symbols: readonly GridSymbol[]): GridDoubt[] {
  const numbered = guessedAs(symbols, ({ word }) => Number(word) > 0).at(0);
  if (!numbered || symbols.some(({ meaning }) => meaning === mine)) return [];
  const message = msg('The grid has numbers, but no symbol was read as a mine.');
  return [{ message, suggestion: { word: numbered.word, meaning: mine } }];
}
