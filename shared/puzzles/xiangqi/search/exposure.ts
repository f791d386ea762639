import { CANNON, CHARIOT, GENERAL, HORSE, opposite, SOLDIER, type Side } from '../pieces.ts';
import type { Board } from './board.ts';
import { DIAGONAL, flagOf, HORSE_ATTACKS, originOf, ROLE_BITS, SQUARES, STRAIGHT, targetOf, WALL } from './squares.ts';

/**
 * The few squares whose emptying or filling could put a general in check. Looking outward from the general once lets
 * nearly every move skip the full test.
 */
export class Exposure {
  // A square is marked when it holds the current stamp, so nothing needs clearing between positions.
  private readonly emptying = new Int32Array(SQUARES);
  private readonly filling = new Int32Array(SQUARES);
  /** At `role * SQUARES + square`: where an enemy of that role could give check from. */
  private readonly posts = new Int32Array((ROLE_BITS + 1) * SQUARES);
  private stamp = 0;

  /** Marks the squares around the general of `side`, who is not in check. */
  survey(board: Board, side: Side): void {
    if (++this.stamp === 2 ** 30) this.reset();
    const { squares } = board;
    const general = board.generalOf(side);
    const enemy = flagOf(opposite(side));
    this.emptying[general] = this.stamp;
    for (let direction = 0; direction < 4; direction++) this.surveyLine(squares, general, STRAIGHT[direction], enemy);
    for (let jump = 0; jump < 8; jump++) {
      const post = general + HORSE_ATTACKS[jump];
      this.posts[HORSE * SQUARES + post] = this.stamp;
      if (squares[post] === (enemy | HORSE)) this.emptying[general + DIAGONAL[jump >> 1]] = this.stamp;
    }
  }

  /** False where the move surely lets no other piece attack the general. */
  mayUncover(move: number): boolean {
    return this.emptying[originOf(move)] === this.stamp || this.filling[targetOf(move)] === this.stamp;
  }

  /** False where this enemy move surely gives no check. */
  mayCheck(board: Board, move: number): boolean {
    const role = board.squares[originOf(move)] & ROLE_BITS;
    return this.posts[role * SQUARES + targetOf(move)] === this.stamp || this.mayUncover(move);
  }

  private surveyLine(squares: Uint8Array, general: number, step: number, enemy: number): void {
    const { emptying, filling, posts, stamp } = this;
    let first = general + step;
    posts[SOLDIER * SQUARES + first] = stamp;
    for (; squares[first] === 0; first += step) posts[CHARIOT * SQUARES + first] = stamp;
    if (squares[first] === WALL) return;
    posts[CHARIOT * SQUARES + first] = stamp;
    if (squares[first] === (enemy | CANNON)) {
      for (let screen = general + step; screen !== first; screen += step) filling[screen] = stamp;
    }

    let second = first + step;
    for (; squares[second] === 0; second += step) posts[CANNON * SQUARES + second] = stamp;
    if (squares[second] === WALL) return;
    posts[CANNON * SQUARES + second] = stamp;
    if (squares[second] === (enemy | CHARIOT) || squares[second] === (enemy | GENERAL)) emptying[first] = stamp;

    let third = second + step;
    while (squares[third] === 0) third += step;
    if (squares[third] === (enemy | CANNON)) emptying[first] = emptying[second] = stamp;
    // A cannon that jumps away from the general lands behind its own screen.
    else if (squares[first] === (enemy | CANNON)) posts[CANNON * SQUARES + third] = stamp;
  }

  private reset(): void {
    for (const marks of [this.emptying, this.filling, this.posts]) marks.fill(0);
    this.stamp = 1;
  }
}
