import { z } from 'zod';
import { definitionsOf, type PackContext } from '../../pack/context.ts';
import type { DefinitionType } from '../../pack/kind.ts';
import type { Definition } from '../../pack/model.ts';
import { scriptSchema } from '../../sandbox/script.ts';

export const MAX_LAYERS = 8;
export const MAX_PIECES = 200;
export const MAX_SIDE = 128;

const text = z.string().min(1);
const side = z.int().min(1).max(MAX_SIDE);

export const valueSchema = z.union([z.number(), z.boolean(), z.string()]);

export const settingSchema = z.strictObject({
  default: valueSchema,
  label: text.optional(),
  hint: text.optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  step: z.number().positive().optional(),
  choices: z.array(text).min(1).optional(),
});

/** The fields that a script and its outline share. */
export const outlineFields = {
  name: text,
  description: z.string().optional(),
  legend: z.record(z.string(), z.array(text).nullable()).default({}),
  board: z.boolean().optional(),
  ground: text.optional(),
  size: z.strictObject({ width: side, height: side }).optional(),
  /** None for a game without rules. */
  input: z.enum(['arrows', 'tap', 'drag']).optional(),
};

const outlineSchema = z.strictObject({
  ...outlineFields,
  /** By layer, bottom first. */
  pieces: z
    .array(z.strictObject({ name: text, layer: text, label: text.optional(), picture: text.optional() }))
    .max(MAX_PIECES),
  settings: z.array(settingSchema.extend({ name: text })).default([]),
  generates: z.boolean().optional(),
});

const gameSchema = z.strictObject({
  /** What the script declared when it last loaded. Painting and drawing levels need only this. */
  outline: outlineSchema,
  /** Images that the designer chose, by piece. */
  pictures: z.record(z.string(), text).default({}),
  /** None for a kind that was made without code. */
  script: scriptSchema.optional(),
});

export type Outline = z.infer<typeof outlineSchema>;
export type Piece = Outline['pieces'][number];
export type Setting = Outline['settings'][number];
export type GameData = z.infer<typeof gameSchema>;

/** Its name is the one that the editor shows. */
export type GameDefinition = Definition<GameData>;

export const gameType: DefinitionType<GameData> = {
  type: 'game',
  schema: gameSchema,
  withoutLook: (data) => ({ ...data, pictures: {} }),
  references: (data, map) => ({
    ...data,
    pictures: Object.fromEntries(Object.entries(data.pictures).map(([piece, id]) => [piece, map('image', id)])),
  }),
};

export function gamesIn(context: PackContext): GameDefinition[] {
  return definitionsOf(context, gameType);
}

export function findGame(uid: string, context: PackContext): GameDefinition | undefined {
  return gamesIn(context).find((game) => game.uid === uid);
}

export function hasRules({ data }: GameDefinition): boolean {
  return data.script !== undefined && data.outline.input !== undefined;
}

export function findPiece({ pieces }: Outline, name: string): Piece | undefined {
  return pieces.find((piece) => piece.name === name);
}

/** Bottom first. */
export function layersOf({ pieces }: Outline): string[] {
  return [...new Set(pieces.map(({ layer }) => layer))];
}

/** `moveLimit` and `move-limit` are shown as "Move limit". */
export function labelOf({ name, label }: { name: string; label?: string }): string {
  const words = name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/[-_]+/g, ' ');
  return label ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export function isWhole({ default: initial, step = 1 }: Setting): boolean {
  return Number.isInteger(initial) && Number.isInteger(step);
}

/** The values that a setting takes. */
export function schemaOf(setting: Setting): z.ZodType<z.infer<typeof valueSchema>> {
  const { default: initial, min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER, choices } = setting;
  if (typeof initial === 'number') return (isWhole(setting) ? z.int() : z.number()).min(min).max(max);
  if (typeof initial === 'boolean') return z.boolean();
  return choices ? z.enum(choices) : z.string();
}
