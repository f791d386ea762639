import type { GridText } from '../contract.ts';
import { cellsOf, levelFromCells, lostInCells } from './cells.ts';
import { MAX_PICTURE, WALL_CELL, type LinkSettings } from './level.ts';

/** NaN for a word that is no cell. */
function valueOf(word: string): number {
  if (word === '.') return 0;
  if (word === '#') return WALL_CELL;
  // Spreadsheets may write a whole number as 3.0.
  const value = /^-?\d+(\.0+)?$/.test(word) ? Number(word) : NaN;
  return value >= WALL_CELL && value <= MAX_PICTURE ? value : NaN;
}

export const linkText: GridText<LinkSettings> = {
  accepts: (word) => !Number.isNaN(valueOf(word)),
  read: (rows) => ({ level: levelFromCells(rows.map((row) => row.map(valueOf))), notes: [] }),
  write: (level) => cellsOf(level).map((row) => row.map(String)),
  omits: lostInCells,
};
