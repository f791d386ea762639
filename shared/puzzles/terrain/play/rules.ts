import { cellAt, type Point } from '../../../grid/grid.ts';
import { boundsOf } from '../../../grid/rect.ts';
import { objectContents } from '../../../map/editing/object-contents.ts';
import { nameOf } from '../../../map/markers.ts';
import type { MapLevel, MapSettings } from '../../../map/settings.ts';
import { msg, type Localizable } from '../../../messages.ts';
import { emptyContext, type PackContext } from '../../../pack/context.ts';
import { sumOf } from '../../../sum.ts';
import type { Cell } from '../../contract.ts';
import type { Hint, Outcome, Rules, Turn } from '../../rules.ts';
import { mapsInPlay } from '../linking.ts';
import { roundCost, stepCost } from './paths.ts';
import { forEachRun, largestRegion } from './regions.ts';
import { stepsAt } from './steps.ts';
import { COST_UNIT, type WalkMap } from './walk-map.ts';
import {
  exitsFrom,
  isSameCell,
  opensWithout,
  strideOf,
  walkInArea,
  walkOut,
  walkToCell,
  type Stride,
} from './world-paths.ts';
import { nextObjective } from './world-plan.ts';
import { areaAt, doorAt, mapAt, walkWorldOf, type Link, type Spot, type WalkWorld, type WorldMarker } from './world.ts';

export interface TerrainState {
  /** Shared by every state of a game. */
  readonly world: WalkWorld;
  /** The uid of the level that the unit is in. */
  readonly level: string;
  /** That level's costs. */
  readonly map: WalkMap;
  readonly unit: Point;
  /** Those not yet reached, in every map of the game. */
  readonly goals: readonly WorldMarker[];
  readonly resources: readonly WorldMarker[];
  readonly keys: readonly WorldMarker[];
  readonly goalsReached: number;
  readonly steps: number;
  readonly cost: number;
}

/**
 * A `step` goes by x, y to a neighbour. A `walk` goes to the cell x, y by the cheapest path. Cells are counted in the
 * map that the unit is in, also where they lie in a neighbouring one.
 */
export interface TerrainMove extends Point {
  type: 'step' | 'walk';
}

/** One for each cell that the unit enters. */
export interface TerrainEvent extends Stride {
  /** The goals, resources and keys that it finds there. */
  found: WorldMarker[];
}

/** The next move towards a target, which ends at that target or at the way out of the unit's area. */
interface Leg {
  move: TerrainMove;
  strides: Stride[];
  target: WorldMarker;
  /** The way out. */
  link?: Link;
}

type TerrainTurn = Turn<TerrainState, TerrainEvent>;

/** This many cells take about two frames to check and compute costs for, or to search for a path. */
const QUICK_START_CELLS = 512 * 512;
const QUICK_SEARCH_CELLS = 256 * 256;
/** Finding the cells that an object blocks takes about as long as the costs of this many cells. */
const CELLS_PER_OBJECT = 50;
/** A walk to a cell this near seldom searches far. */
const NEAR_CELLS = 64;

export const terrainRules: Rules<MapSettings, TerrainState, TerrainMove, TerrainEvent> = {
  start,
  play,
  outcome,
  moves: legalSteps,
  hint,
  startsSlowly: (level, context) =>
    sumOf(
      mapsInPlay(level, context),
      ({ width, height, settings }) => width * height + CELLS_PER_OBJECT * objectContents.count(settings),
    ) > QUICK_START_CELLS,
  playsSlowly: ({ map, unit }, move) =>
    move.type === 'walk' &&
    map.cells.length > QUICK_SEARCH_CELLS &&
    Math.hypot(move.x - unit.x, move.y - unit.y) > NEAR_CELLS,
};

/** What it costs to step straight onto a cell, or null where a unit cannot go. */
export function terrainCellAt(state: TerrainState, x: number, y: number): number | null {
  return doorAt(mapAt(state.world, state), { x, y }) ? 1 : cellAt(state.map, x, y) / COST_UNIT || null;
}

/** A map without a start of its own is played from the first start of its world. */
function start(level: MapLevel, _seed: number, context: PackContext = emptyContext): TerrainState {
  const world = walkWorldOf(level, context);
  const { starts, goals, resources, keys } = world;
  const here = { level: level.uid };
  const map = mapAt(world, here).walk;
  const spot = starts.find((each) => each.level === level.uid) ?? starts.at(0) ?? { ...here, ...middleOfMainland(map) };
  const opening = { world, ...here, map, unit: spot, goals, resources, keys, goalsReached: 0, steps: 0, cost: 0 };
  return enter(opening, spot).state;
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

function spotOf({ level, unit }: TerrainState): Spot {
  return { level, ...unit };
}

function play(state: TerrainState, move: TerrainMove): TerrainTurn | null {
  const path = outcome(state) ? [] : pathOf(state, move);
  if (path.length === 0) return null;
  const events: TerrainEvent[] = [];
  let current = state;
  for (const stride of path) {
    const { level, steps, cost } = current;
    const spot = stride.arrival ?? { level, x: stride.x, y: stride.y };
    const entered = enter({ ...current, steps: steps + 1, cost: cost + stride.cost }, spot);
    events.push({ ...stride, found: entered.found });
    current = entered.state;
    if (isWon(current)) break;
  }
  return { state: current, events };
}

/** Empty for a move that cannot be made. */
export function pathOf(state: TerrainState, move: TerrainMove): Stride[] {
  const { world, unit, keys } = state;
  if (move.type === 'walk') return walkToCell(world, spotOf(state), move, opensWithout(world, keys));
  const cell = { x: unit.x + move.x, y: unit.y + move.y };
  return openStrides(state)
    .filter((stride) => isSameCell(stride, cell))
    .slice(0, 1);
}

function enter(before: TerrainState, { level, x, y }: Spot): { state: TerrainState; found: WorldMarker[] } {
  const state = { ...before, level, map: mapAt(before.world, { level }).walk, unit: { x, y } };
  const isHere = (marker: WorldMarker): boolean => marker.x === x && marker.y === y && marker.level === level;
  const found = [state.goals, state.resources, state.keys].flatMap((markers) => markers.filter(isHere));
  if (found.length === 0) return { state, found };
  const [goals, resources, keys] = [state.goals, state.resources, state.keys].map((markers) =>
    markers.filter((marker) => !isHere(marker)),
  );
  const goalsReached = state.goalsReached + state.goals.length - goals.length;
  return { state: { ...state, goals, resources, keys, goalsReached }, found };
}

function openStrides(state: TerrainState): Stride[] {
  const { world, map, unit, keys } = state;
  const steps = cellAt(map, unit.x, unit.y) > 0 ? stepsAt(map, unit.x, unit.y) : [];
  return [
    ...steps
      .map((step) => ({ x: unit.x + step.x, y: unit.y + step.y, cost: stepCost(map, unit, step) }))
      .filter(({ cost }) => cost > 0),
    ...exitsFrom(world, spotOf(state), opensWithout(world, keys)).map(strideOf),
  ];
}

function legalSteps(state: TerrainState): TerrainMove[] {
  const { unit } = state;
  return outcome(state) ? [] : openStrides(state).map(({ x, y }) => ({ type: 'step', x: x - unit.x, y: y - unit.y }));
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
  return openStrides(state).length > 0 ? null : { result: 'lost', reason: msg('The unit has nowhere to walk.') };
}

/** Towards `goals`, or towards a key that is needed first. See `nextObjective` for why there may be none. */
export function nextLeg(state: TerrainState, goals: readonly WorldMarker[]): Leg | 'lost' | 'undecided' {
  const { world, keys } = state;
  const from = spotOf(state);
  const objective = nextObjective(world, { area: areaAt(world, from), goals, keys });
  if (typeof objective === 'string') return objective;
  const { targets, links } = objective;
  const { strides, link } = firstLeg(world, from, links, targets);
  const end = strides.at(-1);
  if (!end) return 'lost';
  const target = link ? targets[0] : (targets.find((each) => isSameCell(each, end)) ?? targets[0]);
  const move: TerrainMove = { type: 'walk', x: end.x, y: end.y };
  // From a door's cell, the move may find a shorter path to the same target.
  return { move, strides: doorAt(mapAt(world, from), from) ? pathOf(state, move) : strides, target, link };
}

/**
 * Up to the first door or edge, or else to the nearest target. Stepping off a door's cell does not count as a separate
 * leg.
 */
function firstLeg(
  world: WalkWorld,
  start: Spot,
  links: readonly Link[],
  targets: readonly Point[],
): Pick<Leg, 'strides' | 'link'> {
  let [from, strides] = [start, [] as Stride[]];
  for (const link of links) {
    const way = walkOut(world, from, link.exits);
    [from, strides] = [way.to, strides.concat(way.strides)];
    if (link.door || from.level !== start.level) return { strides, link };
  }
  return { strides: strides.concat(walkInArea(world, from, targets) ?? []) };
}

function hint(state: TerrainState): Hint<TerrainMove> | null {
  if (outcome(state)) return null;
  const { level, goals, resources } = state;
  const targets = goals.length > 0 ? goals : resources;
  const leg = targets.length > 0 ? nextLeg(state, targets) : 'lost';
  if (typeof leg !== 'string') {
    return { move: leg.move, cells: leg.strides.map(({ x, y }): Cell => [x, y]), explanation: explain(state, leg) };
  }
  const explanation =
    goals.length === 0
      ? msg('This map has no goals, so walk wherever you like.')
      : goals.length > 1 && state.world.links.size > 0
        ? msg('No walk was found from here that reaches every goal.')
        : msg('No path leads to {goal}.', { goal: nameOf(goals[0]) });
  return { move: null, cells: goals.filter((goal) => goal.level === level).map(({ x, y }) => [x, y]), explanation };
}

function explain({ world }: TerrainState, { strides, target: marker, link }: Leg): Localizable {
  const target = nameOf(marker);
  if (link?.door) return msg('Go through {door}, on the way to {target}.', { door: link.door.label, target });
  const next = link?.exits[0].to;
  if (next) return msg('Cross into {map}, on the way to {target}.', { map: mapAt(world, next).level.name, target });
  const values = { target, steps: strides.length, cost: roundCost(sumOf(strides, ({ cost }) => cost)) };
  return marker.type === 'key'
    ? msg(
        'Fetch {target}, which opens a door: {steps, plural, one {# step} other {# steps}}, at a cost of {cost}.',
        values,
      )
    : msg(
        '{target} is the cheapest to reach: {steps, plural, one {# step} other {# steps}}, at a cost of {cost}.',
        values,
      );
}
