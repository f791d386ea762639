import { nameOf } from '../../map/markers.ts';
import type { MapLevel } from '../../map/settings.ts';
import { memoize } from '../../memoize.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Marker } from '../../pack/model.ts';
import type { Report } from '../analysis.ts';
import {
  checkWorld,
  describeKeyBehindLock,
  isMapReached,
  isReached,
  keysBehindOwnLocks,
  reachedRegions,
} from './check-world.ts';
import { markersInPlay } from './play/markers.ts';
import { roundCost } from './play/paths.ts';
import { NO_REGION, regionAt, type Regions } from './play/regions.ts';
import { nextLeg, terrainRules, type TerrainMove, type TerrainState } from './play/rules.ts';
import { stepsBetween } from './play/steps.ts';
import { reachWithKeys } from './play/world-plan.ts';
import { areaAt, mapAt, type WalkWorld, type WorldMarker } from './play/world.ts';
import { difficultyOf } from './difficulty.ts';

/** What the report of a map with doors, keys or neighbours says of the whole game. */
export interface WorldReport {
  maps: { id: string; name: string; isReached: boolean }[];
  /** The keys and goals of the winning walk, in order, each with its map's id and the cost so far. */
  stops: { marker: Marker; map: string; cost: number }[];
}

export interface WorldSurvey extends Report {
  regions: Regions;
  home: number;
  unreachable: Marker[];
  world: WorldReport;
}

interface Walk {
  end: TerrainState;
  moves: TerrainMove[];
  stops: WorldReport['stops'];
  direct: number;
  /** Why it ended without a win. */
  failure?: 'lost' | 'undecided';
}

/** The verdict is that of the whole game, which begins at this map's start or else at the first one. */
export function surveyWorld(level: MapLevel, context: PackContext): WorldSurvey {
  const opening = terrainRules.start(level, level.seed, context);
  const { world } = opening;
  const map = mapAt(world, { level: level.uid });
  const { regions } = map.walk;
  const hasStart = world.starts.length > 0;
  const walk = world.goals.length > 0 && hasStart ? knownWalkToWin(opening) : undefined;
  const markers = [...markersInPlay(level, context), ...world.keys.filter((key) => key.level === level.uid)];
  const startRegion = opening.level === level.uid ? regionAt(regions, opening.unit) : NO_REGION;
  return {
    ...judge(opening, level.seed, walk),
    problems: checkWorld(level, world),
    regions,
    home: startRegion === NO_REGION ? (reachedRegions(world, map).at(0) ?? NO_REGION) : startRegion,
    unreachable: hasStart ? markers.filter((marker) => !isReached(world, { ...marker, level: level.uid })) : [],
    world: {
      maps: Array.from(world.maps.values(), (each) => ({
        id: each.level.id,
        name: each.level.name,
        isReached: !hasStart || isMapReached(world, each),
      })),
      stops: walk && !walk.failure ? walk.stops : [],
    },
  };
}

/** By the uid of the map in which they begin. The maps without a start of their own share one. */
const walksIn = memoize<WalkWorld, Map<string, Walk>>(() => new Map());

function knownWalkToWin(opening: TerrainState): Walk {
  const walks = walksIn(opening.world);
  const walk = walks.get(opening.level) ?? walkToWin(opening);
  walks.set(opening.level, walk);
  return walk;
}

/** Follows the hints. Each of them enters another area or finds something. */
function walkToWin(opening: TerrainState): Walk {
  const { world } = opening;
  const walk: Walk = { end: opening, moves: [], stops: [], direct: 0 };
  if (firstGoalOutOfReach(opening)) return { ...walk, failure: 'lost' };
  const mostMoves = (world.links.size + 2) * (world.goals.length + world.keys.length);
  while (terrainRules.outcome(walk.end)?.result !== 'won') {
    const { end: state } = walk;
    const leg = nextLeg(state, state.goals);
    if (typeof leg === 'string') return { ...walk, failure: leg };
    const turn = walk.moves.length < mostMoves ? terrainRules.play(state, leg.move) : null;
    if (!turn) return { ...walk, failure: 'undecided' };
    walk.moves.push(leg.move);
    walk.direct += stepsBetween(state.map, state.unit, leg.move);
    let { cost } = state;
    for (const event of turn.events) {
      cost += event.cost;
      for (const marker of event.found.filter(({ type }) => type !== 'resource'))
        walk.stops.push({ marker, map: mapAt(world, marker).level.id, cost: roundCost(cost) });
    }
    walk.end = turn.state;
  }
  return walk;
}

function firstGoalOutOfReach({ world, level, unit, goals, keys }: TerrainState): WorldMarker | undefined {
  const reach = reachWithKeys(world, [areaAt(world, { level, ...unit })], keys);
  return goals.find((goal) => !reach.has(areaAt(world, goal) ?? -1));
}

function judge(opening: TerrainState, seed: number, walk: Walk | undefined): Omit<Report, 'problems'> {
  const { world } = opening;
  const undecided = { verdict: 'unknown', difficulty: null, replay: null } as const;
  const maps = world.maps.size;
  const start = world.starts.find(({ level }) => level === opening.level);
  if (!walk || !start) {
    const summary =
      world.goals.length > 0
        ? msg('The world has goals but no start. Place a Start marker.')
        : msg('With no goal this is a free walk, over {maps, plural, one {# map} other {# maps}}.', { maps });
    return { ...undecided, summary, ...(world.goals.length === 0 && { withoutGoal: true }) };
  }
  const named = (marker: WorldMarker): Localizable =>
    maps > 1
      ? msg('{marker} in {map}', { marker: nameOf(marker), map: mapAt(world, marker).level.name })
      : nameOf(marker);
  const { end, moves, direct, failure } = walk;
  if (!failure) {
    const summary = msg(
      'A walk from {start} reaches {goals, plural, one {the goal} other {every goal}} at a cost of {cost}.',
      { start: named(start), goals: world.goals.length, cost: roundCost(end.cost) },
    );
    return { verdict: 'winnable', summary, difficulty: difficultyOf(end.steps, direct), replay: { seed, moves } };
  }
  if (failure === 'undecided')
    return { ...undecided, summary: msg('The world has too many one-way routes to try them all.') };
  const cutOff = firstGoalOutOfReach(opening);
  const noWay = cutOff
    ? msg('No way leads from {start} to {goal}.', { start: named(start), goal: named(cutOff) })
    : msg('No walk reaches every goal: a one-way door always cuts the unit off from a goal or a key.');
  const key = cutOff && keysBehindOwnLocks(world).at(0);
  const summary = key ? msg('{first} {second}', { first: noWay, second: describeKeyBehindLock(key) }) : noWay;
  return { ...undecided, verdict: 'unwinnable', summary };
}
