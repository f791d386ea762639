import type { Point } from '../../../shared/grid/grid.ts';
import type { Marker } from '../../../shared/pack/model.ts';
import type { TerrainEvent, TerrainMove, TerrainState } from '../../../shared/puzzles/terrain/play/rules.ts';
import { ease, mix, progress } from '../../play/animation.ts';
import type { ShownTurn } from '../../play/game-controller.ts';

const STEP_MS = 130;
/** A long walk speeds up to end within this. */
const LONGEST_WALK_MS = 3500;
const PICK_UP_MS = 320;

/** A game at one moment of a walk. */
export interface Moment {
  unit: Point;
  /** From 0, on the ground, to 1. */
  hop: number;
  /** Negative to the left. */
  heading: number;
  steps: number;
  cost: number;
  ahead: readonly Point[];
  /** The goals and resources that are still on the map. */
  waiting: readonly Marker[];
  /** Those that are being picked up, each with how far that has got. */
  taken: { marker: Marker; share: number }[];
}

function stepDuration(events: readonly TerrainEvent[]): number {
  return Math.min(STEP_MS, LONGEST_WALK_MS / events.length);
}

export function walkDuration(events: readonly TerrainEvent[]): number {
  return stepDuration(events) * events.length + (events.at(-1)?.found.length ? PICK_UP_MS : 0);
}

export function momentOf(
  state: TerrainState,
  turn: ShownTurn<TerrainState, TerrainMove, TerrainEvent> | null,
  time: number,
): Moment {
  const remaining = [...state.goals, ...state.resources];
  if (!turn) return { ...state, hop: 0, heading: 0, ahead: [], waiting: remaining, taken: [] };
  const { before, events } = turn;
  const pace = stepDuration(events);
  const done = Math.min(events.length, Math.floor(time / pace));
  const from = done > 0 ? events[done - 1] : before.unit;
  const to = events.at(done) ?? from;
  const share = time / pace - done;
  const [behind, ahead] = [events.slice(0, done), events.slice(done)];
  return {
    unit: { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) },
    hop: to === from ? 0 : ease.pulse((time / STEP_MS) % 1),
    heading: to.x - from.x,
    steps: before.steps + done,
    cost: behind.reduce((sum, { cost }) => sum + cost, before.cost),
    ahead,
    waiting: [...remaining, ...ahead.flatMap(({ found }) => found)],
    taken: behind.flatMap(({ found }, index) =>
      found.map((marker) => ({ marker, share: progress(time, (index + 1) * pace, PICK_UP_MS) })),
    ),
  };
}
