import type { Random } from '../../../random.ts';
import { copyBoard, removePair, tilesByPicture, type Board, type Pair } from '../board.ts';
import { connects } from '../path.ts';
import type { Budget, Finding } from './search.ts';

/**
 * Exact search where no tile moves. There, clearing a pair never closes a path, so the order of moves is of no
 * account and only the pairing is: an open pair is either taken now or ruled out for good.
 */
export class StillSearch {
  private readonly groups: number[][];
  private readonly ruledOut = new Set<number>();

  constructor(
    private readonly start: Board,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.groups = [...tilesByPicture(start).values()];
  }

  run(): Finding {
    this.ruledOut.clear();
    return this.search(copyBoard(this.start));
  }

  /** Uses up `board`. */
  private search(board: Board): Finding {
    const moves: Pair[] = [];
    const mine: number[] = [];
    let finding: Finding | null = null;
    while (!finding) {
      const choices = this.takeSafePairs(board, moves);
      if (this.remaining(board).length === 0) finding = moves;
      else if (choices.length === 0 || !this.couldClear(board)) finding = 'impossible';
      else if (this.budget.steps <= 0) finding = 'unknown';
      else {
        const pair = this.random.pick(choices);
        const next = copyBoard(board);
        removePair(next, pair);
        const rest = this.search(next);
        if (rest !== 'impossible') finding = rest === 'unknown' ? rest : [...moves, pair, ...rest];
        mine.push(...this.ruleOut(board, pair));
      }
    }
    for (const key of mine) this.ruledOut.delete(key);
    return finding;
  }

  /** Takes every pair that leaves no better choice behind, and returns the open pairs that do. */
  private takeSafePairs(board: Board, moves: Pair[]): Pair[] {
    for (;;) {
      const taken = moves.length;
      const choices: Pair[] = [];
      for (const group of this.remaining(board)) {
        const open = this.openAmong(board, group);
        const safe = open.find((pair) => this.isSafe(board, group, pair));
        if (!safe) for (const pair of open) choices.push(pair);
        else {
          removePair(board, safe);
          moves.push(safe);
        }
      }
      if (moves.length === taken) return choices;
    }
  }

  /** A pair is safe if the rest of its picture can follow it at once, or if one of its tiles has no other partner. */
  private isSafe(board: Board, group: number[], [a, b]: Pair): boolean {
    const others = group.filter((spot) => spot !== a && spot !== b);
    if ([a, b].some((spot) => others.every((other) => this.isRuledOut(spot, other)))) return true;
    if (others.length > 2) return false;
    const picture = board.cells[a];
    board.cells[a] = board.cells[b] = 0;
    const follows = !this.isRuledOut(others[0], others[1]) && connects(board, others[0], others[1]);
    board.cells[a] = board.cells[b] = picture;
    return follows;
  }

  /**
   * Plays an easier game, in which a tile may be used for any number of pairs. A tile that cannot leave even then
   * proves the real game lost.
   */
  private couldClear(start: Board): boolean {
    const board = copyBoard(start);
    const { cells } = board;
    let groups = this.remaining(board);
    for (let changed = true; changed && groups.length > 0;) {
      changed = false;
      for (const group of groups) {
        for (const a of group) {
          const b = cells[a] === 0 ? undefined : group.find((other) => other !== a && this.isOpen(board, a, other));
          if (b === undefined) continue;
          cells[a] = cells[b] = 0;
          changed = true;
        }
      }
      groups = groups.filter((group) => group.some((spot) => cells[spot] !== 0));
    }
    return groups.length === 0;
  }

  /** With four tiles of a picture left, the other two cannot be a pair either. Returns what is new. */
  private ruleOut(board: Board, pair: Pair): number[] {
    const group = this.remaining(board).find((spots) => spots.includes(pair[0])) ?? [];
    const others = group.filter((spot) => !pair.includes(spot));
    const pairs = others.length === 2 ? [pair, others] : [pair];
    const keys = pairs.map(([a, b]) => keyOf(a, b)).filter((key) => !this.ruledOut.has(key));
    for (const key of keys) this.ruledOut.add(key);
    return keys;
  }

  private remaining({ cells }: Board): number[][] {
    return this.groups.map((group) => group.filter((spot) => cells[spot] !== 0)).filter((group) => group.length > 0);
  }

  private openAmong(board: Board, group: number[]): Pair[] {
    const pairs: Pair[] = [];
    for (const a of group) for (const b of group) if (a < b && this.isOpen(board, a, b)) pairs.push([a, b]);
    return pairs;
  }

  private isOpen(board: Board, a: number, b: number): boolean {
    this.budget.steps--;
    return connects(board, a, b) && !this.isRuledOut(a, b);
  }

  private isRuledOut(a: number, b: number): boolean {
    return this.ruledOut.has(keyOf(a, b));
  }
}

function keyOf(a: number, b: number): number {
  return (Math.min(a, b) << 16) | Math.max(a, b);
}
