import { BLACK } from '../pieces.ts';
import { Board } from '../search/board.ts';
import { MateSearch } from '../search/mate-search.ts';
import { legalMoves } from '../search/moves.ts';
import { targetOf } from '../search/squares.ts';

export interface Mate {
  moves: number;
  keys: number[];
}

const FORCING_BUDGET = 4000;
/** Starting a search counts as visiting this many positions. */
const SETUP_WORK = 60;

/** Searches many positions within one budget, which counts the positions that it visits. */
export class MateFinder {
  constructor(private left: number) {}

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /**
   * The shortest mate in which Red checks with every move, or with every move after a quiet key. It is cheap, and
   * misses other mates. Null also where it cannot tell.
   */
  forcing(board: Board, most: number, isQuiet: boolean): Mate | null {
    const search = new MateSearch(board, (isQuiet ? 4 : 1) * FORCING_BUDGET, true);
    const firstMoves = legalMoves(board).filter((move) => isQuiet || board.inCheckAfter(move, BLACK));
    return this.shortest(search, firstMoves, most) ?? null;
  }

  /** The shortest win with any moves. Null if there is none, and undefined if the budget runs out. */
  exact(board: Board, most: number, budget: number): Mate | null | undefined {
    return this.shortest(new MateSearch(board, budget), legalMoves(board), most);
  }

  private shortest(search: MateSearch, firstMoves: readonly number[], most: number): Mate | null | undefined {
    let mate: Mate | null = null;
    for (let moves = 1; moves <= most && !mate && !search.exhausted; moves++) {
      const keys: number[] = [];
      // Finding a second key is enough to reject the position.
      for (const move of firstMoves) if (keys.length < 2 && search.winsWith(move, moves)) keys.push(move);
      if (keys.length > 0) mate = { moves, keys };
    }
    this.left -= search.work + SETUP_WORK;
    return search.exhausted ? undefined : mate;
  }
}

export function isQuietMove(board: Board, move: number): boolean {
  return board.squares[targetOf(move)] === 0 && !board.inCheckAfter(move, BLACK);
}
