import { clamp } from '../../clamp.ts';
import { pixelsOf } from '../../draw/bitmap.ts';
import type { Bitmap } from '../../draw/scene.ts';
import { sumOf } from '../../sum.ts';
import { CLEAR, colorDistance, colorOf } from './palette.ts';

/** What is known of an image's columns of pixels, or of its rows. Seam n lies between lines n - 1 and n. */
export interface Lines {
  length: number;
  /** For each seam, how much more it looks like a border of tiles than the seams near it. */
  evidence: Float64Array;
  /** For each line, whether nearly all that is visible of it has one colour. */
  isFlat: boolean[];
  /** For each seam, whether the lines on both sides are the same. */
  isRepeat: boolean[];
}

/** At most this many pixels of a line are read. */
const MOST_PIXELS = 768;
/** Colours this far apart make an edge. */
const EDGE = 12;
/** A seam is compared with this many on each side. */
const NEARBY = 3;
/** The length from which an edge counts as straight. */
const STRAIGHT = 6;
/** A cap, so that one seam cannot outweigh the rest. */
const MOST_EVIDENCE = 5;
const LEAST_EVIDENCE = -1;
/** With at least this evidence, a seam counts as a narrow place between two objects. */
const WAIST = 0.3;
/** The total evidence of a transparent gap, divided among its seams. */
const GAP_EVIDENCE = 16;
/** This fraction of a flat line may have other colours, such as where a caption crosses it. */
const STRAY_SHARE = 0.12;

/** Measurements of one seam, as fractions of its length. */
interface Seam {
  contrast: number;
  /** Edges that run along it. Art seldom has these, and the border of two tiles often does. */
  straight: number;
  /** Where something visible crosses it. Objects seldom cross the border of their tile. */
  crossed: number;
}

export function readLines(bitmap: Bitmap, axis: 'x' | 'y'): Lines {
  const pixels = pixelsOf(bitmap);
  const { width, height } = bitmap;
  const [length, across, lineStep, pixelStep] = axis === 'x' ? [width, height, 1, width] : [height, width, width, 1];
  const count = Math.min(across, MOST_PIXELS);
  const offsets = Int32Array.from({ length: count }, (_, at) => Math.floor((at * across) / count) * pixelStep);
  const seams: Seam[] = [];
  const isFlat: boolean[] = [];
  const isBlank: boolean[] = [];
  let before: Int32Array | undefined;
  for (let line = 0; line < length; line++) {
    const colors = offsets.map((offset) => colorOf(pixels[line * lineStep + offset]));
    isFlat.push(isNearlyFlat(colors));
    isBlank.push(colors.every((color) => color === CLEAR));
    seams.push(seamBetween(before ?? colors, colors));
    before = colors;
  }
  const evidence = evidenceOf(seams);
  addGaps(evidence, isBlank);
  return { length, evidence, isFlat, isRepeat: seams.map(({ contrast }) => contrast === 0) };
}

function isNearlyFlat(colors: Int32Array): boolean {
  const counts = new Map<number, number>();
  let [visible, commonest] = [0, 0];
  for (const color of colors) {
    if (color === CLEAR) continue;
    const count = (counts.get(color) ?? 0) + 1;
    counts.set(color, count);
    commonest = Math.max(commonest, count);
    if (++visible - commonest > colors.length * STRAY_SHARE) return false;
  }
  return visible - commonest <= visible * STRAY_SHARE;
}

function seamBetween(before: Int32Array, after: Int32Array): Seam {
  let [contrast, straight, crossed, run] = [0, 0, 0, 0];
  for (let at = 0; at < after.length; at++) {
    const distance = colorDistance(before[at], after[at]);
    contrast += Math.sqrt(distance);
    run = distance > EDGE ? run + 1 : 0;
    if (run >= STRAIGHT) straight++;
    if (before[at] !== CLEAR && after[at] !== CLEAR) crossed++;
  }
  return { contrast: contrast / after.length, straight: straight / after.length, crossed: crossed / after.length };
}

/** Repeated lines are skipped, so that enlarged pixel art gives the same result as the original. */
function evidenceOf(seams: readonly Seam[]): Float64Array {
  const evidence = new Float64Array(seams.length);
  const changing = [...seams.keys()].filter((index) => seams[index].contrast > 0);
  changing.forEach((index, place) => {
    const nearby = changing.slice(Math.max(0, place - NEARBY), place + NEARBY + 1).filter((other) => other !== index);
    // `floor` stops a few stray pixels from counting for much.
    const standsOut = (measure: keyof Seam, floor: number): number => {
      const usual = sumOf(nearby, (other) => seams[other][measure]) / Math.max(1, nearby.length);
      return Math.log((seams[index][measure] + floor) / (usual + floor));
    };
    const edge = standsOut('contrast', 0.05) + standsOut('straight', 0.02);
    const waist = -standsOut('crossed', 0.02);
    // A seam that little crosses also has little contrast, so low contrast does not lower its score.
    const sum = waist + (waist > WAIST ? Math.max(0, edge) : edge);
    evidence[index] = clamp(sum, LEAST_EVIDENCE, MOST_EVIDENCE);
  });
  return evidence;
}

/** A transparent gap between objects has a border somewhere in it. */
function addGaps(evidence: Float64Array, isBlank: readonly boolean[]): void {
  for (let start = isBlank.indexOf(true, isBlank.indexOf(false)); start > 0;) {
    const end = isBlank.indexOf(false, start);
    if (end < 0) return;
    evidence.fill(Math.min(GAP_EVIDENCE / (end - start + 1), MOST_EVIDENCE), start, end + 1);
    start = isBlank.indexOf(true, end);
  }
}
