import { z } from 'zod';
import type { Tile } from '../draw/scene.ts';
import { validate } from '../json.ts';
import { msg, type Localizable } from '../messages.ts';
import type { Random } from '../random.ts';
import { refusedWith } from '../schema-problems.ts';
import type { Range } from './targeting.ts';

// A recipe says what a generator may make. Its fields describe it once, for the form, the file and the defaults.

export type { Range };

export interface PieceUse {
  id: string;
  /** The level of the series that it first appears in, from 1. Without it, players already know the piece. */
  introduce?: number;
}

export interface RecipeOption<Id extends string = string> {
  id: Id;
  label: Localizable;
  icon?: Tile;
  /** What a recipe file calls it, where the id is a uid that nobody would type. */
  alias?: string;
}

interface Field<Type extends string, Value> {
  type: Type;
  label: Localizable;
  hint?: Localizable;
  initial: Value;
}

/** Whole numbers only, so a share is in percent. */
interface Bounds {
  min: number;
  max: number;
}

type NumberField = Field<'number', number> & Bounds;
type RangeField = Field<'range', Range> & Bounds;
type ToggleField = Field<'toggle', boolean>;
type ChoiceField<Id extends string> = Field<'choice', Id> & { options: readonly RecipeOption<Id>[] };
/** At least one is chosen. */
type ChoicesField<Id extends string> = Field<'choices', readonly Id[]> & { options: readonly RecipeOption<Id>[] };
type PiecesField = Field<'pieces', readonly PieceUse[]> & { options: readonly RecipeOption[] };

export type RecipeField =
  NumberField | RangeField | ToggleField | ChoiceField<string> | ChoicesField<string> | PiecesField;
export type RecipeValues = Readonly<Record<string, RecipeField['initial']>>;

type FieldFor<Value> = [Value] extends [boolean]
  ? ToggleField
  : [Value] extends [number]
    ? NumberField
    : [Value] extends [string]
      ? ChoiceField<Value>
      : [Value] extends [Range]
        ? RangeField
        : [Value] extends [readonly (infer Id extends string)[]]
          ? ChoicesField<Id>
          : PiecesField;

/** One field for each member of a recipe, in the order of the form. */
export type RecipeFields<Recipe = RecipeValues> = string extends keyof Recipe
  ? Readonly<Record<string, RecipeField>>
  : { readonly [Name in keyof Recipe]: FieldFor<Recipe[Name]> };

/** Fills in what is left out, and refuses what the fields do not allow. */
export function readRecipe(fields: RecipeFields, given: unknown): RecipeValues {
  const shape = Object.entries(fields).map(([name, field]) => [name, schemaOf(field).prefault(field.initial)] as const);
  return validate(z.strictObject(Object.fromEntries(shape)), given) as RecipeValues;
}

/**
 * For values that come from levels or from a saved recipe. Values that the fields do not allow are clamped or left out.
 */
export function nearestRecipe(fields: RecipeFields, given: Readonly<Record<string, unknown>>): RecipeValues {
  const values = Object.entries(fields).map(([name, field]) => {
    if (given[name] === undefined) return [name, field.initial] as const;
    const value = schemaOf(field).safeParse(nearestValue(field, given[name]));
    return [name, value.success ? value.data : field.initial] as const;
  });
  return Object.fromEntries(values) as RecipeValues;
}

function nearestValue(field: RecipeField, value: unknown): unknown {
  if ('min' in field) {
    const clamp = (each: unknown): unknown =>
      typeof each === 'number' ? Math.max(field.min, Math.min(field.max, Math.round(each))) : each;
    return Array.isArray(value) ? value.map(clamp) : clamp(value);
  }
  if (!('options' in field) || !Array.isArray(value)) return value;
  const known = new Set<unknown>(field.options.map(({ id }) => id));
  return value.filter((each: string | PieceUse | null) => known.has(typeof each === 'string' ? each : each?.id));
}

function schemaOf(field: RecipeField): z.ZodType {
  if (field.type === 'toggle') return z.boolean();
  if ('min' in field) {
    const number = z.int().min(field.min).max(field.max);
    return field.type === 'number' ? number : rangeSchema(number);
  }
  const id = z.enum(field.options.map((option) => option.id));
  if (field.type === 'choice') return id;
  if (field.type === 'choices') return z.array(id).min(1);
  const use = z.strictObject({ id, introduce: z.int().min(1).optional() });
  const repeated = refusedWith(msg('a piece is listed twice'));
  return z
    .array(z.preprocess((value) => (typeof value === 'string' ? { id: value } : value), use))
    .refine((uses) => new Set(uses.map((each) => each.id)).size === uses.length, repeated);
}

/** One number stands for a range of one value. */
export function rangeSchema(number: z.ZodType<number>): z.ZodType<Range> {
  const backwards = refusedWith(msg('the first number must not be larger than the second'));
  const range = z.tuple([number, number]).refine(([least, most]) => least <= most, backwards);
  return z.preprocess((value) => (typeof value === 'number' ? [value, value] : value), range);
}

export function pickIn([least, most]: Range, random: Random): number {
  return least + random.below(most - least + 1);
}

/** The range of at least one number. */
export function rangeOf(values: readonly number[]): Range {
  return [Math.min(...values), Math.max(...values)];
}
