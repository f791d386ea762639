import { clamp } from '../../clamp.ts';

export interface Teeth {
  /** How many levels make one tooth. Its last is the hardest. */
  length: number;
  /** How much easier the level after a peak is than the ramp. */
  drop: number;
}

export const usualTeeth: Teeth = { length: 5, drop: 0.2 };

/** Difficulties in even steps. One level alone gets `from`. */
export function ramp(count: number, from: number, to: number): number[] {
  return Array.from({ length: count }, (_, index) => tidy(from + ((to - from) * index) / Math.max(1, count - 1)));
}

/**
 * A ramp that drops after each peak and climbs back. The peaks lie on the ramp, and the first tooth starts on it. The
 * last level is always a peak, so its tooth may be shorter.
 */
export function sawTooth(count: number, from: number, to: number, { length, drop }: Teeth): number[] {
  return ramp(count, from, to).map((difficulty, index) => {
    const start = index - (index % length);
    const peak = Math.min(start + length, count) - 1;
    return index < length ? difficulty : tidy(difficulty - (drop * (peak - index)) / Math.max(1, peak - start));
  });
}

/** Within 0 and 1, and short enough to read in a file. */
function tidy(difficulty: number): number {
  return clamp(Number(difficulty.toFixed(6)), 0, 1);
}
