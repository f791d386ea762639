import { logOdds } from '../../puzzles/targeting.ts';
import type { Dial, Position, Trials } from './trials.ts';

/** A position, and by how much it is too hard. Too easy is negative. */
interface Probe {
  position: Position;
  miss: number;
}

const MOST_PROBES = 9;
/** After this many interpolated guesses, the search bisects. */
const MOST_GUESSES = 3;
/** A round number may miss by this many times `near`. */
const ROUND_MISS = 1.25;

/** Finds the dial values that bring a level to its target. It changes the dials in order, each no more than needed. */
export class Search {
  /** Whether some dial has gone past the target. */
  hasCrossed = false;

  constructor(
    private readonly trials: Trials,
    private readonly dials: readonly Dial[],
    private readonly target: number,
    /** A miss this small needs no more work. */
    private readonly near: number,
  ) {}

  /** Null if the difficulty there is not known. */
  probe(position: Position): Probe | null {
    const difficulty = this.trials.measure(position, this.target, this.near);
    return difficulty === null ? null : { position, miss: difficulty - this.target };
  }

  /** The nearest position to the target that was found. `home` has the values that unneeded dials keep. */
  approach(start: Position, home: Position): Probe | null {
    let best = this.probe(start);
    if (!best) return null;
    best = this.turnInOrder(best, [...this.dials.keys()]);
    for (const dial of [...this.dials.keys()].reverse()) best = this.release(best, dial, home[dial]);
    for (const dial of this.dials.keys()) best = this.round(best, dial, home[dial]);
    return best;
  }

  private isNear({ miss }: Probe): boolean {
    return Math.abs(miss) <= this.near;
  }

  private turnInOrder(from: Probe, dials: readonly number[]): Probe {
    return dials.reduce((best, dial) => (this.isNear(best) ? best : this.turn(best, dial)), from);
  }

  private turn(from: Probe, dial: number): Probe {
    const { knob, stops } = this.dials[dial];
    const higher = stops.filter((stop) => stop > from.position[dial]);
    const lower = stops.filter((stop) => stop < from.position[dial]).reverse();
    if (knob.harder === 'unknown')
      return nearest(from, this.follow(from, dial, lower), this.follow(from, dial, higher));
    return this.follow(from, dial, from.miss < 0 === (knob.harder === 'higher') ? higher : lower);
  }

  /** Looks along `way` for the first stop that reaches the target. If none does, it gives the last that is valid. */
  private follow(from: Probe, dial: number, way: readonly number[]): Probe {
    const fallsShort = ({ miss }: Probe): boolean => miss * Math.sign(from.miss) > this.near / 4;
    let short = { index: -1, probe: from };
    let beyond: { index: number; probe: Probe | null } = { index: way.length, probe: null };
    for (let probes = 0; probes < MOST_PROBES && beyond.index - short.index > 1; probes++) {
      const share = beyond.probe && probes <= MOST_GUESSES ? this.shareBetween(short.probe, beyond.probe) : 0.5;
      const guess = probes === 0 ? way.length : Math.round(short.index + share * (beyond.index - short.index));
      const index = Math.min(beyond.index - 1, Math.max(short.index + 1, guess));
      const probe = this.probe(from.position.with(dial, way[index]));
      if (probe && fallsShort(probe)) short = { index, probe };
      else beyond = { index, probe };
      // A near miss is accepted when each probe costs games, except at the far end, where a smaller change may be just
      // as near.
      if (probe && probes > 0 && this.isNear(probe) && !this.trials.isSwept(dial)) return probe;
    }
    if (!beyond.probe) return short.probe;
    this.hasCrossed = true;
    // Later probes may have added to the games of either.
    const [before, after] = [short.probe, beyond.probe].map((probe) => this.probe(probe.position) ?? probe);
    if (this.isNear(nearest(before, after))) return nearest(before, after);
    // This step overshoots, but an earlier dial may be able to correct part of it.
    return nearest(before, this.turnInOrder(after, [...this.dials.keys()].slice(0, dial)));
  }

  /** Where the target lies between two probes. It interpolates in log odds, which are nearer to linear than rates. */
  private shareBetween(short: Probe, beyond: Probe): number {
    const [from, to] = [short, beyond].map(({ miss }) => logOdds(this.target + miss) - logOdds(this.target));
    return Math.min(0.8, from / (from - to));
  }

  /** Moves a dial that was turned to the round number on either side, if that is on target too. */
  private round(best: Probe, dial: number, home: number): Probe {
    const { knob, stops } = this.dials[dial];
    const value = best.position[dial];
    if (value === home || (knob.isRound?.(value) ?? true)) return best;
    const round = stops.filter((stop) => knob.isRound?.(stop));
    const sides = [round.findLast((stop) => stop < value), round.find((stop) => stop > value)]
      .filter((stop) => stop !== undefined)
      .sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
    // These cost no more games, and may make up for the rounding.
    const free = [...this.dials.keys()].filter((other) => this.trials.isSwept(other));
    for (const stop of sides) {
      const probe = this.probe(best.position.with(dial, stop));
      const rounded = probe && this.turnInOrder(probe, free);
      if (rounded && Math.abs(rounded.miss) <= ROUND_MISS * this.near) return rounded;
    }
    return best;
  }

  /** Puts a dial back if turning it did not help. */
  private release(best: Probe, dial: number, home: number): Probe {
    if (best.position[dial] === home) return best;
    const without = this.probe(best.position.with(dial, home));
    const allowed = this.isNear(best) ? this.near : Math.abs(best.miss) + this.near / 4;
    const isNeeded = !without || Math.abs(without.miss) > allowed || this.trials.isSwept(dial);
    return isNeeded ? best : without;
  }
}

/** Of equals, the first. */
function nearest(...probes: Probe[]): Probe {
  return probes.reduce((best, probe) => (Math.abs(probe.miss) < Math.abs(best.miss) ? probe : best));
}
