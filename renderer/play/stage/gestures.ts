import type { Point } from '../../../shared/grid/grid.ts';
import type { PointerButton } from '../../camera/input.ts';

/** Points are CSS pixels on the stage. */
export interface GestureHandlers {
  tap(at: Point, button: PointerButton): void;
  /** A long touch. Returns whether it was handled. If so, lifting the finger is not a tap. */
  hold(at: Point): boolean;
  /** A pointer is down and may yet become a tap; null once it no longer can. */
  press(at: Point | null): void;
  /**
   * A primary drag. Returns `pan` to move the board, `wait` to be asked again, `done` once it has acted, or `carry` to
   * get a `drop` call at its end.
   */
  drag(from: Point, to: Point): 'pan' | 'wait' | 'done' | 'carry';
  drop(from: Point, to: Point): void;
  pan(by: Point): void;
  pinch(factor: number, at: Point): void;
}

/** How far a pointer may wander, in pixels, and still tap. */
const SLOP = 8;
const HOLD_MS = 380;

type Phase = 'pressed' | 'panning' | 'carrying' | 'spent';
const phaseAfter = { pan: 'panning', done: 'spent', carry: 'carrying' } as const;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns the pointer events of a mouse, a pen or fingers into taps, drags, pans and pinches. */
export class Gestures {
  private pointers = new Map<number, Point>();
  private phase: Phase = 'spent';
  private start: Point = { x: 0, y: 0 };
  private button: PointerButton = 'primary';
  private holdTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly handlers: () => GestureHandlers) {}

  down(id: number, at: Point, button: PointerButton, touch: boolean): void {
    this.pointers.set(id, at);
    if (this.pointers.size > 1) return this.leavePress('panning');
    this.phase = 'pressed';
    this.start = at;
    this.button = button;
    if (this.button !== 'secondary') this.handlers().press(at);
    if (touch) this.holdTimer = setTimeout(() => this.handlers().hold(at) && this.leavePress('spent'), HOLD_MS);
  }

  move(id: number, at: Point): void {
    const last = this.pointers.get(id);
    if (!last) return;
    this.pointers.set(id, at);
    if (this.phase === 'pressed' && distance(this.start, at) > SLOP) {
      clearTimeout(this.holdTimer);
      const response = this.button === 'primary' ? this.handlers().drag(this.start, at) : 'pan';
      if (response !== 'wait') this.leavePress(phaseAfter[response]);
    }
    if (this.phase !== 'panning') return;
    const fingers = this.pointers.size;
    this.handlers().pan({ x: (at.x - last.x) / fingers, y: (at.y - last.y) / fingers });
    const other = [...this.pointers].find(([otherId]) => otherId !== id)?.[1];
    if (other && distance(last, other) > 0) {
      const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
      this.handlers().pinch(distance(at, other) / distance(last, other), middle);
    }
  }

  up(id: number): void {
    const { phase } = this;
    const at = this.pointers.get(id);
    this.pointers.delete(id);
    if (!at || phase === 'panning') return;
    this.leavePress('spent');
    if (phase === 'pressed') this.handlers().tap(this.start, this.button);
    if (phase === 'carrying') this.handlers().drop(this.start, at);
  }

  cancel(): void {
    this.pointers.clear();
    this.leavePress('spent');
  }

  private leavePress(phase: Exclude<Phase, 'pressed'>): void {
    clearTimeout(this.holdTimer);
    if (this.phase === 'pressed') this.handlers().press(null);
    this.phase = phase;
  }
}
