import type { Point } from '../../shared/grid/grid.ts';

/** The longest pause within a double tap. */
const DOUBLE_TAP_MS = 500;
/** How far apart the two taps may land, in pixels. */
const REACH = { finger: 40, mouse: 6 };

export interface Press<Control> {
  /** The button or the board that is pressed, or null between them. */
  control: Control | null;
  at: Point;
  time: number;
  by: keyof typeof REACH;
}

/** Tells when a tap hits a control that has only just appeared under it, and so was meant for what was there before. */
export class TapFilter<Control> {
  private last: Press<Control> | null = null;
  private refusing = false;

  constructor(private readonly controlAt: (point: Point) => Control | null) {}

  /** Whether the press counts. The second half of a double tap does not if the first half changed what is there. */
  press(press: Press<Control>): boolean {
    const { last } = this;
    this.refusing =
      last !== null &&
      press.time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(press.at.x - last.at.x, press.at.y - last.at.y) <= REACH[press.by] &&
      press.control !== last.control &&
      this.controlAt(last.at) !== last.control;
    if (!this.refusing) this.last = press;
    return !this.refusing;
  }

  /** The pause of a double tap counts from here, so a slow first tap is covered too. */
  release(time: number): void {
    if (this.last && !this.refusing) this.last = { ...this.last, time };
  }

  /** Whether the click counts. After a touch, the browser clicks whatever is there by then, not what was touched. */
  click(control: Control | null): boolean {
    // A browser may move a touch that missed onto a control nearby.
    return !this.refusing && (!this.last?.control || this.last.control === control);
  }
}
