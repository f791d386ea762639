import type { Point } from '../../../../shared/grid/grid.ts';
import type { Cell } from '../../../../shared/puzzles/contract.ts';
import type { Board } from '../../../../shared/puzzles/match3/engine/board.ts';
import { steps } from '../../../../shared/puzzles/match3/directions.ts';
import { indexOf } from '../../../../shared/puzzles/match3/engine/cells.ts';
import type { EventOf } from '../../../../shared/puzzles/match3/engine/events.ts';
import { fallPath, isPortal } from '../../../../shared/puzzles/match3/view.ts';
import type { Cast } from './cast.ts';
import type { Actor, Step } from './film.ts';

const FIRST_CELL = 105;
/** Below 1, so that falling speeds up. */
const PACE = 0.7;

/**
 * Times one round of falling. The rules move pieces one after another; here each starts as soon as the one ahead of it
 * has. Time is counted in ticks, one per cell. Ticks get shorter for all pieces equally, so pieces never overtake.
 */
export class Falls {
  end: number;
  private readonly readyAt = new Map<Actor, number>();
  private readonly vacatedAt = new Map<number, number>();

  constructor(
    private readonly board: Board,
    private readonly cast: Cast,
    private readonly start: number,
  ) {
    this.end = start;
  }

  fall({ piece, from, to, spawned }: EventOf<'fall'>): void {
    const actor = spawned
      ? this.cast.create({ layer: 'cell', cell: from }, piece, undefined)
      : this.cast.take('cell', from);
    if (!actor) return;
    if (spawned) actor.born = { time: this.step(actor, null, from).start, how: 'appear' };
    this.follow(actor, fallPath(this.board, from, to));
  }

  slide({ from, to }: EventOf<'slide'>): void {
    const actor = this.cast.take('cell', from);
    if (actor) this.follow(actor, [from, to]);
  }

  /** Returns when the piece has left the board. */
  deliver(cell: Cell): number {
    const actor = this.cast.take('cell', cell);
    if (!actor) return this.start;
    actor.dies = { time: this.step(actor, cell, null).end, how: 'vanish' };
    return actor.dies.time;
  }

  private follow(actor: Actor, path: readonly Cell[]): void {
    for (let place = 1; place < path.length; place++) this.step(actor, path[place - 1], path[place]);
    this.cast.put(actor, path[path.length - 1]);
  }

  private step(actor: Actor, from: Cell | null, to: Cell | null): Step {
    const [source, target] = [from, to].map((cell) => (cell ? indexOf(this.board.layout, ...cell) : -1));
    const isFall = from !== null && to !== null && !isPortal(this.board, from);
    const ticks = isFall ? Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) : 1;
    const first = Math.max(this.readyAt.get(actor) ?? 0, (this.vacatedAt.get(target) ?? 0) + 1 - ticks);
    if (from) this.vacatedAt.set(source, first);
    this.readyAt.set(actor, first + ticks);

    const step: Step = {
      motion: isFall ? 'fall' : 'through',
      from,
      to,
      leaves: this.wayAt(source),
      enters: this.wayAt(isFall ? source : target),
      start: this.timeOf(first),
      end: this.timeOf(first + ticks),
    };
    actor.steps.push(step);
    this.end = Math.max(this.end, step.end);
    return step;
  }

  private wayAt(cell: number): Point {
    return steps[this.board.layout.fall.get(cell) ?? 'down'];
  }

  private timeOf(tick: number): number {
    return this.start + FIRST_CELL * tick ** PACE;
  }
}
