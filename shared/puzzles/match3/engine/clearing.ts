import {
  BOMB,
  COLOR_GEM,
  colorOf,
  COLUMN_GEM,
  CRATE,
  CRATE_HIT,
  EMPTY,
  GEM,
  INGREDIENT,
  isBreakable,
  isSpecial,
  ROW_GEM,
  SPREADER,
  typeOf,
  type Piece,
} from '../piece.ts';
import { blastCells, pairingShape, shapeOf } from './blasts.ts';
import type { Board } from './board.ts';
import { cellOf, cellsOf, MAX_LENGTH, neighboursOf } from './cells.ts';
import type { BlastShape, Log } from './events.ts';
import { rewardFor } from './lines.ts';
import { findMatches, type Match } from './matches.ts';
import { points } from './progress.ts';
import { isPairing, type Swap } from './swaps.ts';

interface Placed {
  cell: number;
  piece: Piece;
}

/** Shared, because bots make millions of clearings and one is always finished before the next begins. */
const struck = new Uint8Array(MAX_LENGTH);

/** One round of clearing, in which a cell takes at most one hit, however many matches and blasts reach it. */
export class Clearing {
  private readonly lit: Placed[] = [];
  private readonly gemPoints: number;

  constructor(
    private readonly board: Board,
    depth: number,
    private readonly log: Log,
  ) {
    struck.fill(0, 0, board.layout.length);
    this.gemPoints = points.gem * Math.min(depth, points.deepestCascade);
    log?.push({ type: 'cascade', depth });
  }

  /** The two pieces have changed places. */
  clearSwap(swap: Swap): void {
    const { pieces } = this.board;
    if (isPairing(pieces[swap.from], pieces[swap.to])) this.clearPairing(swap);
    else this.clearMatches(findMatches(this.board), swap);
  }

  /** Specials are made last, so that the blasts of their own round spare them. */
  clearMatches(matches: readonly Match[], swap: Swap | null): void {
    const { layout, pieces } = this.board;
    const rewards: Placed[] = [];
    for (const match of matches) {
      const piece = rewardFor(match.across, match.down, match.color);
      const home = piece === EMPTY ? undefined : this.homeForReward(match, swap);
      if (home !== undefined) rewards.push({ cell: home, piece });
      this.log?.push({ type: 'match', cells: cellsOf(layout, match.cells), color: match.color });
      for (const cell of match.cells) {
        this.strike(cell);
        for (const beside of neighboursOf(layout, cell)) if (isBreakable(pieces[beside])) this.strike(beside);
      }
    }
    this.setOffSpecials();
    for (const { cell, piece } of rewards) {
      this.board.score += points.special;
      this.create(cell, piece);
    }
  }

  /** The two go off as one, on `to`. */
  private clearPairing({ from, to }: Swap): void {
    const { pieces } = this.board;
    const shape = pairingShape(pieces[from], pieces[to]);
    if (shape === 'color') {
      const [colorGem, partner] = pieces[to] === COLOR_GEM ? [to, from] : [from, to];
      this.clearColor(colorGem, pieces[partner]);
    } else {
      this.useUp(from);
      this.useUp(to);
      this.blast(shape, to);
    }
    this.setOffSpecials();
  }

  /** With a line gem or a bomb, every plain gem of the colour first becomes one too. */
  private clearColor(colorGem: number, partner: Piece): void {
    const { pieces, locks } = this.board;
    const color = colorOf(partner);
    this.useUp(colorGem);
    if (isSpecial(partner)) {
      for (const [index, cell] of blastCells(this.board, 'color', colorGem, color).entries()) {
        const type = typeOf(partner) === BOMB ? BOMB : [ROW_GEM, COLUMN_GEM][index % 2];
        if (typeOf(pieces[cell]) === GEM && !locks[cell]) this.create(cell, type | color);
      }
    }
    this.blast('color', colorGem, color);
  }

  private homeForReward({ cells, heart }: Match, swap: Swap | null): number | undefined {
    const preferred = swap ? [swap.to, swap.from, heart] : [heart];
    return [...preferred, ...cells].find((cell) => cells.includes(cell) && !this.board.locks[cell]);
  }

  /** A blast can light more specials, which join the list while it is being read. */
  private setOffSpecials(): void {
    for (const { cell, piece } of this.lit) this.blast(shapeOf(piece), cell);
  }

  private blast(shape: BlastShape, middle: number, color = 0): void {
    const { layout } = this.board;
    const cells = blastCells(this.board, shape, middle, color);
    this.log?.push({ type: 'blast', shape, cell: cellOf(layout, middle), cells: cellsOf(layout, cells) });
    for (const cell of cells) this.strike(cell);
  }

  private strike(cell: number): void {
    const { layout, pieces, locks, cleared } = this.board;
    const piece = pieces[cell];
    if (struck[cell] || piece === INGREDIENT) return;
    struck[cell] = cleared[cell] = 1;
    if (locks[cell]) {
      locks[cell] = 0;
      this.board.score += points.obstacle;
      this.log?.push({ type: 'unlock', cell: cellOf(layout, cell) });
    } else if (isBreakable(piece)) {
      if (piece === SPREADER) this.board.left.spreaders--;
      if (piece === CRATE) this.board.left.crates--;
      this.hit(cell, piece > CRATE ? piece - CRATE_HIT : EMPTY, points.obstacle);
    } else {
      if (isSpecial(piece)) this.lit.push({ cell, piece });
      this.useUp(cell);
    }
  }

  /** Clears a gem without setting it off, and a layer of the jelly under it. */
  private useUp(cell: number): void {
    const { layout, pieces, jelly, cleared, collected, left } = this.board;
    struck[cell] = cleared[cell] = 1;
    if (pieces[cell] !== EMPTY) {
      collected[colorOf(pieces[cell])]++;
      this.hit(cell, EMPTY, this.gemPoints);
    }
    if (jelly[cell] === 0) return;
    jelly[cell]--;
    left.jelly--;
    this.board.score += points.obstacle;
    this.log?.push({ type: 'jelly', cell: cellOf(layout, cell), layers: jelly[cell] });
  }

  private hit(cell: number, becomes: Piece, earned: number): void {
    const { layout, pieces } = this.board;
    this.log?.push({ type: 'hit', cell: cellOf(layout, cell), piece: pieces[cell], becomes, points: earned });
    pieces[cell] = becomes;
    this.board.score += earned;
  }

  private create(cell: number, piece: Piece): void {
    this.board.pieces[cell] = piece;
    this.log?.push({ type: 'create', cell: cellOf(this.board.layout, cell), piece });
  }
}
