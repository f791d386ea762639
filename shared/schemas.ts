import { z } from 'zod';
import { limits } from './limits.ts';

export const colorSchema = z.string().regex(/^#[0-9a-f]{6}$/);

/** A length or a position within an image. */
export const pixelsSchema = z.int().min(0).max(limits.imageSide);

/** `#rrggbb` or `#rrggbbaa`. */
export const colorWithAlphaSchema = z.string().regex(/^#[0-9a-f]{6}([0-9a-f]{2})?$/);

export const pointSchema = z.strictObject({ x: z.number(), y: z.number() });

export const MIN_COST = 0.1;
export const MAX_COST = 500;

/** What it costs a unit to enter a cell. */
export const costSchema = z.number().min(MIN_COST).max(MAX_COST);
