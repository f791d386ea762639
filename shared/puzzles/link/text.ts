import { msg } from '../../messages.ts';
import { MASK } from '../board/mask.ts';
import { blankMeaning, planeOfWords } from '../board/text.ts';
import type { GridText } from '../contract.ts';
import {
  guessedAs,
  numberColor,
  tiledEmptyDoubts,
  type CellMeaning,
  type GridDoubt,
  type GridSymbol,
} from '../grid-symbols.ts';
import { cellsOf, levelFromCells, lostInCells } from './cells.ts';
import { linkFormat, MAX_PICTURE, WALL_CELL, type LinkLevel, type LinkSettings } from './level.ts';

const empty: CellMeaning = { name: 'empty', label: msg('No tile'), word: '0' };
const blank: CellMeaning = { ...blankMeaning, word: '_' };
const wall: CellMeaning = { name: 'wall', label: msg('Wall'), word: '#', color: '#9a9ca8' };
const shuffled: CellMeaning = { name: 'shuffled', label: msg('Shuffled tile'), word: '?', color: '#e0bf83' };
const pictures = Array.from({ length: MAX_PICTURE }, (_, index): CellMeaning => {
  const number = index + 1;
  return {
    name: String(number),
    label: msg('Picture {number}', { number }),
    word: String(number),
    color: numberColor(number),
  };
});

export const linkText: GridText<LinkSettings> = {
  accepts: (word) => !Number.isNaN(valueOf(word)),
  meanings: [shuffled, empty, blank, wall, ...pictures],
  meaningOf: (word) => [wall, empty, ...pictures][valueOf(word) - WALL_CELL],
  doubts: (symbols, corners) => [...tiledEmptyDoubts(symbols, corners, empty), ...shapeDoubts(symbols)],
  read: (rows) => ({ level: readLevel(rows), notes: [] }),
  write: (level) => cellsOf(level).map((row) => row.map(String)),
  omits: lostInCells,
};

/** NaN for a word that is no cell. */
function valueOf(word: string): number {
  if (word === '.') return 0;
  if (word === '#') return WALL_CELL;
  const value = /^-?\d+$/.test(word) ? Number(word) : NaN;
  return value >= WALL_CELL && value <= MAX_PICTURE ? value : NaN;
}

function readLevel(rows: readonly (readonly string[])[]): LinkLevel {
  const isShuffled = rows.some((row) => row.includes(shuffled.word));
  // A shuffled deal fills all unpainted land, so a cell without a tile has to be blank.
  const isBlank = (word: string): boolean => word === blank.word || (isShuffled && word === empty.word);
  const mask = planeOfWords(rows, (word) => !isBlank(word));
  const cells = rows.map((row) => row.map((word) => valueOf(word) || 0));
  return levelFromCells(cells, isShuffled ? linkFormat.defaultSettings : {}, { planes: { [MASK]: mask } });
}

function shapeDoubts(symbols: readonly GridSymbol[]): GridDoubt[] {
  const isTile = (meaning?: CellMeaning): boolean => meaning === shuffled || pictures.some((each) => each === meaning);
  const only = guessedAs(symbols, isTile).at(0);
  if (!only || only.cells <= 2 || symbols.filter(({ meaning }) => isTile(meaning)).length > 1) return [];
  const message = msg(
    'There is only one picture, so any two tiles match. The grid may be a shape to fill with a shuffled deal.',
  );
  return [{ message, suggestion: { word: only.word, meaning: shuffled } }];
}
