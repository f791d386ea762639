import type { Grid } from './grid.ts';

/** A grid's rows, each made only when it is read. A large map would take gigabytes as lists of numbers. */
export function lazyRows(
  { width, height, cells }: Grid<ArrayLike<number>>,
  valueOf: (cell: number) => number,
): Iterable<number[]> & { toJSON(): number[][] } {
  return {
    *[Symbol.iterator]() {
      for (let y = 0; y < height; y++) {
        const row: number[] = [];
        for (let x = 0; x < width; x++) row.push(valueOf(cells[y * width + x]));
        yield row;
      }
    },
    toJSON() {
      return [...this];
    },
  };
}
