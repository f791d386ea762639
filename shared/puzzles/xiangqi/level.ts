import { z } from 'zod';
import { boundsOf } from '../../grid/rect.ts';
import type { LevelFormat } from '../../pack/kind.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { createLevel, type LevelOptions } from '../../pack/level.ts';
import type { Level } from '../../pack/model.ts';
import { bytePlane, type PlaneSpec } from '../../pack/plane.ts';
import { parseFen } from './fen.ts';
import { BLACK, BOARD, PIECE_SYMBOLS, RED, type Setup } from './pieces.ts';
import { MAX_WIN_MOVES } from './search/win.ts';

export const POSITION = 'position';
/** Analysis also looks for longer wins only if the search depth is at least this. */
export const USUAL_SEARCH_MOVES = 5;
export const MAX_LINE_PLIES = 1000;
export const MAX_CLOCK_SECONDS = 86_400;

const sideSetting = z.enum(['red', 'black']);
const moveCount = z.int().min(1).max(MAX_WIN_MOVES);

const settingsSchema = z.strictObject({
  /** The side that has the level's goal. */
  sideToMove: sideSetting,
  goal: z.enum(['win', 'mate']),
  /** The N of "mate in N". It counts only with the goal `mate`. */
  goalMoves: moveCount,
  /** Who plays the other side: a second person, or the engine at a strength. */
  opponent: z.enum(['person', 'easy', 'medium', 'hard']),
  /** For each side; 0 turns the clocks off. */
  clockSeconds: z.int().min(0).max(MAX_CLOCK_SECONDS),
  pieceStyle: z.enum(['chinese', 'latin']),
  notation: z.enum(['wxf', 'chinese']),
  /** How Chinese pieces and notation are written. Traditional if absent. */
  characters: z.enum(['traditional', 'simplified']).optional(),
  /** Up to wins of this length, analysis tries every move. */
  searchMoves: moveCount,
  /** The moves that a book or a file gives for this position, in ICCS with spaces between. */
  publishedLine: z
    .string()
    .regex(/^[a-i]\d[a-i]\d( [a-i]\d[a-i]\d)*$/)
    .max(5 * MAX_LINE_PLIES)
    .optional(),
});

export type XiangqiSettings = z.infer<typeof settingsSchema>;
export type XiangqiLevel = Level<XiangqiSettings>;

const positionPlane: PlaneSpec = { name: POSITION, values: { symbols: PIECE_SYMBOLS } };

export const xiangqiFormat: LevelFormat<XiangqiSettings> = {
  name: 'xiangqi',
  size: { initial: BOARD, min: BOARD, max: BOARD },
  settingsSchema,
  defaultSettings: {
    sideToMove: 'red',
    goal: 'win',
    goalMoves: 2,
    opponent: 'medium',
    clockSeconds: 600,
    pieceStyle: 'chinese',
    notation: 'wxf',
    searchMoves: USUAL_SEARCH_MOVES,
  },
  planes: () => [positionPlane],
};

export function isXiangqi(level: Level): level is XiangqiLevel {
  return level.kind === xiangqiFormat.name;
}

/** A copy of the level's position. */
export function setupOf(level: XiangqiLevel): Setup {
  return { pieces: bytePlane(level, POSITION).cells.slice(), side: level.settings.sideToMove === 'red' ? RED : BLACK };
}

export function writeSetup(edit: LevelEdit<XiangqiSettings>, { pieces, side }: Setup): void {
  edit.write(POSITION, boundsOf(BOARD), ({ cells }) => cells.set(pieces));
  edit.update({ settings: { ...edit.level.settings, sideToMove: sideSetting.options[side] } });
}

export function levelFromFen(
  fen: string,
  options: Omit<LevelOptions<Partial<XiangqiSettings>>, 'planes'> = {},
): XiangqiLevel {
  const { pieces, side } = parseFen(fen);
  return createLevel(xiangqiFormat, {
    ...options,
    settings: { ...xiangqiFormat.defaultSettings, ...options.settings, sideToMove: sideSetting.options[side] },
    planes: { [POSITION]: { ...BOARD, cells: pieces } },
  });
}
