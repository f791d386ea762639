import type { Random } from '../../../shared/random.ts';
import { at, path } from '../svg.ts';
import { regions, scatter, type Field } from './field.ts';

/** One terrain's share of a ground tile. */
export interface Patch {
  /** Pixels inside the terrain; negative on the earth around it. */
  depth: Field;
  seed: number;
  random: Random;
  /** A rare variant may hold something that catches the eye. */
  rare: boolean;
}

export function fill(d: string, color: string, opacity?: number): string {
  return d && path(d, color, { opacity });
}

export function sprinkle({ random }: Patch, amount: number, radius: number, where: Field, draw: () => string): string {
  const points = scatter(random, amount, radius, ({ x, y }) => where(x, y) > radius);
  return points.map(({ x, y }) => at(x, y, draw())).join('');
}

/** Faint light and dark blotches, wherever `where` is positive. */
export function mottle(noise: Field, where: Field, light: string, dark: string): string {
  const blotches = (sign: number): string => regions((x, y) => Math.min(sign * noise(x, y) - 0.3, where(x, y) / 30))(0);
  return fill(blotches(1), light) + fill(blotches(-1), dark);
}
