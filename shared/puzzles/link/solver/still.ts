import type { Random } from '../../../random.ts';
import { copyBoard, removePair, tilesByPicture, WALL, type Board, type Pair } from '../board.ts';
import { connects } from '../path.ts';
import type { Budget, Finding } from './search.ts';

/** Each dead end multiplies every picture's blame score by this, so recent dead ends count more. */
const BLAME_KEPT = 0.85;

/** The spots of one picture's tiles. */
type Group = readonly number[];

/** The pictures whose pairings so far are enough to cause a dead end. */
type Culprits = Set<number>;
type Result = Pair[] | Culprits | 'unknown';

/**
 * Exact search for boards without gravity. Clearing a pair then never blocks a path, so only the pairing matters, not
 * the order of moves. Each choice pairs two tiles or forbids that pair. At a dead end, the search jumps back over every
 * choice that did not cause it. It chooses first for the pictures that caused the most dead ends.
 */
export class StillSearch {
  private readonly groups: Group[];
  private readonly ruledOut = new Set<number>();
  /** The picture of each choice on the way to the current position. */
  private readonly chosen: number[] = [];
  private readonly blame = new Float64Array(WALL);
  /** Pairs that led to no dead end when last chosen. Preferring them keeps the progress of earlier runs. */
  private readonly favoured = new Set<number>();

  constructor(
    private readonly start: Board,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.groups = [...tilesByPicture(start).values()];
  }

  run(): Finding {
    const result = this.search(copyBoard(this.start));
    return result instanceof Set ? 'impossible' : result;
  }

  /** Changes `board` in place. */
  private search(board: Board): Result {
    const moves: Pair[] = [];
    const choices = this.takeSafePairs(board, moves);
    const groups = remaining(board, this.groups);
    if (groups.length === 0) return moves;
    const culprits = this.findDeadlock(copyBoard(board), groups);
    if (culprits) return culprits;
    if (this.budget.steps <= 0) return 'unknown';

    const { group, pair } = this.choose(groups, choices);
    const picture = this.pictureOf(group);
    const others = group.filter((spot) => !pair.includes(spot));
    const rivals = pair.flatMap((spot) => others.map((other) => [spot, other]));
    const isToBlame = (result: Result | null): result is Culprits => result instanceof Set && result.has(picture);
    this.chosen.push(picture);
    this.favoured.add(keyOf(...pair));
    const together = this.searchWithout(rivals, copyBoard(board));
    if (isToBlame(together)) this.favoured.delete(keyOf(...pair));
    // With four tiles of a picture left, if these two are not a pair, then the other two are not either.
    const apart = isToBlame(together) ? this.searchWithout(others.length === 2 ? [pair, others] : [pair], board) : null;
    this.chosen.pop();

    if (isToBlame(together) && isToBlame(apart)) return new Set([...together, ...apart]);
    const result = apart ?? together;
    return Array.isArray(result) ? [...moves, ...result] : result;
  }

  private searchWithout(pairs: readonly Group[], board: Board): Result {
    const keys = pairs.map(([a, b]) => keyOf(a, b)).filter((key) => !this.ruledOut.has(key));
    for (const key of keys) this.ruledOut.add(key);
    const result = this.search(board);
    for (const key of keys) this.ruledOut.delete(key);
    return result;
  }

  /** A pair of the picture with the highest blame score, even if it is still blocked. Otherwise any open pair. */
  private choose(groups: readonly Group[], open: Pair[]): { group: Group; pair: Pair } {
    const blameFor = (group: Group): number => this.blame[this.pictureOf(group)];
    for (const group of this.random.shuffle([...groups]).sort((a, b) => blameFor(b) - blameFor(a))) {
      let pairs = open.filter((pair) => group.includes(pair[0]));
      if (pairs.length === 0 && blameFor(group) > 0) {
        pairs = pairsOf(group).filter((pair) => !this.ruledOut.has(keyOf(...pair)) && !this.isForced(group, pair));
      }
      if (pairs.length === 0) continue;
      return { group, pair: pairs.find((pair) => this.favoured.has(keyOf(...pair))) ?? this.random.pick(pairs) };
    }
    throw new Error('A board without a deadlock has an open pair');
  }

  /** Clears every pair that cannot be a mistake, and returns the other open pairs. */
  private takeSafePairs(board: Board, moves: Pair[]): Pair[] {
    for (;;) {
      const taken = moves.length;
      const choices: Pair[][] = [];
      for (const group of remaining(board, this.groups)) {
        const open = this.openAmong(board, group);
        const safe = open.find((pair) => this.isSafe(board, group, pair));
        choices.push(open);
        if (!safe) continue;
        removePair(board, safe);
        moves.push(safe);
      }
      if (moves.length === taken) return choices.flat();
    }
  }

  /** A pair is safe if one of its tiles has no other partner, or if the rest of its picture can follow it at once. */
  private isSafe(board: Board, group: Group, pair: Pair): boolean {
    if (this.isForced(group, pair)) return true;
    if (group.length > 4) return false;
    const others = group.filter((spot) => !pair.includes(spot));
    const [a, b] = pair;
    board.cells[a] = board.cells[b] = 0;
    const follows = this.isOpen(board, others[0], others[1]);
    board.cells[a] = board.cells[b] = this.pictureOf(pair);
    return follows;
  }

  private isForced(group: Group, pair: Pair): boolean {
    return pair.some((spot) => group.every((other) => pair.includes(other) || this.ruledOut.has(keyOf(spot, other))));
  }

  /**
   * Null if it finds no deadlock. Otherwise it drops the pictures that the deadlock does not depend on, latest choice
   * first.
   */
  private findDeadlock(board: Board, groups: readonly Group[]): Culprits | null {
    let stuck = this.clearRelaxed(board, groups);
    if (stuck.length === 0) return null;
    for (const picture of new Set(this.chosen.toReversed())) {
      const suspect = stuck.find((group) => this.pictureOf(group) === picture);
      if (!suspect) continue;
      const trial = copyBoard(board);
      for (const spot of suspect) trial.cells[spot] = 0;
      const stillStuck = this.clearRelaxed(trial, stuck);
      if (stillStuck.length > 0) [board, stuck] = [trial, stillStuck];
    }
    const culprits = new Set(
      stuck.map((group) => this.pictureOf(group)).filter((picture) => this.chosen.includes(picture)),
    );
    for (let picture = 0; picture < WALL; picture++) this.blame[picture] *= BLAME_KEPT;
    for (const picture of culprits) this.blame[picture]++;
    return culprits;
  }

  /**
   * Plays an easier game in place, in which a tile may be used in any number of pairs. Returns the groups that cannot
   * be cleared even then. They prove that the real game is lost.
   */
  private clearRelaxed(board: Board, all: readonly Group[]): readonly Group[] {
    const groups = [...all];
    // Loops over the groups until none of them can clear another tile.
    for (let at = 0, untried = groups.length; untried > 0; at = at + 1 < groups.length ? at + 1 : 0) {
      if (!this.clearOpenPairs(board, groups[at])) untried--;
      else {
        if (groups[at].every((spot) => board.cells[spot] === 0)) groups.splice(at--, 1);
        untried = groups.length;
      }
    }
    return groups.filter((group) => group.some((spot) => board.cells[spot] !== 0));
  }

  /** Returns whether any tile was cleared. */
  private clearOpenPairs(board: Board, group: Group): boolean {
    const { cells } = board;
    let cleared = false;
    for (let first = 0; first < group.length; first++) {
      for (let second = first + 1; second < group.length; second++) {
        const a = group[first];
        const b = group[second];
        if ((cells[a] === 0 && cells[b] === 0) || !this.isOpen(board, a, b)) continue;
        cells[a] = cells[b] = 0;
        cleared = true;
      }
    }
    return cleared;
  }

  private openAmong(board: Board, group: Group): Pair[] {
    const pairs: Pair[] = [];
    for (const a of group) for (const b of group) if (a < b && this.isOpen(board, a, b)) pairs.push([a, b]);
    return pairs;
  }

  private isOpen(board: Board, a: number, b: number): boolean {
    this.budget.steps--;
    return connects(board, a, b) && !this.ruledOut.has(keyOf(a, b));
  }

  private pictureOf(spots: Group): number {
    return this.start.cells[spots[0]];
  }
}

function remaining({ cells }: Board, groups: readonly Group[]): Group[] {
  return groups.map((group) => group.filter((spot) => cells[spot] !== 0)).filter((group) => group.length > 0);
}

function pairsOf(group: Group): Pair[] {
  return group.flatMap((a, at) => group.slice(at + 1).map((b): Pair => [a, b]));
}

function keyOf(a: number, b: number): number {
  return (Math.min(a, b) << 16) | Math.max(a, b);
}
