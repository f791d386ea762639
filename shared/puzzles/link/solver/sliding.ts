import type { Random } from '../../../random.ts';
import { copyBoard, removePair, tilesOf, type Board } from '../board.ts';
import { openPairs } from '../path.ts';
import type { Budget, Finding } from './search.ts';

/**
 * Exact search under gravity, where any move may spoil another. It tries them all, and remembers lost positions from
 * one run to the next.
 */
export class SlidingSearch {
  private readonly lost = new Set<string>();
  private readonly spots: number[];

  constructor(
    private readonly start: Board,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.spots = tilesOf(start);
  }

  run(): Finding {
    return this.search(this.start, this.spots.length);
  }

  private search(board: Board, tiles: number): Finding {
    if (tiles === 0) return [];
    // Tiles at rest only ever slide onto spots that held one.
    const key = String.fromCharCode(...this.spots.map((spot) => board.cells[spot]));
    if (this.lost.has(key)) return 'impossible';
    if (this.budget.steps <= 0) return 'unknown';
    this.budget.steps -= 4 * this.spots.length;
    for (const pair of this.random.shuffle(openPairs(board))) {
      const next = copyBoard(board);
      removePair(next, pair);
      const rest = this.search(next, tiles - 2);
      if (rest !== 'impossible') return rest === 'unknown' ? rest : [pair, ...rest];
    }
    this.lost.add(key);
    return 'impossible';
  }
}
