import { floodFill } from '../../grid/flood.ts';
import { cellAt, createGrid, pointAt, type Grid, type Point, type ReadonlyGrid } from '../../grid/grid.ts';
import type { Random } from '../../random.ts';
import { sumOf } from '../../sum.ts';
import { imagesOf, type Symmetry } from './outlines/symmetry.ts';

/** Rows of each figure, separated by slashes: a pillar, bars, corners, a block, a T and a plus. */
const FIGURES = ['#', '##', '###', '####', '##/#.', '###/#..', '##/##', '###/.#.', '.#./###/.#.'].map((figure) =>
  figure.split('/').flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '#' ? [{ x, y }] : []))),
);
const TRIES = 80;
const MOST_FIGURES = 2;

export interface WallPlan {
  symmetry: Symmetry;
  /** There are at most this many walls, and fewer where no more fit. */
  cells: number;
  /** The most cells of one figure. With 1, there are only pillars. */
  largest?: number;
  /** 1 where no wall may stand. */
  barred?: ReadonlyGrid;
}

/**
 * Walls as a designer would place them: one or two figures, repeated by the symmetry, with a path around each. The rest
 * of the land stays in one piece.
 */
export function wallGroups(
  land: ReadonlyGrid,
  { symmetry, cells, largest = Infinity, barred }: WallPlan,
  random: Random,
): Grid {
  const walls = createGrid(land.width, land.height);
  const allowed = FIGURES.filter(({ length }) => length <= Math.max(1, largest));
  const figures: Point[][] = [];
  const isTouchingWall = ({ x, y }: Point): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => cellAt(walls, x + dx, y + dy)));
  const isInland = ({ x, y }: Point): boolean =>
    [-1, 1].every((step) => cellAt(land, x + step, y) && cellAt(land, x, y + step));
  const isFree = (cell: Point): boolean =>
    cellAt(land, cell.x, cell.y) === 1 && !(barred && cellAt(barred, cell.x, cell.y)) && !isTouchingWall(cell);

  for (let tries = 0, left = cells; tries < TRIES && left > 0; tries++) {
    // The early tries go to the larger figures, as a pillar fits nearly anywhere.
    const choices =
      figures.length < MOST_FIGURES ? allowed.slice(Number(tries < TRIES / 2 && allowed.length > 1)) : figures;
    const figure = random.pick(choices);
    const own = placeFigure(figure, pointAt(land, random.below(land.cells.length)), random);
    const images = own.flatMap((cell) => imagesOf(cell, land, symmetry));
    const indices = new Set(images.map(({ x, y }) => y * land.width + x));
    if (indices.size > left || !images.every(isFree) || !own.every(isInland)) continue;
    const isOpen = (x: number, y: number): number =>
      Number(cellAt(land, x, y) && !cellAt(walls, x, y) && !indices.has(y * land.width + x));
    if (regionCount(land, isOpen) > regionCount(land, (x, y) => cellAt(land, x, y))) continue;
    for (const index of indices) walls.cells[index] = 1;
    left -= indices.size;
    if (!figures.includes(figure)) figures.push(figure);
  }
  return walls;
}

function placeFigure(figure: readonly Point[], origin: Point, random: Random): Point[] {
  const [across, down, isTurned] = [random.pick([-1, 1]), random.pick([-1, 1]), random.below(2) === 1];
  return figure.map(({ x, y }) => ({
    x: origin.x + across * (isTurned ? y : x),
    y: origin.y + down * (isTurned ? x : y),
  }));
}

/** How many separate parts the cells have for which `isOpen` gives 1. */
export function regionCount(grid: ReadonlyGrid, isOpen: (x: number, y: number) => number): number {
  const seen = new Uint8Array(grid.cells.length);
  return sumOf(seen.keys(), (index) => {
    const start = pointAt(grid, index);
    if (seen[index] || !isOpen(start.x, start.y)) return 0;
    for (const { x, y, width } of floodFill(grid, start, isOpen))
      seen.fill(1, y * grid.width + x, y * grid.width + x + width);
    return 1;
  });
}
