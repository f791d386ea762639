import { floodFill } from '../../../grid/flood.ts';
import { cellAt, createGrid, isInside, pointAt, type Grid, type ReadonlyGrid } from '../../../grid/grid.ts';
import { sumOf } from '../../../sum.ts';
import { countOf, type Sketch } from './sketch.ts';

/** How a level's walls lie. */
export interface WallLayout {
  /** 1 on the cells within the border, or on all land if there is none. */
  room: Grid;
  /** Walls shut the other pieces in. */
  hasBorder: boolean;
  /** The walls that are no part of the border. */
  inner: number[];
}

export function wallingOf(sketch: Sketch, wall: string | undefined): WallLayout {
  const { cells } = sketch;
  const isWall = (cell: number): boolean => wall !== undefined && (cells[cell]?.includes(wall) ?? false);
  const outside = reachedFromEdge(sketch, (cell) => !isWall(cell));
  const hasInside = cells.some((_, cell) => !isWall(cell) && !outside.cells[cell]);
  const hasBorder = hasInside && cells.every((stack, cell) => !outside.cells[cell] || !stack?.length);
  const border = reachedFromEdge(sketch, (cell) => hasBorder && (isWall(cell) || outside.cells[cell] === 1));
  const room = { ...border, cells: border.cells.map((isBorder, cell) => Number(!isBorder && cells[cell] !== null)) };
  return { room, hasBorder, inner: [...cells.keys()].filter((cell) => isWall(cell) && room.cells[cell]) };
}

function reachedFromEdge({ width, height }: Sketch, isOpen: (cell: number) => boolean): Grid {
  const reached = createGrid(width, height);
  const read = (x: number, y: number): number =>
    Number(!isInside(reached, x - 1, y - 1) || isOpen((y - 1) * width + x - 1));
  for (const span of floodFill({ width: width + 2, height: height + 2 }, { x: 0, y: 0 }, read)) {
    for (let x = span.x; x < span.x + span.width; x++)
      if (isInside(reached, x - 1, span.y - 1)) reached.cells[(span.y - 1) * width + x - 1] = 1;
  }
  return reached;
}

/** The commonest first. */
export function byFrequency(models: readonly Sketch[], pieces: readonly string[]): string[] {
  return pieces.toSorted((a, b) => sumOf(models, (model) => countOf(model, b) - countOf(model, a)));
}

/** The piece that most models have a border of. */
export function borderPiece(models: readonly Sketch[], pieces: readonly string[]): string | undefined {
  return byFrequency(models, pieces)
    .slice(0, 3)
    .find((piece) => 2 * models.filter((model) => wallingOf(model, piece).hasBorder).length > models.length);
}

/** The cells of the largest group of inner walls. */
export function largestGroup({ room, inner }: WallLayout): number {
  const read = (x: number, y: number): number => Number(inner.includes(y * room.width + x));
  return Math.max(0, ...inner.map((cell) => sumOf(floodFill(room, pointAt(room, cell), read), ({ width }) => width)));
}

/** The room, and the border's cells beside it that can be opened without a leak. */
export function withInnerBorder(sketch: Sketch, wall: string | undefined): ReadonlyGrid {
  const { room, hasBorder } = wallingOf(sketch, wall);
  if (!hasBorder || wall === undefined) return room;
  const isSealed = (x: number, y: number): boolean =>
    isInside(room, x, y) && (cellAt(room, x, y) === 1 || (sketch.cells[y * room.width + x]?.includes(wall) ?? false));
  const cells = room.cells.map((isRoom, cell) => {
    const { x, y } = pointAt(room, cell);
    return isRoom || Number([-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => isSealed(x + dx, y + dy))));
  });
  return { ...room, cells };
}
