import { z } from 'zod';
import { cellAt } from '../../grid/grid.ts';
import { msg, type Message } from '../../messages.ts';
import type { LevelFormat } from '../../pack/kind.ts';
import type { Level } from '../../pack/model.ts';
import { bytePlane, NUMBER_SYMBOLS } from '../../pack/plane.ts';
import { boardReferences, boardSettings, defaultBoardSettings, maskOf, maskPlane } from '../board/mask.ts';

export const PICTURES = 'pictures';
export const WALLS = 'walls';

export const MAX_PICTURE = 254;
/** What a cell reads as, and is exported as, when it holds a wall. */
export const WALL_CELL = -1;

export const gravities = [
  'none',
  'down',
  'up',
  'left',
  'right',
  'to-middle-row',
  'from-middle-row',
  'to-middle-column',
  'from-middle-column',
] as const;

export const gravityNames: Record<Gravity, Message> = {
  none: msg('None'),
  down: msg('↓ Down'),
  up: msg('↑ Up'),
  left: msg('← Left'),
  right: msg('→ Right'),
  'to-middle-row': msg('To middle row'),
  'from-middle-row': msg('To top and bottom'),
  'to-middle-column': msg('To middle column'),
  'from-middle-column': msg('To both sides'),
};

export const linkLimits = { timeLimit: 5999, hints: 99, shuffles: 99 } as const;

const settingsSchema = z.strictObject({
  ...boardSettings,
  /** `shuffled` mixes the tiles anew for each seed, so that they can be cleared. */
  deal: z.enum(['fixed', 'shuffled']),
  /** A shuffled deal fills unpainted land with pairs of pictures 1 to this. With 0 it leaves that land empty. */
  fillPictures: z.int().min(0).max(MAX_PICTURE),
  gravity: z.enum(gravities),
  /** Paths may use one ring of cells outside the board. */
  margin: z.boolean(),
  /** In seconds; 0 for none. */
  timeLimit: z.int().min(0).max(linkLimits.timeLimit),
  hints: z.int().min(0).max(linkLimits.hints),
  shuffles: z.int().min(0).max(linkLimits.shuffles),
});

export type LinkSettings = z.infer<typeof settingsSchema>;
export type LinkLevel = Level<LinkSettings>;
export type Gravity = LinkSettings['gravity'];

export const linkFormat: LevelFormat<LinkSettings> = {
  name: 'link',
  size: { initial: { width: 10, height: 6 }, min: { width: 1, height: 1 }, max: { width: 64, height: 64 } },
  settingsSchema,
  defaultSettings: {
    ...defaultBoardSettings,
    deal: 'shuffled',
    fillPictures: 15,
    gravity: 'none',
    margin: true,
    timeLimit: 0,
    hints: 3,
    shuffles: 2,
  },
  references: boardReferences,
  planes: () => [
    maskPlane,
    { name: PICTURES, values: { symbols: NUMBER_SYMBOLS, max: MAX_PICTURE } },
    { name: WALLS, values: { symbols: '.#' } },
  ],
};

/** The picture painted on a cell, WALL_CELL, or 0. A wall hides a picture, and a blank cell holds neither. */
export function paintedAt(level: Level, x: number, y: number): number {
  if (!cellAt(maskOf(level), x, y)) return 0;
  return cellAt(bytePlane(level, WALLS), x, y) ? WALL_CELL : cellAt(bytePlane(level, PICTURES), x, y);
}

/** Whether the deal puts a tile of its own choice on this cell. */
export function isFilledByDeal(level: LinkLevel, x: number, y: number): boolean {
  const { deal, fillPictures } = level.settings;
  return deal === 'shuffled' && fillPictures > 0 && cellAt(maskOf(level), x, y) === 1 && paintedAt(level, x, y) === 0;
}
