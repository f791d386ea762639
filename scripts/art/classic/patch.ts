import type { Random } from '../../../shared/random.ts';
import { at, group, path } from '../svg.ts';
import { regions, scatter, type Field } from './field.ts';

/** One terrain's share of a ground tile. */
export interface Patch {
  /** Pixels inside the terrain; negative on the earth around it. */
  depth: Field;
  seed: number;
  random: Random;
  /** A rare variant may hold something that catches the eye. */
  rare: boolean;
  /** The tile will be laid on a diamond, on which up is toward its top left corner. */
  isometric: boolean;
}

export function fill(d: string, color: string, opacity?: number): string {
  return d && path(d, color, { opacity });
}

/** Keeps a drawing upright on a tile that will be laid on a diamond. */
export function upright({ isometric }: Patch, drawing: string): string {
  return isometric ? group({ transform: 'matrix(.55 -.55 1.1 1.1 0 0)' }, drawing) : drawing;
}

export function sprinkle(patch: Patch, amount: number, radius: number, where: Field, draw: () => string): string {
  const points = scatter(
    patch.random,
    amount,
    patch.isometric ? radius * 1.3 : radius,
    ({ x, y }) => where(x, y) > radius,
  );
  return points.map(({ x, y }) => at(x, y, upright(patch, draw()))).join('');
}

/** Faint light and dark blotches, wherever `where` is positive. */
export function mottle(noise: Field, where: Field, light: string, dark: string): string {
  const blotches = (sign: number): string => regions((x, y) => Math.min(sign * noise(x, y) - 0.3, where(x, y) / 30))(0);
  return fill(blotches(1), light) + fill(blotches(-1), dark);
}
