import { z } from 'zod';

/** A colour's number, in planes and on boards, is its place here plus one. */
export const colorNames = ['red', 'yellow', 'green', 'blue', 'purple', 'orange', 'cyan', 'white'] as const;
export type ColorName = (typeof colorNames)[number];

export const colorNameSchema = z.enum(colorNames);

export function colorNumber(name: ColorName): number {
  return colorNames.indexOf(name) + 1;
}
