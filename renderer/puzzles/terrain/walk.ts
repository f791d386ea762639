import type { Geometry } from '../../../shared/grid/geometry.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import type { Marker } from '../../../shared/pack/model.ts';
import type { TerrainEvent, TerrainMove, TerrainState } from '../../../shared/puzzles/terrain/play/rules.ts';
import { stepsAt } from '../../../shared/puzzles/terrain/play/steps.ts';
import { middlePoint } from '../../camera/cells.ts';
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
  geometry: Geometry,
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
    heading: middlePoint(geometry, to).x - middlePoint(geometry, from).x,
    steps: before.steps + done,
    cost: behind.reduce((sum, { cost }) => sum + cost, before.cost),
    ahead,
    waiting: [...remaining, ...ahead.flatMap(({ found }) => found)],
    taken: behind.flatMap(({ found }, index) =>
      found.map((marker) => ({ marker, share: progress(time, (index + 1) * pace, PICK_UP_MS) })),
    ),
  };
}

/** A step may lead up to about 50 degrees away from the key's direction. */
const LEAST_AGREEMENT = 0.6;

/** The steps that lead in a direction on the screen, best first. Where two are as good, they zigzag along it. */
export function stepsToward({ map, unit }: TerrainState, geometry: Geometry, direction: Point): Point[] {
  const from = middlePoint(geometry, unit);
  const aside = direction.x === 0 ? 'x' : 'y';
  const ranked = stepsAt(map, unit.x, unit.y).map((step) => {
    const cell = { x: unit.x + step.x, y: unit.y + step.y };
    const to = middlePoint(geometry, cell);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const agreement = (x * direction.x + y * direction.y) / Math.hypot(x, y) / Math.hypot(direction.x, direction.y);
    const drift = Math.abs(step[aside]) + Math.abs((cell[aside] >> 1) - (unit[aside] >> 1));
    return { step, agreement: Math.round(agreement * 100) / 100, drift };
  });
  return ranked
    .filter(({ agreement }) => agreement > LEAST_AGREEMENT)
    .sort((a, b) => b.agreement - a.agreement || a.drift - b.drift)
    .map(({ step }) => step);
}
