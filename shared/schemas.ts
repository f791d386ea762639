import { z } from 'zod';
import { limits } from './limits.ts';

export const colorSchema = z.string().regex(/^#[0-9a-f]{6}$/);

/** A length or a position within an image. */
export const pixelsSchema = z.int().min(0).max(limits.imageSide);
