import { markersOf, nameOf, typeOf } from '../../map/markers.ts';
import type { MapLevel, MapSettings } from '../../map/settings.ts';
import { english, msg } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Marker } from '../../pack/model.ts';
import type { Analysis, Report } from '../analysis.ts';
import { warning } from '../problem.ts';
import { difficultyOf } from './difficulty.ts';
import { markersInPlay } from './play/markers.ts';
import { cheapestRoute, cheapestRoutes, roundCost } from './play/paths.ts';
import { NO_REGION, regionAt, type Regions } from './play/regions.ts';
import { terrainRules, type TerrainMove, type TerrainState } from './play/rules.ts';
import { stepsBetween } from './play/steps.ts';
import { walkMapOf } from './play/walk-map.ts';
import { hasPassages } from './play/world.ts';
import { surveyWorld, type WorldReport, type WorldSurvey } from './world-analysis.ts';

export interface TerrainReport extends Report {
  regions: Regions;
  /** The region in which the unit starts. */
  home: number;
  /** The markers that no start leads to. */
  unreachable: Marker[];
  starts: Marker[];
  /** The goals, then the resources. */
  targets: Marker[];
  /** By start, then by target, with null for no path. Empty after a quick look at a huge map. */
  costs: (number | null)[][];
  /** Only for a map with doors, keys or neighbours, which has no `costs`. */
  world?: WorldReport;
}

interface Tour {
  moves: TerrainMove[];
  cost: number;
  steps: number;
  /** The steps that the walk would take with nothing in the way. */
  direct: number;
}

type Job = { type: 'survey'; walks: boolean } | { type: 'costs'; start: number } | { type: 'world' };
type Part =
  { survey: WorldSurvey } | { regions: Regions; home: number; tour: Tour | null } | { costs: (number | null)[] };

/** A quick pass searches for paths only while the map's cells times the searches stay under this. */
const QUICK_CELLS = 4 * 1024 * 1024;

export const terrainAnalysis: Analysis<MapSettings, TerrainReport, Job, Part> = {
  plan(level, { effort }, context) {
    if (hasPassages(level, context)) return [{ type: 'world' }];
    const markers = markersInPlay(level, context);
    const starts = markersOf(markers, 'start');
    const searches = starts.length + markersOf(markers, 'goal').length;
    const walks = effort === 'full' || level.width * level.height * searches <= QUICK_CELLS;
    return [{ type: 'survey', walks }, ...(walks ? starts.map((_, start): Job => ({ type: 'costs', start })) : [])];
  },
  run(level, job, context) {
    if (job.type === 'world') return { survey: surveyWorld(level, context) };
    if (job.type === 'costs') return { costs: costsFrom(level, job.start, context) };
    const state = terrainRules.start(level, level.seed, context);
    const { regions } = state.map;
    return { regions, home: regionAt(regions, state.unit), tour: job.walks ? tourFrom(state) : null };
  },
  report: (level, parts, _options, context) => report(markersInPlay(level, context), level.seed, parts),
  fields: (result) => ({
    regions: result?.regions.sizes.length ?? null,
    unreachable: result?.unreachable.map(({ type, name, x, y }) => ({ type, name, x, y })) ?? null,
    costs:
      result?.costs.flatMap((row, start) =>
        row.map((cost, target) => ({
          from: english(nameOf(result.starts[start])),
          to: english(nameOf(result.targets[target])),
          cost,
        })),
      ) ?? null,
    ...(result?.world && worldFields(result.world)),
  }),
};

function worldFields({ maps, stops }: WorldReport): object {
  return {
    maps: maps.map(({ id, isReached }) => ({ id, reachable: isReached })),
    route: stops.map(({ marker, map, cost }) => ({
      type: marker.type,
      name: english(nameOf(marker)),
      level: map,
      cost,
    })),
  };
}

function targetsOf(markers: readonly Marker[]): Marker[] {
  return [...markersOf(markers, 'goal'), ...markersOf(markers, 'resource')];
}

function costsFrom(level: MapLevel, start: number, context: PackContext): (number | null)[] {
  const markers = markersInPlay(level, context);
  const targets = targetsOf(markers);
  const routes = cheapestRoutes(walkMapOf(level, context), markersOf(markers, 'start')[start], targets);
  const costs = new Map(Array.from(routes, ({ to, cost }) => [to.y * level.width + to.x, roundCost(cost)]));
  return targets.map(({ x, y }) => costs.get(y * level.width + x) ?? null);
}

/** Walks to the nearest goal until the game is won. Null if it cannot be. */
function tourFrom(opening: TerrainState): Tour | null {
  const moves: TerrainMove[] = [];
  let direct = 0;
  let state = opening;
  while (terrainRules.outcome(state)?.result !== 'won') {
    const route = cheapestRoute(state.map, state.unit, state.goals);
    const move: TerrainMove | undefined = route && { type: 'walk', ...route.to };
    const turn = move && terrainRules.play(state, move);
    if (!move || !turn) return null;
    moves.push(move);
    direct += stepsBetween(state.map, state.unit, move);
    state = turn.state;
  }
  return { moves, cost: state.cost, steps: state.steps, direct };
}

function report(markers: readonly Marker[], seed: number, parts: Part[]): TerrainReport {
  const starts = markersOf(markers, 'start');
  if ('survey' in parts[0]) return { ...parts[0].survey, starts, targets: targetsOf(markers), costs: [] };
  const [{ regions, home, tour }] = parts.filter((part) => 'regions' in part);
  const homes = new Set(starts.map((start) => regionAt(regions, start)).filter((region) => region !== NO_REGION));
  const unreachable = starts.length > 0 ? markers.filter((marker) => !homes.has(regionAt(regions, marker))) : [];
  const problems = unreachable
    // The checks already name a marker that stands on impassable ground.
    .filter((marker) => typeOf(marker) !== 'custom' && regionAt(regions, marker) !== NO_REGION)
    .map((marker) =>
      warning('unreachable-marker', msg('{marker} cannot be reached from any start.', { marker: nameOf(marker) }), [
        [marker.x, marker.y],
      ]),
    );
  const costs = parts.flatMap((part) => ('costs' in part ? [part.costs] : []));
  return {
    ...judge(markers, seed, regions, tour),
    problems,
    regions,
    home,
    unreachable,
    starts,
    targets: targetsOf(markers),
    costs,
  };
}

function judge(
  markers: readonly Marker[],
  seed: number,
  regions: Regions,
  tour: Tour | null,
): Omit<Report, 'problems'> {
  const goals = markersOf(markers, 'goal');
  const [start] = markersOf(markers, 'start');
  if (tour) {
    const summary = msg(
      'A walk from {start} reaches {goals, plural, one {the goal} other {every goal}} at a cost of {cost}.',
      { start: nameOf(start), goals: goals.length, cost: roundCost(tour.cost) },
    );
    return {
      verdict: 'winnable',
      summary,
      difficulty: difficultyOf(tour.steps, tour.direct),
      replay: { seed, moves: tour.moves },
    };
  }
  const undecided = { verdict: 'unknown', difficulty: null, replay: null } as const;
  if (goals.length === 0) {
    return {
      ...undecided,
      withoutGoal: true,
      summary: msg('With no goal this is a free walk, in {n, plural, one {# region} other {# regions}}.', {
        n: regions.sizes.length,
      }),
    };
  }
  const cutOff = goals.find((goal) => regionAt(regions, goal) !== regionAt(regions, start));
  if (!cutOff)
    return { ...undecided, summary: msg('Every goal is in reach. Run the full analysis for a route and costs.') };
  const summary = msg('No path joins {start} to {goal}: they lie in different regions.', {
    start: nameOf(start),
    goal: nameOf(cutOff),
  });
  return { ...undecided, verdict: 'unwinnable', summary };
}
