import { z } from 'zod';
import type { Level } from '../../pack/model.ts';
import { boardSettings, defaultBoardSettings } from '../board/mask.ts';

/** A colour's number, in planes and on boards, is its place here plus one. */
export const colorNames = ['red', 'yellow', 'green', 'blue', 'purple', 'orange', 'cyan', 'white'] as const;
export type ColorName = (typeof colorNames)[number];

export const MAX_SIDE = 64;
export const MIN_COLORS = 3;
export const MAX_WEIGHT = 100;
export const MAX_MOVES = 999;
export const MAX_AMOUNT = 99_999_999;
export const MAX_GOALS = 16;

/** Goals that are met when none of the thing is left on the board. */
export const boardGoalTypes = ['jelly', 'crates', 'spreaders', 'ingredients'] as const;
export type BoardGoalType = (typeof boardGoalTypes)[number];

const color = z.enum(colorNames);
const amount = z.int().min(1).max(MAX_AMOUNT);
const threshold = z.int().min(0).max(MAX_AMOUNT);

const goalSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('score'), amount }),
  z.strictObject({ type: z.literal('collect'), color, amount }),
  z.strictObject({ type: z.enum(boardGoalTypes) }),
]);

export const settingsSchema = z.strictObject({
  ...boardSettings,
  /** Whether blank cells stop falling gems. */
  solidBlanks: z.boolean(),
  /** How often each colour spawns, beside the others. 0 is never. */
  weights: z.record(color, z.int().min(0).max(MAX_WEIGHT)),
  moveLimit: z.int().min(1).max(MAX_MOVES),
  goals: z.array(goalSchema).max(MAX_GOALS),
  /** The scores that earn one, two and three stars. */
  stars: z.tuple([threshold, threshold, threshold]),
});

export type Goal = z.infer<typeof goalSchema>;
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

export function colorNumber(name: ColorName): number {
  return colorNames.indexOf(name) + 1;
}

export function spawningColors({ weights }: Match3Settings): ColorName[] {
  return colorNames.filter((name) => weights[name] > 0);
}

export function hasGoal({ goals }: Match3Settings, type: Goal['type']): boolean {
  return goals.some((goal) => goal.type === type);
}

export function hasBoardGoal(settings: Match3Settings): boolean {
  return boardGoalTypes.some((type) => hasGoal(settings, type));
}
