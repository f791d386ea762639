/**
 * One of the eight ways to lay a rectangle down, as bits. The diagonal flip, which swaps x and y, comes first.
 */
export type Orientation = number;

export const FLIP_X = 4;
export const FLIP_Y = 2;
export const FLIP_DIAGONAL = 1;
export const ROTATE_CLOCKWISE = FLIP_DIAGONAL | FLIP_X;

/** The orientation of something that lies as `first` and is then turned by `second`. */
export function combine(first: Orientation, second: Orientation): Orientation {
  if (!(second & FLIP_DIAGONAL)) return first ^ second;
  const swapped = (first & FLIP_DIAGONAL) | (first & FLIP_X ? FLIP_Y : 0) | (first & FLIP_Y ? FLIP_X : 0);
  return swapped ^ second;
}
