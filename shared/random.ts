import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Mixes a seed with a position, or with a run's number, into an unsigned 32-bit value. */
export function hash(seed: number, x = 0, y = 0): number {
  let mixed = Math.imul(seed ^ 0x2545f491, 0x9e3779b1) ^ Math.imul(x, 0x85ebca77) ^ Math.imul(y, 0xc2b2ae3d);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A seeded stream of random numbers. Taking a number advances it, so a game state keeps it `saved`. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  static seeded(seed: number): Random {
    // Without the hash, similar seeds would give similar first numbers.
    return new Random(xoroshiro128plus(hash(seed) | 0));
  }

  /** Goes on from where a stream was `saved`. */
  static resumed(saved: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(saved));
  }

  /** Where the stream is, as plain data. */
  get saved(): readonly number[] {
    return this.generator.getState();
  }

  /** An integer from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return uniformInt(this.generator, 0, bound - 1);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
