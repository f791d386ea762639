import { turnSize, type Orientation } from '../grid/orientation.ts';
import { memoize } from '../memoize.ts';
import { sumOf } from '../sum.ts';
import { orientationsOf, outlineLengths, sideCount, turnMarks, type Layout } from './layout.ts';

/** At this likeness or above, players would think that two levels are the same. */
export const NEAR_DUPLICATE = 0.85;

/** The largest shift that is tried, in cells, from where the two layouts' edges are aligned. */
const MOST_SHIFT = 2;

export interface Match {
  /** From 0 to 1. */
  likeness: number;
  /** How the first layout is turned to lie on the second. */
  orientation: Orientation;
}

/**
 * How alike two levels' layouts are, however they are mirrored, turned or slightly shifted: 1 for the same, and 0 for
 * nothing in common. Rules and seeds do not count. Make each level's layout once, with `layoutOf`.
 */
export function likeness(a: Layout, b: Layout): number {
  return bestMatch(a, b, 0)?.likeness ?? 0;
}

/** Several times quicker than comparing `likeness` with `least`. */
export function isNearDuplicate(a: Layout, b: Layout, least = NEAR_DUPLICATE): boolean {
  return bestMatch(a, b, least) !== undefined;
}

/** Undefined if their likeness is below `least`. */
export function bestMatch(a: Layout, b: Layout, least: number): Match | undefined {
  if (a.game !== b.game) return undefined;
  const { worth, ceiling } = worthOfSides(a, b);
  // A tolerance, so that floating-point error does not miss the threshold.
  let bar = least - 1e-9;
  if (ceiling < bar) return undefined;

  const worths = new Float64Array(a.marks.length / 2);
  let whole = 0;
  for (let mark = 0; mark < worths.length; mark++) {
    worths[mark] = worth.get(a.marks[2 * mark]) ?? 0;
    whole += worths[mark] * sideCount(a.marks[2 * mark + 1] & 15);
  }
  const starts = firstMarks(b);
  const turned = new Int32Array(3 * worths.length);
  /** It stops as soon as the score is below the bar. */
  const scoreAt = (shiftX: number, shiftY: number): number => {
    let score = whole;
    for (let mark = 0; mark < worths.length && score >= bar; mark++) {
      const x = turned[3 * mark] + shiftX;
      const y = turned[3 * mark + 1] + shiftY;
      let missed = turned[3 * mark + 2];
      if (x >= 0 && y >= 0 && x < b.width && y < b.height) {
        const cell = y * b.width + x;
        for (let at = starts[cell]; at < starts[cell + 1]; at += 2)
          if (b.marks[at] === a.marks[2 * mark]) missed &= ~b.marks[at + 1];
      }
      score -= worths[mark] * sideCount(missed);
    }
    return score;
  };

  let best: Match | undefined;
  for (const orientation of orientationsOf(a)) {
    turnMarks(a, orientation, turned);
    const { width, height } = turnSize(a, orientation);
    const [across, down] = [b.width - width, b.height - height].map((spare) => (a.fixedBoard ? [0] : shifts(spare)));
    for (const shiftY of down) {
      for (const shiftX of across) {
        const score = scoreAt(shiftX, shiftY);
        if (score < bar) continue;
        best = { likeness: Math.abs(Math.round(score * 1e6) / 1e6), orientation };
        bar = score + 1e-9;
        if (bar > ceiling) return best;
      }
    }
  }
  return best;
}

/**
 * What one shared side of each thing adds to the likeness, and the most that they can add up to. A thing counts by the
 * square root of its outline's length, so that three boxes still matter beside sixty walls.
 */
function worthOfSides(a: Layout, b: Layout): { worth: Map<number, number>; ceiling: number } {
  const total = weightOf(a) + weightOf(b);
  const others = outlineLengths(b);
  const worth = new Map<number, number>();
  let ceiling = 0;
  for (const [name, length] of outlineLengths(a)) {
    const other = others.get(name);
    if (other === undefined) continue;
    const each = (2 * (Math.sqrt(length) + Math.sqrt(other))) / (length + other) / total;
    worth.set(name, each);
    ceiling += each * Math.min(length, other);
  }
  return { worth, ceiling };
}

const weightOf = memoize((layout: Layout) => sumOf(outlineLengths(layout).values(), Math.sqrt));

/** For each cell, the index of its first mark. One extra entry gives the end of the last cell's marks. */
const firstMarks = memoize(({ width, height, marks }: Layout) => {
  const starts = new Int32Array(width * height + 1);
  for (let at = 1; at < marks.length; at += 2) starts[(marks[at] >> 4) + 1] += 2;
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
  return starts;
});

/** The shifts to try along one axis, on which the second layout is longer by `spare`. The likeliest come first. */
function shifts(spare: number): number[] {
  const all = new Set<number>();
  for (let step = 0; step <= MOST_SHIFT; step++) for (const end of [0, spare]) all.add(end + step).add(end - step);
  return [...all];
}
