import { hash } from '../../../shared/random.ts';
import { outlined } from '../classic/plants.ts';
import { scaled } from '../classic/details.ts';
import { box, path, times } from '../svg.ts';

export const INK = '#43281a';
export const TIMBER = '#7a4a26';
export const WOOD = '#b9793c';
export const LIGHT_WOOD = '#d8a564';
export const STONE_INK = '#4f5166';
export const GOLD = '#ffd668';

/** It stands on 0, 0. */
export function flame(size: number): string {
  const shape = 'M0 0C-24 0-22-24-12-34Q-10-26-6-26Q-8-44 4-56Q4-40 14-32C24-20 20 0 0 0Z';
  return scaled(size, path(shape, '#f5772a', outlined('#b8361c', 2)), scaled(0.58, path(shape, '#ffdf5e')));
}

/** Courses of stones, 64 wide, that repeat without a seam. The caller clips what juts out at the sides. */
export function courses(
  width: number,
  rows: number,
  height: number,
  colors: readonly string[],
  mortar: string,
): string {
  const stones = times(rows, (row) =>
    times(width / 64 + 1, (column) => {
      const x = column * 64 - (row % 2) * 32;
      const color = colors[hash(7, column % (width / 64), row) % colors.length];
      const shape = { rx: 5 };
      return (
        box(x + 1.5, row * height + 1.5, 61, height - 3, color, shape) +
        box(x + 5, row * height + 3, 54, 3, '#ffffff', { rx: 1.5, opacity: 0.22 })
      );
    }).join(''),
  );
  return box(0, 0, width, rows * height, mortar) + stones.join('');
}
