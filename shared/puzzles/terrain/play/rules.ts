import { cellAt, type Point } from '../../../grid/grid.ts';
import { boundsOf } from '../../../grid/rect.ts';
import { markersOf, nameOf } from '../../../map/markers.ts';
import type { MapLevel, MapSettings } from '../../../map/settings.ts';
import { msg } from '../../../messages.ts';
import type { PackContext } from '../../../pack/context.ts';
import type { Marker } from '../../../pack/model.ts';
import type { Cell } from '../../contract.ts';
import type { Hint, Outcome, Rules, Turn } from '../../rules.ts';
import { markersInPlay } from './markers.ts';
import { cheapestRoute, roundCost, stepCost } from './paths.ts';
import { forEachRun, largestRegion } from './regions.ts';
import { stepsAt } from './steps.ts';
import { COST_UNIT, walkMapOf, type WalkMap } from './walk-map.ts';

export interface TerrainState {
  /** Shared by every state of a game. */
  readonly map: WalkMap;
  readonly unit: Point;
  /** Those not yet reached. */
  readonly goals: readonly Marker[];
  readonly resources: readonly Marker[];
  readonly goalsReached: number;
  readonly steps: number;
  readonly cost: number;
}

/** A `step` goes by x, y to a neighbour. A `walk` goes to the cell x, y by the cheapest path. */
export interface TerrainMove extends Point {
  type: 'step' | 'walk';
}

/** One for each cell that the unit enters. */
export interface TerrainEvent extends Point {
  cost: number;
  /** The goals and resources that it finds there. */
  found: Marker[];
}

type TerrainTurn = Turn<TerrainState, TerrainEvent>;

export const terrainRules: Rules<MapSettings, TerrainState, TerrainMove, TerrainEvent> = {
  start,
  play,
  outcome,
  moves: (state) => (outcome(state) ? [] : openSteps(state).map((step) => ({ type: 'step', ...step }))),
  hint,
};

/** What it costs to step straight onto a cell, or null where a unit cannot go. */
export function terrainCellAt({ map }: TerrainState, x: number, y: number): number | null {
  return cellAt(map, x, y) / COST_UNIT || null;
}

function start(level: MapLevel, _seed: number, context: PackContext): TerrainState {
  const map = walkMapOf(level, context);
  const markers = markersInPlay(level, context);
  const { x, y } = markersOf(markers, 'start').at(0) ?? middleOfMainland(map);
  const [goals, resources] = [markersOf(markers, 'goal'), markersOf(markers, 'resource')];
  return enter({ map, unit: { x, y }, goals, resources, goalsReached: 0, steps: 0, cost: 0 }, { x, y }).state;
}

function middleOfMainland({ regions }: WalkMap): Point {
  const middle = { x: Math.floor(regions.width / 2), y: Math.floor(regions.height / 2) };
  const mainland = largestRegion(regions);
  let nearest = { ...middle, distance: Infinity };
  forEachRun(regions, boundsOf(regions), (run, region) => {
    const x = Math.min(Math.max(middle.x, run.x), run.x + run.width - 1);
    const distance = Math.hypot(x - middle.x, run.y - middle.y);
    if (region === mainland && distance < nearest.distance) nearest = { x, y: run.y, distance };
  });
  return nearest;
}

function play(state: TerrainState, move: TerrainMove): TerrainTurn | null {
  const path = outcome(state) ? [] : pathOf(state, move);
  if (path.length === 0) return null;
  const events: TerrainEvent[] = [];
  let current = state;
  for (const cell of path) {
    const { map, unit, steps } = current;
    const cost = stepCost(map, unit, { x: cell.x - unit.x, y: cell.y - unit.y });
    const entered = enter({ ...current, steps: steps + 1, cost: current.cost + cost }, cell);
    events.push({ ...cell, cost, found: entered.found });
    current = entered.state;
    if (isWon(current)) break;
  }
  return { state: current, events };
}

function pathOf(state: TerrainState, move: TerrainMove): Point[] {
  const { map, unit } = state;
  if (move.type === 'walk') return cheapestRoute(map, unit, [move])?.cells() ?? [];
  const isOpen = openSteps(state).some(({ x, y }) => x === move.x && y === move.y);
  return isOpen ? [{ x: unit.x + move.x, y: unit.y + move.y }] : [];
}

function enter(state: TerrainState, unit: Point): { state: TerrainState; found: Marker[] } {
  const isHere = ({ x, y }: Point): boolean => x === unit.x && y === unit.y;
  const found = [...state.goals.filter(isHere), ...state.resources.filter(isHere)];
  if (found.length === 0) return { state: { ...state, unit }, found };
  const goals = state.goals.filter((marker) => !isHere(marker));
  const resources = state.resources.filter((marker) => !isHere(marker));
  const goalsReached = state.goalsReached + state.goals.length - goals.length;
  return { state: { ...state, unit, goals, resources, goalsReached }, found };
}

function openSteps({ map, unit }: TerrainState): Point[] {
  const canStand = cellAt(map, unit.x, unit.y) > 0;
  return canStand ? stepsAt(map, unit.x, unit.y).filter((step) => stepCost(map, unit, step) > 0) : [];
}

function isWon({ goals, goalsReached }: TerrainState): boolean {
  return goalsReached > 0 && goals.length === 0;
}

function outcome(state: TerrainState): Outcome | null {
  if (isWon(state)) {
    const reason = msg(
      'You reached {goals, plural, one {the goal} other {every goal}} in {steps, plural, one {# step} other {# steps}}, at a cost of {cost}.',
      { goals: state.goalsReached, steps: state.steps, cost: roundCost(state.cost) },
    );
    return { result: 'won', reason };
  }
  return openSteps(state).length > 0 ? null : { result: 'lost', reason: msg('The unit has nowhere to walk.') };
}

function hint(state: TerrainState): Hint<TerrainMove> | null {
  if (outcome(state)) return null;
  const { map, unit, goals, resources } = state;
  const targets = goals.length > 0 ? goals : resources;
  const route = cheapestRoute(map, unit, targets);
  const target = route && targets.find(({ x, y }) => x === route.to.x && y === route.to.y);
  if (route && target) {
    const cells = route.cells().map(({ x, y }): Cell => [x, y]);
    const explanation = msg(
      '{target} is the cheapest to reach: {steps, plural, one {# step} other {# steps}}, at a cost of {cost}.',
      { target: nameOf(target), steps: cells.length, cost: roundCost(route.cost) },
    );
    return { move: { type: 'walk', ...route.to }, cells, explanation };
  }
  const explanation =
    goals.length > 0
      ? msg('No path leads to {goal}.', { goal: nameOf(goals[0]) })
      : msg('This map has no goals, so walk wherever you like.');
  return { move: null, cells: goals.map(({ x, y }) => [x, y]), explanation };
}
