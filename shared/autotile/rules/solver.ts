import { clamp } from '../../clamp.ts';
import type { Point, Rect, Size } from '../../grid/grid.ts';
import { FLIP_X, FLIP_Y, type Orientation } from '../../grid/orientation.ts';
import { boundsOfPoints, contains } from '../../grid/rect.ts';
import { tileRef, type TileRef } from '../tile-ref.ts';
import { isInPatch, randomAt } from './random.ts';
import { MAX_VALUE, radiusOf, type Choice, type Condition, type Rule, type RuleValue } from './model.ts';

/** The painted values. `valueAt` is asked only inside `bounds`. */
export interface ValueGrid {
  bounds: Rect;
  valueAt(x: number, y: number): number;
}

/** A tile that a rule places. Its x and y are in pixels from the cell that matched. */
export interface RuleTile extends Point {
  tile: TileRef;
  opacity: number;
  /** Its rule's place in the list. Lower ranks are in front. */
  rank: number;
}

/** One condition, with 1 for each value that meets it. */
interface Test extends Point {
  accepts: Uint8Array;
}

/** A rule as it is written, or one of its mirror images. */
interface MirroredRule {
  /** 1 for mirrored across, plus 2 for mirrored down. */
  index: number;
  sign: Point;
  tests: Test[];
  /** The tiles of each of the rule's choices. */
  tiles: RuleTile[][];
}

interface Prepared {
  rule: Rule;
  images: MirroredRule[];
  /** Whether an opaque choice really hides its cell. */
  canHide: boolean;
}

const NO_TILES: readonly RuleTile[] = [];
const ORIGIN: Point = { x: 0, y: 0 };
const EVERY_CELL: Point = { x: 1, y: 1 };

/** Chooses tiles for one cell at a time. A cell's tiles depend only on the seed, its place and the values near it. */
export class RuleSolver {
  /** How many cells away a pattern looks. */
  readonly radius: number;
  /** A rectangle that contains the x and y of every tile. */
  readonly spread: Rect;
  private readonly prepared: Prepared[];
  /** By a cell's own value: the rules that it does not exclude. */
  private readonly candidates: (Prepared[] | undefined)[] = [];

  /** `step` is the distance in pixels between the tiles of a stamp. */
  constructor(
    readonly rules: readonly Rule[],
    values: readonly RuleValue[],
    step: Size,
  ) {
    this.prepared = rules.map((rule, rank) => prepare(rule, rank, values, step));
    this.radius = rules.reduce((most, rule) => Math.max(most, radiusOf(rule)), 0);
    this.spread = boundsOfPoints([ORIGIN, ...this.prepared.flatMap(farthestPlaces)]);
  }

  /** In the order of their rules. */
  solve(grid: ValueGrid, seed: number, x: number, y: number): readonly RuleTile[] {
    let placed = NO_TILES;
    for (const { rule, images, canHide } of this.candidatesFor(grid.valueAt(x, y))) {
      if (!isOnSpacing(rule, x, y)) continue;
      let isHidden = false;
      for (const image of images) {
        if (!matches(image.tests, rule, grid, x, y)) continue;
        if (!isLucky(rule, seed, x, y)) break;
        const choice = randomAt(seed + rule.seed + image.index, x, y, image.tiles.length);
        const tiles = jittered(image.tiles[choice], rule, image, seed, x, y);
        placed = placed.length === 0 ? tiles : placed.concat(tiles);
        if (!rule.continues) return placed;
        isHidden ||= canHide && rule.choices[choice].opaque === true;
      }
      if (isHidden) break;
    }
    return placed;
  }

  private candidatesFor(value: number): Prepared[] {
    return (this.candidates[value] ??= this.prepared.filter(({ images: [{ tests }] }) =>
      tests.every(({ x, y, accepts }) => x !== 0 || y !== 0 || accepts[value]),
    ));
  }
}

function prepare(rule: Rule, rank: number, values: readonly RuleValue[], step: Size): Prepared {
  const { offset = ORIGIN, opacity = 1 } = rule;
  const tests = rule.pattern.map((condition) => ({ ...condition, accepts: acceptedBy(condition, values) }));
  const mirrored = (index: number): MirroredRule => {
    const sign = { x: index & 1 ? -1 : 1, y: index & 2 ? -1 : 1 };
    const orientation: Orientation = (index & 1 ? FLIP_X : 0) | (index & 2 ? FLIP_Y : 0);
    const tilesOf = (choice: Choice): RuleTile[] =>
      laidOut(choice, rule.pivot ?? ORIGIN, step).map(({ column, row, x, y }) => ({
        tile: tileRef(column, row, orientation),
        x: sign.x * (x + offset.x) + 0,
        y: sign.y * (y + offset.y) + 0,
        opacity,
        rank,
      }));
    return {
      index,
      sign,
      tests: tests.map(({ x, y, accepts }) => ({ x: sign.x * x + 0, y: sign.y * y + 0, accepts })),
      tiles: rule.choices.map(tilesOf),
    };
  };
  const images = [0, 1, 2, 3].filter((index) => (rule.flipX || !(index & 1)) && (rule.flipY || !(index & 2)));
  return { rule, images: images.map(mirrored), canHide: opacity === 1 && !offset.x && !offset.y && !rule.jitter };
}

function acceptedBy({ value, tag, not = false }: Condition, values: readonly RuleValue[]): Uint8Array {
  const tagged = new Set(values.filter((each) => (each.tag ?? '') === tag).map((each) => each.value));
  const isMeant = (other: number): boolean =>
    value !== undefined ? other === value : tag !== undefined ? tagged.has(other) : other !== 0;
  return new Uint8Array(MAX_VALUE + 1).map((_, other) => Number(isMeant(other) !== not));
}

function laidOut({ tiles }: Choice, pivot: Point, step: Size): (Point & Choice['tiles'][number])[] {
  const box = boundsOfPoints(tiles.map(({ column, row }) => ({ x: column, y: row })));
  return tiles.map(({ column, row }) => ({
    column,
    row,
    x: Math.trunc((column - box.x - pivot.x * box.width) * step.width),
    y: Math.trunc((row - box.y - pivot.y * box.height) * step.height),
  }));
}

function farthestPlaces({ rule: { jitter }, images }: Prepared): Point[] {
  const ends = jitter ? [jitter.min, jitter.max] : [ORIGIN];
  return images.flatMap(({ sign, tiles }) =>
    tiles.flat().flatMap(({ x, y }) => ends.map((end) => ({ x: x + sign.x * end.x, y: y + sign.y * end.y }))),
  );
}

function isOnSpacing({ every = EVERY_CELL, start = ORIGIN, checker }: Rule, x: number, y: number): boolean {
  if (every === EVERY_CELL) return true;
  const column = x - start.x + (checker === 'rows' ? Math.floor(y / every.y) & 1 : 0);
  const row = y - start.y + (checker === 'columns' ? Math.floor(x / every.x) & 1 : 0);
  return column % every.x === 0 && row % every.y === 0;
}

function isLucky({ chance = 1, noise, seed: own }: Rule, seed: number, x: number, y: number): boolean {
  if (chance < 1 && randomAt(seed + own, x, y, 100) >= chance * 100) return false;
  return !noise || isInPatch(noise, seed, x, y);
}

function matches(tests: readonly Test[], { outside }: Rule, grid: ValueGrid, x: number, y: number): boolean {
  for (const test of tests) {
    const column = x + test.x;
    const row = y + test.y;
    const value = contains(grid.bounds, column, row)
      ? grid.valueAt(column, row)
      : outside === 'nearest'
        ? nearestValue(grid, column, row)
        : outside;
    if (value === undefined || !test.accepts[value]) return false;
  }
  return true;
}

function nearestValue(grid: ValueGrid, column: number, row: number): number {
  const { x, y, width, height } = grid.bounds;
  return grid.valueAt(clamp(column, x, x + width - 1), clamp(row, y, y + height - 1));
}

function jittered(
  tiles: RuleTile[],
  rule: Rule,
  { index, sign }: MirroredRule,
  seed: number,
  x: number,
  y: number,
): RuleTile[] {
  if (!rule.jitter) return tiles;
  const { min, max } = rule.jitter;
  const along = (axis: keyof Point, salt: number): number => {
    const distance = randomAt(seed + rule.seed + salt, x, y, Math.abs(max[axis] - min[axis]) + 1);
    return sign[axis] * (Math.min(min[axis], max[axis]) + distance);
  };
  const [across, down] = [along('x', index), along('y', 1)];
  return tiles.map((tile) => ({ ...tile, x: tile.x + across, y: tile.y + down }));
}
