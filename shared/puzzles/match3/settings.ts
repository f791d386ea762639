import { shallowEqual } from 'fast-equals';
import { z } from 'zod';
import type { ReferenceMap } from '../../pack/kind.ts';
import { MAX_LEGEND } from '../../pack/legend.ts';
import type { Level } from '../../pack/model.ts';
import { boardReferences, boardSettings, defaultBoardSettings } from '../board/mask.ts';
import { colorNames, colorNameSchema as color, type ColorName } from './colors.ts';
import { usualSpecials } from './definitions/built-in.ts';
import { MAX_POINTS } from './definitions/effects.ts';
import { mapPieceId, pieceIdSchema } from './definitions/ids.ts';
import { placedSchema } from './definitions/piece.ts';

export const MAX_SIDE = 64;
export const MIN_COLORS = 3;
export const MAX_WEIGHT = 100;
export const MAX_MOVES = 999;
export const MAX_AMOUNT = 99_999_999;
export const MAX_GOALS = 16;
export const MAX_SCORED_CASCADE = 20;

/** Short forms of the goal to clear all of a built-in piece. */
export const boardGoalPieces = {
  jelly: 'jelly',
  crates: 'crate',
  spreaders: 'spreader',
  ingredients: 'ingredient',
} as const;
export type BoardGoalType = keyof typeof boardGoalPieces;
export const boardGoalTypes = Object.keys(boardGoalPieces) as BoardGoalType[];

const amount = z.int().min(1).max(MAX_AMOUNT);
const threshold = z.int().min(0).max(MAX_AMOUNT);
const points = z.int().min(0).max(MAX_POINTS);

const goalSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('score'), amount }),
  z.strictObject({ type: z.literal('collect'), color, amount }),
  z.strictObject({ type: z.enum(boardGoalTypes) }),
  /** A piece counts when it is destroyed, delivered or given. `all` is met when none is left, and none is to drop. */
  z.strictObject({ type: z.literal('piece'), piece: pieceIdSchema, amount: z.union([amount, z.literal('all')]) }),
]);

const scoringSchema = z.strictObject({
  /** Multiplied by the round of the cascade, up to `deepestCascade`. */
  gem: points,
  deepestCascade: z.int().min(1).max(MAX_SCORED_CASCADE),
  obstacle: points,
  /** For making a special. */
  special: points,
  /** For a piece that reaches an exit. */
  delivery: points,
  spareMove: points,
});

/** The optional fields are absent until a level needs them, so a level without them is stored as it always was. */
export const settingsSchema = z.strictObject({
  ...boardSettings,
  /** Whether blank cells stop falling gems. */
  solidBlanks: z.boolean(),
  /** The relative chance that each colour spawns. 0 is never. */
  weights: z.record(color, z.int().min(0).max(MAX_WEIGHT)),
  moveLimit: z.int().min(1).max(MAX_MOVES),
  goals: z.array(goalSchema).max(MAX_GOALS),
  /** The scores that earn one, two and three stars. */
  stars: z.tuple([threshold, threshold, threshold]),
  /** A move swaps two pieces, which is the default, or taps a group of two or more of one colour. */
  play: z.enum(['swap', 'tap']).optional(),
  /** The specials that matches make. */
  specials: z.array(pieceIdSchema).max(32).optional(),
  /** Where the scores differ from `usualScoring`. */
  scoring: scoringSchema.partial().optional(),
  /** The drop table of the spawners that have none of their own. */
  dropTable: z.string().min(1).optional(),
  /** The legend of the planes that hold the pack's own pieces. */
  placed: z.array(placedSchema).max(MAX_LEGEND).optional(),
  /** The legend of the `drops` plane: uids of drop tables. */
  dropTables: z.array(z.string().min(1)).max(MAX_LEGEND).optional(),
});

export type Goal = z.infer<typeof goalSchema>;
export type PieceGoal = Extract<Goal, { type: 'piece' }>;
export type Scoring = z.infer<typeof scoringSchema>;
export type Match3Settings = z.infer<typeof settingsSchema>;
export type Match3Level = Level<Match3Settings>;

export const defaultSettings: Match3Settings = {
  ...defaultBoardSettings,
  solidBlanks: false,
  weights: { red: 10, yellow: 10, green: 10, blue: 10, purple: 10, orange: 0, cyan: 0, white: 0 },
  moveLimit: 20,
  goals: [{ type: 'score', amount: 10_000 }],
  stars: [10_000, 12_000, 14_000],
};

export const usualScoring: Scoring = {
  gem: 20,
  deepestCascade: 5,
  obstacle: 50,
  special: 100,
  delivery: 500,
  spareMove: 250,
};

export function scoringOf({ scoring = {} }: Match3Settings): Scoring {
  const own = Object.entries(scoring).filter(([, value]) => value !== undefined);
  return { ...usualScoring, ...Object.fromEntries(own) };
}

/** If a match could make two specials, the earlier one is made. So the pack's own come before the built-in ones. */
export function specialsOf({ specials }: Match3Settings): readonly string[] {
  return specials?.toSorted((a, b) => usualSpecials.indexOf(a) - usualSpecials.indexOf(b)) ?? usualSpecials;
}

export function canonicalSettings(settings: Match3Settings): Match3Settings {
  const [specials, scoring] = [specialsOf(settings), scoringOf(settings)];
  return {
    ...settings,
    ...defaultBoardSettings,
    play: settings.play === 'swap' ? undefined : settings.play,
    specials: shallowEqual(specials, usualSpecials) ? undefined : [...specials],
    scoring: shallowEqual(scoring, usualScoring) ? undefined : scoring,
  };
}

export function spawningColors({ weights }: Match3Settings): ColorName[] {
  return colorNames.filter((name) => weights[name] > 0);
}

/** The goal in its long form, if it is about a piece. */
export function asPieceGoal(goal: Goal): PieceGoal | null {
  if (goal.type === 'score' || goal.type === 'collect') return null;
  return goal.type === 'piece' ? goal : { type: 'piece', piece: boardGoalPieces[goal.type], amount: 'all' };
}

export function settingsReferences(settings: Match3Settings, map: ReferenceMap): Match3Settings {
  const { goals, specials, dropTable, placed, dropTables } = settings;
  const mapPiece = <Item extends { piece: string }>(item: Item): Item => ({
    ...item,
    piece: mapPieceId(item.piece, map),
  });
  return {
    ...boardReferences(settings, map),
    goals: goals.map((goal) => (goal.type === 'piece' ? mapPiece(goal) : goal)),
    ...(specials && { specials: specials.map((id) => mapPieceId(id, map)) }),
    ...(dropTable && { dropTable: map('definition', dropTable) }),
    ...(placed && { placed: placed.map(mapPiece) }),
    ...(dropTables && { dropTables: dropTables.map((uid) => map('definition', uid)) }),
  };
}
