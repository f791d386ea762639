import type { Grid, Rect, Size } from './grid.ts';

/**
 * One of the eight flips and rotations of a rectangle, as bits. The diagonal flip, which swaps x and y, is applied
 * first.
 */
export type Orientation = number;

export const FLIP_X = 4;
export const FLIP_Y = 2;
export const FLIP_DIAGONAL = 1;
export const ROTATE_CLOCKWISE = FLIP_DIAGONAL | FLIP_X;

/** The orientation that results from applying `first` and then `second`. */
export function combine(first: Orientation, second: Orientation): Orientation {
  if (!(second & FLIP_DIAGONAL)) return first ^ second;
  const swapped = (first & FLIP_DIAGONAL) | (first & FLIP_X ? FLIP_Y : 0) | (first & FLIP_Y ? FLIP_X : 0);
  return swapped ^ second;
}

export function turnSize({ width, height }: Size, orientation: Orientation): Size {
  return orientation & FLIP_DIAGONAL ? { width: height, height: width } : { width, height };
}

/** Where an area of a grid of this size lies once the grid is turned. */
export function turnRect(area: Rect, grid: Size, orientation: Orientation): Rect {
  const { width, height } = turnSize(area, orientation);
  const turned = turnSize(grid, orientation);
  const [x, y] = orientation & FLIP_DIAGONAL ? [area.y, area.x] : [area.x, area.y];
  return {
    x: orientation & FLIP_X ? turned.width - x - width : x,
    y: orientation & FLIP_Y ? turned.height - y - height : y,
    width,
    height,
  };
}

export function turnGrid<Cells extends Uint8Array | Uint32Array>(
  grid: Grid<ArrayLike<number> & { slice(): Cells }>,
  orientation: Orientation,
): Grid<Cells> {
  const { width, height } = turnSize(grid, orientation);
  const cells = grid.cells.slice();
  for (let y = 0; y < height; y++) {
    const row = orientation & FLIP_Y ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = orientation & FLIP_X ? width - 1 - x : x;
      cells[y * width + x] =
        grid.cells[orientation & FLIP_DIAGONAL ? column * grid.width + row : row * grid.width + column];
    }
  }
  return { width, height, cells };
}
