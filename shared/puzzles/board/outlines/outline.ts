import { floodFill } from '../../../grid/flood.ts';
import {
  cellAt,
  createGrid,
  gridFromRows,
  pointAt,
  rowsOf,
  type Grid,
  type Point,
  type ReadonlyGrid,
  type Size,
} from '../../../grid/grid.ts';
import type { Message } from '../../../messages.ts';
import { Random } from '../../../random.ts';
import { sumOf } from '../../../sum.ts';
import type { Brief } from '../../generation.ts';
import { pickIn } from '../../recipe.ts';
import { families, measureFor, positionOf, type Family } from './families.ts';
import type { OutlineRecipe } from './recipe.ts';
import { imagesOf, symmetryOf, type Symmetry } from './symmetry.ts';

export interface Outline {
  /** 1 is land. */
  mask: Grid;
  symmetry: Symmetry;
  /** Such as "Heart". A plain rectangle has none. */
  name?: Message;
}

const TRIES = 12;
/** A place keeps its family for this many attempts, so that a series shows all of them before it repeats one. */
const ATTEMPTS_PER_FAMILY = 6;
const LEAST_SHAPED_SIDE = 4;
const LEAST_LAND = 0.6;
/** The rest of the land may be strips that are one cell wide. */
const LEAST_ROOMY_LAND = 0.88;

/** A board in one piece that reaches all four sides. It is a plain rectangle where the size has no room for a shape. */
export function randomOutline(
  recipe: OutlineRecipe,
  { seed, place, attempt, random }: Pick<Brief, 'seed' | 'place' | 'attempt' | 'random'>,
  size: Size = { width: pickIn(recipe.width, random), height: pickIn(recipe.height, random) },
): Outline {
  const allowed = families.filter(
    ({ symmetry, hasHoles }) => recipe.symmetry.includes(symmetry) && (recipe.outlines === 'holes' || !hasHoles),
  );
  const isPlain = recipe.outlines === 'plain' || Math.min(size.width, size.height) < LEAST_SHAPED_SIDE;
  const turn = Random.seeded(seed).shuffle(isPlain ? [] : allowed);
  const first = place + 7 * Math.floor(attempt / ATTEMPTS_PER_FAMILY);
  for (let skipped = 0; skipped < turn.length; skipped++) {
    const family = turn[(first + skipped) % turn.length];
    const mask = cutOut(family, size, random);
    if (mask) return { mask, symmetry: family.symmetry, name: family.name };
  }
  return { mask: createGrid(size.width, size.height, 1), symmetry: random.pick(recipe.symmetry) };
}

function cutOut(family: Family, size: Size, random: Random): Grid | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const isBlank = family.cut(measureFor(size, random));
    const isFlipped = random.below(2) === 1;
    const mask = gridFromRows(
      rowsOf(size, (x, y) => Number(!isBlank(positionOf(isFlipped ? size.width - 1 - x : x, y, size)))),
    );
    if (mask.cells.includes(0) && isGoodOutline(mask)) return mask;
  }
  return undefined;
}

/**
 * The mask with a few cells of its edge added or taken away, in keeping with its symmetry. It may find no such change.
 */
export function varyOutline(mask: ReadonlyGrid, locked: ReadonlyGrid, random: Random): Grid {
  const symmetry = symmetryOf(mask);
  let varied = { ...mask, cells: mask.cells.slice() };
  let changes = 1 + random.below(2);
  for (const index of random.shuffle([...mask.cells.keys()])) {
    const { x, y } = pointAt(mask, index);
    const value = varied.cells[index];
    const differs = (dx: number, dy: number): boolean => cellAt(varied, x + dx, y + dy) !== value;
    const isCorner = (differs(-1, 0) || differs(1, 0)) && (differs(0, -1) || differs(0, 1));
    const images = imagesOf({ x, y }, mask, symmetry);
    if (!isCorner || value !== mask.cells[index] || images.some(({ x, y }) => cellAt(locked, x, y))) continue;
    const changed = { ...varied, cells: varied.cells.slice() };
    for (const image of images) changed.cells[image.y * mask.width + image.x] = 1 - value;
    if (!isGoodOutline(changed)) continue;
    varied = changed;
    if (--changes === 0) break;
  }
  return varied;
}

/** For a proposal's `look`. Mirror images count as one. */
export function lookOfOutline(mask: ReadonlyGrid): string {
  const rows = rowsOf(mask, (x, y) => cellAt(mask, x, y));
  return [rows, rows.map((row) => row.toReversed())].map((each) => each.map((row) => row.join('')).join('/')).sort()[0];
}

function isGoodOutline(mask: Grid): boolean {
  const land = [...mask.cells.keys()].filter((index) => mask.cells[index]).map((index) => pointAt(mask, index));
  if (land.length < LEAST_LAND * mask.cells.length) return false;
  const at = (x: number, y: number): number => cellAt(mask, x, y);
  const isRoomy = ({ x, y }: Point): boolean =>
    [-1, 1].some((dx) => [-1, 1].some((dy) => at(x + dx, y) && at(x, y + dy) && at(x + dx, y + dy)));
  const isInLineOfThree = ({ x, y }: Point): boolean =>
    [-1, 0, 1].some(
      (shift) =>
        (at(x + shift - 1, y) && at(x + shift, y) && at(x + shift + 1, y)) ||
        (at(x, y + shift - 1) && at(x, y + shift) && at(x, y + shift + 1)),
    );
  return (
    new Set(land.map(({ x }) => x)).size === mask.width &&
    new Set(land.map(({ y }) => y)).size === mask.height &&
    land.every(isInLineOfThree) &&
    land.filter(isRoomy).length >= LEAST_ROOMY_LAND * land.length &&
    sumOf(floodFill(mask, land[0], at), ({ width }) => width) === land.length
  );
}
