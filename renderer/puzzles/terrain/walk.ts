import type { Geometry } from '../../../shared/grid/geometry.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { geometryOf } from '../../../shared/map/settings.ts';
import type { TerrainEvent, TerrainMove, TerrainState } from '../../../shared/puzzles/terrain/play/rules.ts';
import { stepsAt } from '../../../shared/puzzles/terrain/play/steps.ts';
import { mapAt, type WorldMarker } from '../../../shared/puzzles/terrain/play/world.ts';
import { middlePoint } from '../../camera/cells.ts';
import { ease, mix, progress } from '../../play/animation.ts';
import type { ShownTurn } from '../../play/game-controller.ts';

const STEP_MS = 130;
/** A long walk speeds up to end within this. */
const LONGEST_WALK_MS = 3500;
const PICK_UP_MS = 320;

/** A game at one moment of a walk. */
export interface Moment {
  /** The uid of the map that the unit is in. */
  level: string;
  unit: Point;
  /** From 0, on the ground, to 1. */
  hop: number;
  /** Negative to the left. */
  heading: number;
  steps: number;
  cost: number;
  /** The rest of the walk, as far as it lies in this map. */
  ahead: readonly Point[];
  /** The goals, resources and keys that are still to be found, in any map. */
  waiting: readonly WorldMarker[];
  /** Those that are being picked up, each with how far that has got. */
  taken: { marker: WorldMarker; share: number }[];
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
  const remaining = [...state.goals, ...state.resources, ...state.keys];
  if (!turn) return { ...state, hop: 0, heading: 0, ahead: [], waiting: remaining, taken: [] };
  const { before, events } = turn;
  const pace = stepDuration(events);
  const done = Math.min(events.length, Math.floor(time / pace));
  const from = done > 0 ? (events[done - 1].arrival ?? events[done - 1]) : before.unit;
  const to = events.at(done) ?? from;
  const share = time / pace - done;
  const [behind, ahead] = [events.slice(0, done), events.slice(done)];
  const level = behind.findLast(({ arrival }) => arrival)?.arrival?.level ?? before.level;
  const geometry = geometryOf(mapAt(state.world, { level }).level.settings);
  const leaves = ahead.findIndex(({ arrival }) => arrival);
  return {
    level,
    unit: { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) },
    hop: to === from ? 0 : ease.pulse((time / STEP_MS) % 1),
    heading: middlePoint(geometry, to).x - middlePoint(geometry, from).x,
    steps: before.steps + done,
    cost: behind.reduce((sum, { cost }) => sum + cost, before.cost),
    ahead: leaves < 0 ? ahead : ahead.slice(0, leaves + 1),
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
