import { z } from 'zod';
import { colorSchema, costSchema } from '../../schemas.ts';
import { slotFields } from '../sheet.ts';

/** A cell holds one byte, and 0 is empty. */
export const MAX_VALUE = 255;
/** How many cells a pattern may reach from its middle. */
export const MAX_RADIUS = 4;
/** In pixels. */
export const MAX_OFFSET = 512;
export const MAX_SPACING = 1024;
export const MAX_OCTAVES = 8;

const pair = (number: z.ZodNumber) => z.strictObject({ x: number, y: number });
const valueNumber = z.int().min(1).max(MAX_VALUE);
const distance = z.int().min(-MAX_RADIUS).max(MAX_RADIUS);
const offset = pair(z.int().min(-MAX_OFFSET).max(MAX_OFFSET));

const valueSchema = z.strictObject({
  /** What its cells hold, and what games read. */
  value: valueNumber,
  name: z.string(),
  color: colorSchema,
  /** A pattern can ask for any value with this tag. */
  tag: z.string().optional(),
  /** The cost of walking on it. Null is impassable. Without it, the layers below decide. */
  cost: costSchema.nullable().optional(),
});

/** With neither `value` nor `tag`, it asks for any value. */
const conditionSchema = z.strictObject({
  x: distance,
  y: distance,
  value: valueNumber.optional(),
  tag: z.string().optional(),
  not: z.boolean().optional(),
});

const choiceSchema = z.strictObject({
  /** Several make a stamp, and lie as they do on the sheet. */
  tiles: z.array(z.strictObject(slotFields)).min(1),
  /** It hides all that later rules would put on its cell, so they are not tried. */
  opaque: z.boolean().optional(),
});

export const ruleSchema = z.strictObject({
  uid: z.string().min(1),
  off: z.boolean().optional(),
  /** All must hold. */
  pattern: z.array(conditionSchema),
  /** One is taken at random. */
  choices: z.array(choiceSchema),
  /** Makes its random choices differ from those of other rules. */
  seed: z.int(),
  /** Later rules may put tiles under its own. Otherwise a match ends the search for that cell. */
  continues: z.boolean().optional(),
  /** It is also tried in mirror image, and then places mirrored tiles. */
  flipX: z.boolean().optional(),
  flipY: z.boolean().optional(),
  /** What lies beyond the map: a value, 0 for empty, or the nearest cell's. Without it, a pattern that looks there fails. */
  outside: z.union([z.int().min(0).max(MAX_VALUE), z.literal('nearest')]).optional(),
  chance: z.number().min(0).max(1).optional(),
  /** It applies only in patches, which cover about half of the map. A larger `scale` makes them smaller. */
  noise: z
    .strictObject({ seed: z.int(), scale: z.number().min(0), octaves: z.int().min(1).max(MAX_OCTAVES) })
    .optional(),
  /** It applies only in every nth column and row, counted from `start`. */
  every: pair(z.int().min(1).max(MAX_SPACING)).optional(),
  start: pair(z.int()).optional(),
  /** Every second one of those rows or columns is shifted by a cell. */
  checker: z.enum(['rows', 'columns']).optional(),
  /** Only for a rule with stamps: the part of a stamp that lies on the cell, from 0 at its top left to 1. */
  pivot: pair(z.number().min(0).max(1)).optional(),
  /** In the sheet's pixels. */
  offset: offset.optional(),
  /** A further offset, chosen at random between these two. */
  jitter: z.strictObject({ min: offset, max: offset }).optional(),
  opacity: z.number().min(0).max(1).optional(),
});

const groupSchema = z.strictObject({
  uid: z.string().min(1),
  name: z.string(),
  off: z.boolean().optional(),
  /** It applies only on the layers that ask for it. */
  optional: z.boolean().optional(),
  rules: z.array(ruleSchema),
});

export const ruleSetSchema = z.strictObject({
  /** The sheet of new layers. A layer may draw the same slots of another. */
  tileset: z.string(),
  values: z.array(valueSchema),
  /** The first rule is tried first, and its tiles are in front. */
  groups: z.array(groupSchema),
});

export type RuleValue = z.infer<typeof valueSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type RuleGroup = z.infer<typeof groupSchema>;
export type RuleSetData = z.infer<typeof ruleSetSchema>;

/** In order. `chosen` has the uids of the optional groups that apply. */
export function activeRules({ groups }: RuleSetData, chosen: readonly string[] = []): Rule[] {
  return groups
    .filter(({ uid, off, optional }) => !off && (!optional || chosen.includes(uid)))
    .flatMap(({ rules }) => rules.filter(({ off, choices }) => !off && choices.length > 0));
}

export function radiusOf({ pattern }: Pick<Rule, 'pattern'>): number {
  return pattern.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
}
