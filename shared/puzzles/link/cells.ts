import { createGrid, gridFromRows, rowsOf } from '../../grid/grid.ts';
import { msg, type Message } from '../../messages.ts';
import { createLevel, requireLevelSize, type LevelOptions } from '../../pack/level.ts';
import { Random } from '../../random.ts';
import { MASK, maskOf } from '../board/mask.ts';
import { tilesByPicture, valueAt, type Board } from './board.ts';
import { openingDeal, filledBoard } from './deal.ts';
import {
  isFilledByDeal,
  linkFormat,
  paintedAt,
  PICTURES,
  WALL_CELL,
  WALLS,
  type LinkLevel,
  type LinkSettings,
} from './level.ts';

/** Rows of picture ids, with 0 for no tile and -1 for a wall. Other programs store link levels this way. */
export type LinkCells = readonly (readonly number[])[];

/** An imported board is played exactly as it stands. */
const importedSettings: LinkSettings = { ...linkFormat.defaultSettings, deal: 'fixed', fillPictures: 0, shuffles: 0 };

/** A level of all land with these pieces on it. */
export function levelFromCells(
  rows: LinkCells,
  settings: Partial<LinkSettings> = {},
  options: LevelOptions<LinkSettings> = {},
): LinkLevel {
  const size = { width: rows[0]?.length ?? 0, height: rows.length };
  requireLevelSize(linkFormat, size);
  const planes = {
    [MASK]: createGrid(size.width, size.height, 1),
    [PICTURES]: gridFromRows(rows.map((row) => row.map((cell) => Math.max(0, cell)))),
    [WALLS]: gridFromRows(rows.map((row) => row.map((cell) => Number(cell === WALL_CELL)))),
    ...options.planes,
  };
  return createLevel(linkFormat, { ...options, ...size, planes, settings: { ...importedSettings, ...settings } });
}

/** The tiles as painted. Where the deal has cells to fill, it is the whole deal for the level's seed. */
export function cellsOf(level: LinkLevel): number[][] {
  const isFilled = rowsOf(level, (x, y) => isFilledByDeal(level, x, y)).flat();
  return isFilled.includes(true) ? dealtCells(level) : rowsOf(level, (x, y) => paintedAt(level, x, y));
}

/** The opening board for the level's seed. Tiles that do not pair off cannot be shuffled, and come as they are. */
export function dealtCells(level: LinkLevel): number[][] {
  const stocked = filledBoard(level);
  const pairsOff = [...tilesByPicture(stocked).values()].every(({ length }) => length % 2 === 0);
  const board: Board = pairsOff ? openingDeal(level, Random.seeded(level.seed)).board : stocked;
  return rowsOf(level, (x, y) => valueAt(board, x, y));
}

/** What a level has that is lost when only its cells are written. */
export function lostInCells(level: LinkLevel): Message[] {
  const { deal, gravity, margin, timeLimit, hints, shuffles } = level.settings;
  const features: [Message, isPresent: boolean][] = [
    [msg('blank cells'), maskOf(level).cells.includes(0)],
    [msg('the shuffled deal'), deal === 'shuffled'],
    [msg('gravity'), gravity !== 'none'],
    [msg('the closed margin'), !margin],
    [msg('the time limit'), timeLimit > 0],
    [msg('the number of hints'), hints !== importedSettings.hints],
    [msg('shuffles'), shuffles > 0],
  ];
  return features.flatMap(([feature, isPresent]) => (isPresent ? [feature] : []));
}
