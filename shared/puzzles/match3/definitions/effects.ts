import { z } from 'zod';
import type { ReferenceMap } from '../../../pack/kind.ts';
import { mapPieceId, pieceIdSchema } from './ids.ts';

export const MAX_DRAWN_SIDE = 7;
export const MAX_EFFECTS = 8;
export const MAX_CONVERSIONS = 8;
export const MAX_COUNT = 99;
export const MAX_POINTS = 100_000;

/** A small picture: `#` is a cell and `.` is none. */
export const drawnCellsSchema = z
  .array(
    z
      .string()
      .regex(/^[.#]*$/)
      .max(MAX_DRAWN_SIDE),
  )
  .max(MAX_DRAWN_SIDE);

/** `bomb` is 3×3 and `big-bomb` 5×5. `wide` is three cells thick. `color` is every gem of one colour. */
export const blastShapes = [
  'cell',
  'plus',
  'bomb',
  'big-bomb',
  'row',
  'column',
  'cross',
  'wide-row',
  'wide-column',
  'wide-cross',
  'diagonals',
  'color',
  'board',
  'drawn',
] as const;
export type BlastShape = (typeof blastShapes)[number];

const area = {
  shape: z.enum(blastShapes),
  /** For the shape `drawn`. The middle of the picture lies on the piece. */
  cells: drawnCellsSchema.optional(),
};
const count = z.int().min(1).max(MAX_COUNT);

/** An effect's colour is that of the piece, or of its partner in a pair, or else the commonest on the board. */
export const effectSchema = z.discriminatedUnion('type', [
  /** Turns into another piece, which keeps the colour. With null, it leaves the board. */
  z.strictObject({ type: z.literal('become'), piece: pieceIdSchema.nullable() }),
  z.strictObject({ type: z.literal('blast'), ...area }),
  /** Sends `count` blasts to other cells. They go to a goal, or else to an obstacle, or else to any gem. */
  z.strictObject({ type: z.literal('fly'), to: z.enum(['goal', 'obstacle', 'gem']), count, ...area }),
  /** Counts as collected, for the goals. */
  z.strictObject({ type: z.literal('give'), piece: pieceIdSchema, count }),
  /** Copies itself onto one neighbouring cell. */
  z.strictObject({ type: z.literal('spread') }),
  /** Puts new pieces on plain gems. */
  z.strictObject({ type: z.literal('spawn'), piece: pieceIdSchema, count, where: z.enum(['beside', 'anywhere']) }),
  /** The plain gems of the colour become these pieces in turn. With none listed, they become the partner. */
  z.strictObject({ type: z.literal('convert'), pieces: z.array(pieceIdSchema).max(MAX_CONVERSIONS) }),
  /** Gains a hit, up to those of its definition. */
  z.strictObject({ type: z.literal('heal') }),
  /** Takes the next of the level's colours. */
  z.strictObject({ type: z.literal('recolor') }),
  z.strictObject({ type: z.literal('moves'), amount: z.int().min(-MAX_COUNT).max(MAX_COUNT) }),
  z.strictObject({ type: z.literal('points'), amount: z.int().min(0).max(MAX_POINTS) }),
  z.strictObject({ type: z.literal('lose') }),
]);

export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Type> = Extract<Effect, { type: Type }>;
export type Area = Pick<EffectOf<'blast'>, 'shape' | 'cells'>;

export const effectsSchema = z.array(effectSchema).max(MAX_EFFECTS);

/**
 * `hit` includes the last hit. `moves` is every `every` moves. `unhit` is after a move that hit none of its kind.
 * A piece with an `exit` trigger is collected at the first exit that it reaches, even if the trigger has no effects.
 */
export const triggerTimes = ['hit', 'destroyed', 'moves', 'countdown', 'unhit', 'exit'] as const;
export type TriggerTime = (typeof triggerTimes)[number];

export const triggerSchema = z.strictObject({
  when: z.enum(triggerTimes),
  /** For `moves` and `unhit`: only on every nth move of the game. */
  every: count.default(1),
  /** For `moves` and `unhit`: whether each piece of the kind acts, or one of them. */
  who: z.enum(['each', 'one']).default('each'),
  effects: effectsSchema,
});

export type Trigger = z.infer<typeof triggerSchema>;

export function mapEffect(effect: Effect, map: ReferenceMap): Effect {
  if ('pieces' in effect) return { ...effect, pieces: effect.pieces.map((id) => mapPieceId(id, map)) };
  return 'piece' in effect && effect.piece !== null ? { ...effect, piece: mapPieceId(effect.piece, map) } : effect;
}

export function piecesNamedBy(effect: Effect): string[] {
  if ('pieces' in effect) return effect.pieces;
  return 'piece' in effect && effect.piece !== null ? [effect.piece] : [];
}
