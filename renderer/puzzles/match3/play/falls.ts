import type { Cell } from '../../../../shared/puzzles/contract.ts';
import { cellsOf, indexOf } from '../../../../shared/puzzles/match3/engine/cells.ts';
import type { EventOf } from '../../../../shared/puzzles/match3/engine/events.ts';
import type { Layout } from '../../../../shared/puzzles/match3/engine/layout.ts';
import type { Cast } from './cast.ts';
import type { Actor, Step } from './film.ts';

const FIRST_CELL = 105;
/** Below 1, so that falling speeds up. */
const PACE = 0.7;

/**
 * Times one round of falling. The rules move pieces one after another; here each sets off as soon as the one ahead of
 * it has. Time is counted in ticks, one to a cell, which shorten for all alike, so pieces never overtake.
 */
export class Falls {
  end: number;
  private readonly readyAt = new Map<Actor, number>();
  private readonly vacatedAt = new Map<number, number>();

  constructor(
    private readonly layout: Layout,
    private readonly cast: Cast,
    private readonly start: number,
  ) {
    this.end = start;
  }

  fall({ piece, from, to, spawned }: EventOf<'fall'>): void {
    if (spawned) {
      const actor = this.cast.add('piece', piece, from, undefined);
      actor.born = { time: this.step(actor, null, from).start, how: 'appear' };
    }
    const [first, last] = [from, to].map((cell) => indexOf(this.layout, ...cell));
    const lane = this.layout.lanes[this.layout.laneAt[first]];
    this.follow(cellsOf(this.layout, lane.slice(lane.indexOf(first), lane.indexOf(last) + 1)));
  }

  follow(path: readonly Cell[]): void {
    const actor = this.cast.take('piece', path[0]);
    if (!actor) return;
    for (let place = 1; place < path.length; place++) this.step(actor, path[place - 1], path[place]);
    this.cast.put(actor, path[path.length - 1]);
  }

  /** Returns when the ingredient has left the board. */
  deliver(cell: Cell): number {
    const actor = this.cast.take('piece', cell);
    if (!actor) return this.start;
    actor.dies = { time: this.step(actor, cell, null).end, how: 'vanish' };
    return actor.dies.time;
  }

  private step(actor: Actor, from: Cell | null, to: Cell | null): Step {
    const [source, target] = [from, to].map((cell) => (cell ? indexOf(this.layout, ...cell) : -1));
    const isFall = from !== null && to !== null && !this.layout.portals.has(source);
    const ticks = isFall ? to[1] - from[1] : 1;
    const first = Math.max(this.readyAt.get(actor) ?? 0, (this.vacatedAt.get(target) ?? 0) + 1 - ticks);
    if (from) this.vacatedAt.set(source, first);
    this.readyAt.set(actor, first + ticks);

    const step: Step = {
      motion: isFall ? 'fall' : 'through',
      from,
      to,
      start: this.timeOf(first),
      end: this.timeOf(first + ticks),
    };
    actor.steps.push(step);
    this.end = Math.max(this.end, step.end);
    return step;
  }

  private timeOf(tick: number): number {
    return this.start + FIRST_CELL * tick ** PACE;
  }
}
