import { CANNON, CHARIOT, HORSE, opposite, SOLDIER, type Side } from '../pieces.ts';
import type { Board } from './board.ts';
import { DIAGONAL, flagOf, FORWARD, HORSE_ATTACKS, originOf, SQUARES, STRAIGHT, targetOf, WALL } from './squares.ts';

/** The few moves that could answer a check. Finding one checking piece lets all other moves skip the full test. */
export class Evasion {
  /** 1 where a piece takes the checking piece, or stands in its way. */
  private readonly stops = new Uint8Array(SQUARES);
  private general = 0;
  /** The piece that a checking cannon jumps over, or 0. */
  private screen = 0;

  /** For a side that is in check. */
  survey(board: Board, side: Side): void {
    const { squares } = board;
    const general = (this.general = board.generalOf(side));
    const enemy = flagOf(opposite(side));
    this.screen = 0;
    this.stops.fill(0);
    for (let jump = 0; jump < 8; jump++) {
      const post = general + HORSE_ATTACKS[jump];
      const leg = general + DIAGONAL[jump >> 1];
      if (squares[post] !== (enemy | HORSE) || squares[leg] !== 0) continue;
      this.stops[post] = this.stops[leg] = 1;
      return;
    }
    for (let direction = 0; direction < 4; direction++) {
      const step = STRAIGHT[direction];
      let at = general + step;
      if (squares[at] === (enemy | SOLDIER) && step !== -FORWARD[side]) return this.markLine(at, step);
      while (squares[at] === 0) at += step;
      if (squares[at] === (enemy | CHARIOT)) return this.markLine(at, step);
      if (squares[at] === WALL) continue;
      const screen = at;
      do at += step;
      while (squares[at] === 0);
      if (squares[at] !== (enemy | CANNON)) continue;
      this.screen = screen;
      return this.markLine(at, step);
    }
    // Only the other general is left, who faces this one in no legal position.
    this.stops.fill(1);
  }

  /** False where the move surely leaves the general in check. */
  mayAnswer(move: number): boolean {
    const from = originOf(move);
    return from === this.general || from === this.screen || this.stops[targetOf(move)] === 1;
  }

  private markLine(checker: number, step: number): void {
    for (let at = checker; at !== this.general; at -= step) this.stops[at] = 1;
  }
}
