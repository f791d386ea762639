import type { Random } from '../../../random.ts';
import { copyBoard, isTile, settle, tilesByPicture, type Board } from '../board.ts';
import { shuffleTiles } from '../deal.ts';
import { openPairs } from '../path.ts';

/** The part of a board that a search may deal. */
export interface Table {
  /** With the walls and the locked tiles. */
  board: Board;
  /** The spots to fill. */
  spots: readonly number[];
  /** With locked cells, no tile may settle or be mixed onto another spot. */
  hasLocks: boolean;
}

/**
 * Fills the spots with pairs of these pictures, and with partners for locked tiles. One spot stays empty if their
 * number is odd. Without locks, the deal can be cleared unless walls prevent it.
 */
export function dealTiles({ board: ground, spots, hasLocks }: Table, pictures: number[], random: Random): Board {
  const board = copyBoard(ground);
  const tiles = [...tilesByPicture(ground)].flatMap(([picture, { length }]) => (length % 2 === 1 ? [picture] : []));
  for (let pair = 0; tiles.length + 2 <= spots.length; pair++) {
    const picture = pictures[pair % pictures.length];
    tiles.push(picture, picture);
  }
  // On a symmetric board, the middle spot lies on the axis.
  const filled = tiles.length < spots.length ? spots.toSpliced(spots.length >> 1, 1) : spots;
  random.shuffle(tiles);
  filled.forEach((spot, index) => (board.cells[spot] = tiles[index]));
  if (hasLocks) return board;
  settle(board);
  return shuffleTiles(board, random).board;
}

/** Changes a board by swapping tiles, but only on these spots. */
export class Swapper {
  readonly board: Board;
  private readonly movable: number[];

  constructor(
    start: Board,
    spots: readonly number[],
    private readonly random: Random,
  ) {
    this.board = copyBoard(start);
    this.movable = spots.filter((spot) => isTile(start.cells[spot]));
  }

  /** Puts two tiles of one picture side by side. */
  joinPair(): void {
    const spot = this.anySpot();
    const beside = spot + this.random.pick([-1, 1, -this.board.stride, this.board.stride]);
    this.fetch(this.board.cells[spot], beside, [spot]);
  }

  /** Moves one tile of an open pair away. */
  partPair(): void {
    const open = openPairs(this.board)
      .flat()
      .filter((spot) => this.movable.includes(spot));
    this.swap(open.length > 0 ? this.random.pick(open) : this.anySpot(), this.anySpot());
  }

  /**
   * Lays two pictures crosswise on four cells, where neither pair can be joined. A player who pairs off the other tiles
   * of both pictures is left with a dead board, and those are put side by side to tempt the player.
   */
  layTrap(): void {
    const { cells, stride } = this.board;
    const corner = this.anySpot();
    const knot = [corner, corner + 1, corner + stride + 1, corner + stride];
    if (!knot.every((spot) => this.movable.includes(spot))) return;
    for (const side of [0, 1]) {
      const picture = cells[knot[side]];
      this.fetch(picture, knot[side + 2], knot);
      const bait = this.movable.find((spot) => cells[spot] === picture && !knot.includes(spot));
      const beside = bait === undefined ? corner : bait + this.random.pick([-1, 1, stride]);
      if (bait !== undefined && !knot.includes(beside)) this.fetch(picture, beside, [...knot, bait]);
    }
  }

  private anySpot(): number {
    return this.movable.length > 0 ? this.random.pick(this.movable) : 0;
  }

  /** Brings a tile of this picture to a spot, from anywhere but `kept`. */
  private fetch(picture: number, to: number, kept: readonly number[]): void {
    const sources = this.movable.filter((spot) => this.board.cells[spot] === picture && !kept.includes(spot));
    if (sources.length > 0 && this.movable.includes(to)) this.swap(this.random.pick(sources), to);
  }

  private swap(a: number, b: number): void {
    const { cells } = this.board;
    [cells[a], cells[b]] = [cells[b], cells[a]];
  }
}
