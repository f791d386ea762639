import { cellAt, createGrid, gridToRows, pointAt, type Grid, type Rect, type Size } from '../../grid/grid.ts';
import { floodFill } from '../../grid/flood.ts';
import { boundsOf, forEachCell, intersect } from '../../grid/rect.ts';
import { Random } from '../../random.ts';
import { sumOf } from '../../sum.ts';

const BITES = 24;
/** Narrower strips leave no room for a line of three. */
const NARROWEST = 3;

/** A connected board without narrow strips that mirrors left to right, made by taking bites out of a full one. */
export function symmetricShape({ width, height }: Size, seed: number): Grid {
  const random = Random.seeded(seed);
  const mirrorsDown = random.below(2) === 0;
  const leastLand = width * height * (0.62 + random.fraction() * 0.2);
  let shape = createGrid(width, height, 1);
  for (let attempt = 0; attempt < BITES; attempt++) {
    const bitten = { ...shape, cells: shape.cells.slice() };
    forEachCell(intersect(randomBite(shape, random), boundsOf(shape)), (x, y) => {
      for (const row of mirrorsDown ? [y, height - 1 - y] : [y]) {
        bitten.cells[row * width + x] = bitten.cells[row * width + width - 1 - x] = 0;
      }
    });
    const land = sumOf(bitten.cells, (cell) => cell);
    const isSound = land >= leastLand && reachesEverySide(bitten);
    if (isSound && connectedLand(bitten) === land && roomyLand(bitten) === land) shape = bitten;
  }
  return shape;
}

/** Most bites touch the rim; a few make holes. */
function randomBite({ width, height }: Size, random: Random): Rect {
  const along = (side: number): number => (random.below(2) ? 0 : random.below(side));
  const extent = (side: number): number => 1 + random.below(Math.ceil(side / 4));
  const bite = { x: along(Math.ceil(width / 2)), y: along(height), width: extent(width), height: extent(height) };
  return random.below(2) ? bite : { ...bite, y: height - bite.y - bite.height };
}

/** The right side mirrors the left. */
function reachesEverySide(shape: Grid): boolean {
  const rows = gridToRows(shape);
  return [rows[0], rows[rows.length - 1], rows.map(([first]) => first)].every((side) => side.includes(1));
}

/** How many cells lie in a square of land of the narrowest side. */
function roomyLand(shape: Grid): number {
  const side = { width: Math.min(NARROWEST, shape.width), height: Math.min(NARROWEST, shape.height) };
  const roomy = new Set<number>();
  forEachCell(boundsOf(shape), (left, top) => {
    const square: number[] = [];
    forEachCell({ x: left, y: top, ...side }, (x, y) => cellAt(shape, x, y) && square.push(y * shape.width + x));
    if (square.length === side.width * side.height) for (const cell of square) roomy.add(cell);
  });
  return roomy.size;
}

function connectedLand(shape: Grid): number {
  const start = pointAt(shape, shape.cells.indexOf(1));
  const spans = floodFill(shape, start, (x, y) => shape.cells[y * shape.width + x]);
  return sumOf(spans, (span) => span.width);
}
