import { cellAt, pointAt, type Point, type ReadonlyGrid, type Size } from '../../../grid/grid.ts';

/** `both` mirrors left to right and top to bottom, `mirror` only left to right, and `turn` is a half turn. */
export const symmetries = ['both', 'mirror', 'turn', 'none'] as const;
export type Symmetry = (typeof symmetries)[number];

/** The cell and the others that the symmetry makes equal to it, each once. */
export function imagesOf({ x, y }: Point, { width, height }: Size, symmetry: Symmetry): Point[] {
  const [farX, farY] = [width - 1 - x, height - 1 - y];
  const images = [
    { x, y },
    ...(symmetry === 'both' || symmetry === 'mirror' ? [{ x: farX, y }] : []),
    ...(symmetry === 'both' || symmetry === 'turn' ? [{ x: farX, y: farY }] : []),
    ...(symmetry === 'both' ? [{ x, y: farY }] : []),
  ];
  return images.filter((image, index) => images.findIndex(({ x, y }) => x === image.x && y === image.y) === index);
}

/** The fullest symmetry that the grid has. */
export function symmetryOf(grid: ReadonlyGrid): Symmetry {
  const holds = (symmetry: Symmetry): boolean =>
    grid.cells.every((value, index) =>
      imagesOf(pointAt(grid, index), grid, symmetry).every(({ x, y }) => cellAt(grid, x, y) === value),
    );
  return symmetries.find(holds) ?? 'none';
}
