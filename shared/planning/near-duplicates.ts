import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../grid/orientation.ts';
import { msg, type Message } from '../messages.ts';
import type { Level, Pack } from '../pack/model.ts';
import { levelsInOrder } from '../pack/variants.ts';
import { hash } from '../random.ts';
import { sumOf } from '../sum.ts';
import { orientationsOf, outlineLengths, turnMarks, type Layout } from './layout.ts';
import { bestMatch, type Match } from './likeness.ts';

/** A layout, and the earlier one that it is most like. Both are indices. */
export interface NearDuplicate extends Match {
  earlier: number;
  later: number;
}

/** Every pair is compared while the layouts' count times their marks is below this. That is about 300 boards. */
const MOST_WORK_FOR_ALL_PAIRS = 6_000_000;

// Beyond that, MinHash picks the pairs. A sample is the outline side with the lowest value of one hash, so the chance
// that two layouts share a sample is about their likeness. A key combines several samples.
const SAMPLES = 32;
const KEYS = 24;
const SAMPLES_IN_KEY = 6;
/** How many of the latest layouts with the same key are counted, and how many of those with most keys are compared. */
const MOST_COUNTED = 48;
const MOST_COMPARED = 8;

const multipliers = Int32Array.from({ length: SAMPLES }, (_, sample) => hash(1, sample) | 1);
const samplesOfKeys = Array.from({ length: KEYS }, (_, key) =>
  Array.from(multipliers.keys())
    .sort((a, b) => hash(2, key, a) - hash(2, key, b))
    .slice(0, SAMPLES_IN_KEY),
);

/** Variants are meant to be alike, and the cells of an unknown kind cannot be read. */
export function comparedLevels({ levels }: Pack): Level[] {
  return levelsInOrder(levels).filter(({ unread }) => !unread);
}

/** Two flips equal a rotation. */
export function relationOf({ orientation }: Match): 'same' | 'mirrored' | 'turned' {
  const flips = [FLIP_X, FLIP_Y, FLIP_DIAGONAL].filter((flip) => orientation & flip).length;
  return flips === 0 ? 'same' : flips === 2 ? 'turned' : 'mirrored';
}

export function describeMatch(match: Match): Message {
  // Only the very same layout is said to be 100% alike.
  const values = { share: Math.floor(match.likeness * 100 + 1e-6) / 100 };
  return {
    same: msg('{share, number, percent} alike', values),
    mirrored: msg('{share, number, percent} alike, mirrored', values),
    turned: msg('{share, number, percent} alike, turned', values),
  }[relationOf(match)];
}

/** Each layout is paired only with its best match, so a hundred copies give 99 pairs. The most alike come first. */
export function findNearDuplicates(layouts: readonly Layout[], least: number): NearDuplicate[] {
  const work = layouts.length * sumOf(layouts, ({ marks }) => marks.length / 2);
  const candidatesFor = work <= MOST_WORK_FOR_ALL_PAIRS ? allEarlier : likelyEarlier(layouts);
  const found: NearDuplicate[] = [];
  layouts.forEach((layout, later) => {
    let best: NearDuplicate | undefined;
    for (const earlier of candidatesFor(later)) {
      const match = bestMatch(layouts[earlier], layout, best?.likeness ?? least);
      if (match && match.likeness > (best?.likeness ?? -1)) best = { ...match, earlier, later };
      if (best?.likeness === 1) break;
    }
    if (best) found.push(best);
  });
  return found.sort((a, b) => b.likeness - a.likeness);
}

function allEarlier(later: number): number[] {
  return Array.from({ length: later }, (_, index) => index);
}

/** The result must be called for each layout in turn. A `Map` would be too slow for its two million keys. */
function likelyEarlier(layouts: readonly Layout[]): (later: number) => number[] {
  const capacity = layouts.length * 8 * KEYS + 1;
  const [latestInSlot, previous, keys, owners] = Array.from({ length: 4 }, () => new Int32Array(capacity));
  const votes = new Int32Array(layouts.length);
  let entries = 0;
  return (later) => {
    const voted: number[] = [];
    for (const key of keysOf(layouts[later])) {
      const slot = (key >>> 0) % capacity;
      for (let entry = latestInSlot[slot], seen = 0; entry && seen < MOST_COUNTED; entry = previous[entry], seen++)
        if (keys[entry] === key && votes[owners[entry]]++ === 0) voted.push(owners[entry]);
      entries++;
      keys[entries] = key;
      owners[entries] = later;
      previous[entries] = latestInSlot[slot];
      latestInSlot[slot] = entries;
    }
    const likeliest = voted.sort((a, b) => votes[b] - votes[a]).slice(0, MOST_COMPARED);
    for (const index of voted) votes[index] = 0;
    return likeliest.sort((a, b) => a - b);
  };
}

/** The keys for every orientation, so that two layouts share keys if they match when aligned at any corner. */
function keysOf(layout: Layout): Set<number> {
  const { marks } = layout;
  const lengths = outlineLengths(layout);
  const turned = new Int32Array((3 * marks.length) / 2);
  const [lowest, samples] = [new Float64Array(SAMPLES), new Int32Array(SAMPLES)];
  const keys = new Set<number>();
  for (const orientation of orientationsOf(layout)) {
    turnMarks(layout, orientation, turned);
    lowest.fill(Infinity);
    for (let mark = 0; mark < marks.length / 2; mark++) {
      // The sides of a long outline count for less, as they do in the likeness.
      const handicap = Math.sqrt(lengths.get(marks[2 * mark]) ?? 1);
      for (let sides = turned[3 * mark + 2]; sides; sides &= sides - 1) {
        const side = hash(marks[2 * mark], turned[3 * mark], turned[3 * mark + 1] * 16 + (sides & -sides)) | 0;
        for (let sample = 0; sample < SAMPLES; sample++) {
          const value = (Math.imul(side, multipliers[sample]) >>> 1) * handicap;
          if (value >= lowest[sample]) continue;
          lowest[sample] = value;
          samples[sample] = side;
        }
      }
    }
    samplesOfKeys.forEach((chosen, key) => keys.add(chosen.reduce((sum, at) => hash(sum, samples[at]), key) | 0));
  }
  return keys;
}
