import type { Point } from '../../../shared/grid/grid.ts';
import { arrowSteps } from '../../ui/arrow-steps.ts';

/** Two fingers never land at the same instant, so an arrow waits this long for a second one. */
const CHORD_MS = 60;

/** As they lie on a numeric keypad. */
const diagonalSteps: Partial<Record<string, Point>> = {
  Home: { x: -1, y: -1 },
  PageUp: { x: 1, y: -1 },
  End: { x: -1, y: 1 },
  PageDown: { x: 1, y: 1 },
};

/** Receives the steps that the keys may mean, best first, and makes the first one that is possible. */
export type StepHandler = (choices: Point[], repeat: boolean) => void;

/** Turns keys into the steps of a unit. Two arrows together are one diagonal step. */
export class StepKeys {
  /** Oldest first. */
  private readonly held = new Map<string, Point>();
  private waiting: ReturnType<typeof setTimeout> | null = null;

  constructor(private readonly onStep: StepHandler) {}

  /** Says whether the key is one that steps. */
  down(key: string, repeat: boolean): boolean {
    const [arrow, diagonal] = [arrowSteps[key], diagonalSteps[key]];
    if (diagonal) this.onStep([diagonal], repeat);
    if (!arrow) return diagonal !== undefined;
    this.held.set(key, arrow);
    if (repeat || this.held.size > 1) this.step(repeat);
    else this.waiting ??= setTimeout(() => this.step(false), CHORD_MS);
    return true;
  }

  up(key: string): void {
    if (this.waiting !== null && this.held.has(key)) this.step(false);
    this.held.delete(key);
  }

  cancel(): void {
    this.stopWaiting();
    this.held.clear();
  }

  private step(repeat: boolean): void {
    this.stopWaiting();
    const arrows = [...this.held.values()].reverse();
    const [across, down] = [arrows.find(({ x }) => x !== 0), arrows.find(({ y }) => y !== 0)];
    this.onStep(across && down ? [{ x: across.x, y: down.y }, ...arrows] : [arrows[0]], repeat);
  }

  private stopWaiting(): void {
    if (this.waiting !== null) clearTimeout(this.waiting);
    this.waiting = null;
  }
}
