import type { Bitmap } from '../../draw/scene.ts';
import { sumOf } from '../../sum.ts';
import type { Slicing } from '../sheet-tiles.ts';
import { readLines, type Lines } from './lines.ts';

const LEAST_TILE = 6;
const MOST_TILE = 512;
const MOST_GUTTER = 8;
/** A tile is at least this many times as large as its spacing. */
const TILE_TO_SPACING = 4;
/** The share of gutters that a tile may spill into. */
const SPOILED_GUTTERS = 0.15;
/** For tiles that are not square: how many of the best widths and heights are tried together. */
const SIZES_PAIRED = 4;

// A grid's score is the evidence for it in the picture, multiplied by how common its tile size is.
const usualSizes: Partial<Record<number, number>> = {
  32: 1,
  16: 0.99,
  48: 0.95,
  64: 0.94,
  24: 0.93,
  8: 0.85,
  128: 0.9,
};
const MULTIPLE_OF_EIGHT = 0.8;
const EVEN_SIZE = 0.7;
const ODD_SIZE = 0.5;
const NOT_SQUARE = 0.75;
/** Score factors for each axis with pixels left over: a few or empty ones, or part of the picture. */
const LEFT_OVER = 0.8;
const PICTURE_LEFT_OVER = 0.6;
const FEW_PIXELS = 2;
/** A score factor for each pixel of margin and spacing, so that the simpler of two grids wins a tie. */
const GUTTER_PIXEL = 0.99;
/** A score factor for a gutter of one colour that the pictures on both sides touch. */
const CRISP_GUTTER = 1.3;
const EXPECTED = 1.1;
/** Lets the more common grid win where the picture gives little evidence. */
const BASE_EVIDENCE = 2;

/** One way to cut one axis. */
interface AxisCut {
  size: number;
  seams: number;
  evidence: number;
  /** 1 if its tiles fill the image, and less if pixels are left over. */
  fit: number;
}

/**
 * Finds the tile size, margin and spacing of a sheet, from the edges in its picture. `expected` is the tile size to
 * prefer if the picture is unclear.
 */
export function findGrid(bitmap: Bitmap, expected?: number): Slicing {
  const [columns, rows] = [readLines(bitmap, 'x'), readLines(bitmap, 'y')];
  const whole = Math.min(bitmap.width, bitmap.height);
  let best = { score: -Infinity, grid: { tileWidth: whole, tileHeight: whole, margin: 0, spacing: 0 } };
  for (let margin = 0; margin <= MOST_GUTTER; margin++) {
    for (let spacing = 0; spacing <= MOST_GUTTER; spacing++) {
      for (const [across, down] of pairs(axisCuts(columns, margin, spacing), axisCuts(rows, margin, spacing))) {
        const isExpected = across.size === expected && down.size === expected && margin + spacing === 0;
        const score = scoreOf(across, down) * GUTTER_PIXEL ** (margin + spacing) * (isExpected ? EXPECTED : 1);
        if (score <= best.score) continue;
        best = { score, grid: { tileWidth: across.size, tileHeight: down.size, margin, spacing } };
      }
    }
  }
  return best.grid;
}

/** Every square tile size, and the likeliest of the other shapes. */
function pairs(across: readonly AxisCut[], down: readonly AxisCut[]): [AxisCut, AxisCut][] {
  const bySize = new Map(down.map((cut) => [cut.size, cut]));
  const likeliest = (cuts: readonly AxisCut[]): AxisCut[] =>
    cuts.toSorted((a, b) => scoreOf(b, b) - scoreOf(a, a)).slice(0, SIZES_PAIRED);
  const heights = likeliest(down);
  return [
    ...across.flatMap((cut): [AxisCut, AxisCut][] => {
      const same = bySize.get(cut.size);
      return same ? [[cut, same]] : [];
    }),
    ...likeliest(across).flatMap((width) => heights.map((height): [AxisCut, AxisCut] => [width, height])),
  ];
}

/**
 * Evidence is divided by the square root of the number of seams. So half the true size scores lower, because it adds
 * seams without evidence. Twice the true size scores lower too, because it misses seams with evidence.
 */
function scoreOf(across: AxisCut, down: AxisCut): number {
  const evidence = (across.evidence + down.evidence) / Math.sqrt(Math.max(1, across.seams + down.seams));
  const usual = ({ size, fit }: AxisCut): number =>
    Math.sqrt(usualSizes[size] ?? (size % 2 ? ODD_SIZE : size % 8 ? EVEN_SIZE : MULTIPLE_OF_EIGHT)) * fit;
  const shape = across.size === down.size ? 1 : NOT_SQUARE;
  return (Math.max(0, evidence) + BASE_EVIDENCE) * usual(across) * usual(down) * shape;
}

function axisCuts(lines: Lines, margin: number, spacing: number): AxisCut[] {
  if (margin >= lines.length || !isGutter(lines, 0, margin)) return [];
  const cuts: AxisCut[] = [];
  for (
    let size = Math.max(LEAST_TILE, spacing * TILE_TO_SPACING);
    size <= Math.min(MOST_TILE, lines.length - margin);
    size++
  ) {
    const cut = axisCut(lines, size, margin, spacing);
    if (cut) cuts.push(cut);
  }
  return cuts;
}

/** Undefined if the spacing would hold part of the picture. */
function axisCut(lines: Lines, size: number, margin: number, spacing: number): AxisCut | undefined {
  const seams = Math.floor((lines.length - margin - size) / (size + spacing));
  const rest = lines.length - margin - size - seams * (size + spacing);
  const fills = rest === margin || (margin === 0 && rest === spacing);
  if (margin > spacing && !fills) return undefined;
  const found: number[] = [];
  let spoiled = 0;
  for (let seam = 0, start = margin + size; seam < seams; seam++, start += size + spacing) {
    if (!isGutter(lines, start, start + spacing) && ++spoiled > seams * SPOILED_GUTTERS) return undefined;
    let strongest = -Infinity;
    for (let at = start; at <= start + spacing; at++) strongest = Math.max(strongest, lines.evidence[at]);
    const isCrisp = spacing > 0 && lines.isFlat[start] && !lines.isFlat[start - 1] && !lines.isFlat[start + spacing];
    found.push(isCrisp ? strongest * CRISP_GUTTER : strongest);
  }
  const evidence = withoutOutlier(found);
  if (fills) return { size, seams, evidence, fit: 1 };
  const isSpare = rest <= FEW_PIXELS || lines.isFlat.slice(-rest).every(Boolean);
  return { size, seams, evidence, fit: isSpare ? LEFT_OVER : PICTURE_LEFT_OVER };
}

/** The sum, with the largest value lowered to the second largest. One strong edge is not enough to prove a grid. */
function withoutOutlier(values: readonly number[]): number {
  const sum = sumOf(values, (value) => value);
  if (values.length < 2) return sum;
  const [largest, next] = values.toSorted((a, b) => b - a);
  return sum - largest + next;
}

/** A gutter is flat, or each half of it repeats the outermost pixels of the tile beside it. */
function isGutter({ isFlat, isRepeat }: Lines, start: number, end: number): boolean {
  const middle = start === 0 ? 0 : (start + end) / 2;
  let [flat, repeats] = [true, Number.isInteger(middle)];
  for (let at = start; at <= end; at++) {
    flat &&= at === end || isFlat[at];
    repeats &&= at === middle || isRepeat[at];
  }
  return flat || repeats;
}
