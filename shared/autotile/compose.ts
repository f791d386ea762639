import type { Part } from '../draw/scene.ts';
import type { Point, Rect } from '../grid/grid.ts';
import { isEmpty } from '../grid/rect.ts';
import { sumOf } from '../sum.ts';
import { CORNERS, unpackCorners, type Pattern } from './patterns.ts';
import { quarterOf, slotRect } from './sheet-tiles.ts';
import type { CornerSet, NeighbourSet, Sheet } from './sheet.ts';

/** A tile whose parts are used to build the patterns that have no tile. */
export interface Donor extends Point {
  pattern: Pattern;
}

/** The bits of a pattern that belong to one quarter of a tile. */
interface QuarterBits {
  corner: number;
  /** The bits of its top or bottom side, and of its left or right side. */
  horizontal: number;
  vertical: number;
}

const CORNER_BITS: readonly QuarterBits[] = [
  { corner: 0xff, horizontal: 0xff00, vertical: 0xff000000 },
  { corner: 0xff00, horizontal: 0xff, vertical: 0xff0000 },
  { corner: 0xff0000, horizontal: 0xff000000, vertical: 0xff00 },
  { corner: 0xff000000, horizontal: 0xff0000, vertical: 0xff },
];
const NEIGHBOUR_BITS: readonly QuarterBits[] = [
  { corner: 128, horizontal: 1, vertical: 64 },
  { corner: 2, horizontal: 1, vertical: 4 },
  { corner: 8, horizontal: 16, vertical: 4 },
  { corner: 32, horizontal: 16, vertical: 64 },
];

/** A diagonal cut is drawn as a staircase of rectangles, with at most this many steps. */
const MITRE_STEPS = 32;

/**
 * Builds a tile from the quarters of other tiles. If no tile has a quarter, two halves are joined along its diagonal,
 * like the corner of a picture frame. This gives the cells where three terrains meet, and the inner corners that a 3×3
 * block lacks.
 */
export function composeParts(
  sheet: Sheet,
  type: (CornerSet | NeighbourSet)['type'],
  donors: readonly Donor[],
  pattern: Pattern,
): Part[] | undefined {
  const parts: Part[] = [];
  for (const [quarter, { corner, horizontal, vertical }] of (type === 'corner'
    ? CORNER_BITS
    : NEIGHBOUR_BITS
  ).entries()) {
    const unlike = type === 'corner' ? cornerDifference(pattern, quarter) : bitDifference(pattern);
    const donorOf = (wanted: Pattern, bits: number): Donor | undefined =>
      donors
        .filter((donor) => ((donor.pattern ^ wanted) & bits) === 0)
        .sort((a, b) => unlike(a.pattern) - unlike(b.pattern))
        .at(0);
    const all = corner | horizontal | vertical;
    const whole = donorOf(pattern, all);
    if (whole) {
      parts.push(quarterPart(sheet, whole, quarter));
      continue;
    }
    // Each half has to fit only the neighbour on its own side.
    const isInnerCorner = type === 'blob' && (pattern & all) === (horizontal | vertical);
    const [first, second] = [horizontal, vertical].map((side) =>
      type === 'corner' ? donorOf(pattern, corner | side) : isInnerCorner ? donorOf(side, all) : undefined,
    );
    if (!first || !second) return undefined;
    parts.push(...mitredParts(sheet, first, second, quarter));
  }
  return parts;
}

function bitDifference(pattern: Pattern): (other: Pattern) => number {
  return (other) => (other ^ pattern).toString(2).replaceAll('0', '').length;
}

/** A corner counts twice if it changes the shape of the quarter's own terrain. */
function cornerDifference(pattern: Pattern, quarter: number): (other: Pattern) => number {
  const wanted = unpackCorners(pattern);
  const own = wanted[quarter];
  return (other) =>
    sumOf(unpackCorners(other).entries(), ([corner, terrain]) =>
      terrain === wanted[corner] ? 0 : terrain === own || wanted[corner] === own ? 2 : 1,
    );
}

function quarterRect({ tileWidth, tileHeight }: Sheet, quarter: number): Rect {
  return quarterOf({ x: 0, y: 0, width: tileWidth, height: tileHeight }, quarter);
}

/** A rectangle of a tile, in the same place. */
function partOf(sheet: Sheet, tile: Point, target: Rect): Part {
  const { x, y } = slotRect(sheet, tile.x, tile.y);
  return { image: sheet.image, source: { ...target, x: x + target.x, y: y + target.y }, target };
}

export function quarterPart(sheet: Sheet, tile: Point, quarter: number): Part {
  return partOf(sheet, tile, quarterRect(sheet, quarter));
}

/**
 * Two triangles, split along the line from the tile's corner to its middle. `horizontal` gives the half along the top
 * or the bottom.
 */
function mitredParts(sheet: Sheet, horizontal: Point, vertical: Point, quarter: number): Part[] {
  const { x, y, width, height } = quarterRect(sheet, quarter);
  const corner = CORNERS[quarter];
  const fromCorner = (left: number, right: number, top: number, bottom: number): Rect => ({
    x: x + (corner.x ? width - right : left),
    y: y + (corner.y ? height - bottom : top),
    width: right - left,
    height: bottom - top,
  });
  const steps = Math.min(height, MITRE_STEPS);
  return Array.from({ length: steps }, (_, step) => {
    const [top, bottom] = [step, step + 1].map((at) => Math.round((at * height) / steps));
    const cut = Math.round((step * width) / steps);
    return [
      { tile: vertical, target: fromCorner(0, cut, top, bottom) },
      { tile: horizontal, target: fromCorner(cut, width, top, bottom) },
    ];
  })
    .flat()
    .filter(({ target }) => !isEmpty(target))
    .map(({ tile, target }) => partOf(sheet, tile, target));
}
