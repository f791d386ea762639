import { isInside, type Point } from '../../../grid/grid.ts';
import { distance } from '../../../map/object-frame.ts';
import { middleInWorld } from '../../../map/worlds/neighbours.ts';
import { cheapestRoute, stepCost } from './paths.ts';
import {
  areaAt,
  doorAt,
  keyId,
  mapAt,
  spotAtPoint,
  type Exit,
  type Link,
  type Spot,
  type WalkWorld,
  type WorldMarker,
} from './world.ts';

/** One step of a walk: the cell that is entered, counted in the map where the step begins. */
export interface Stride extends Point {
  cost: number;
  /** Where the unit is afterwards, if the step goes through a door or across an edge. */
  arrival?: Spot;
}

/** The areas in reach, nearest first, each with the link that leads into it. */
export type Reach = Map<number, Link | undefined>;

export type LinkFilter = (link: Pick<Link, 'door'>) => boolean;

export function isSameCell(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Which links a unit may take while the keys in `missing` are still to be found. */
export function opensWithout(world: WalkWorld, missing: readonly WorldMarker[]): LinkFilter {
  const held = new Set(world.keys.map(keyId));
  for (const key of missing) held.delete(keyId(key));
  return ({ door }) => door?.lock === undefined || held.has(door.lock);
}

export function explore(links: WalkWorld['links'], from: readonly (number | undefined)[], isOpen: LinkFilter): Reach {
  const reach: Reach = new Map(from.flatMap((area) => (area === undefined ? [] : [[area, undefined]])));
  for (const area of reach.keys()) {
    for (const link of links.get(area) ?? []) if (!reach.has(link.to) && isOpen(link)) reach.set(link.to, link);
  }
  return reach;
}

/** The links that lead to an area in reach, in order. */
export function linksTo(reach: Reach, area: number): Link[] {
  const links: Link[] = [];
  for (let link = reach.get(area); link; link = reach.get(link.from)) links.push(link);
  return links.reverse();
}

export function exitsFrom(world: WalkWorld, from: Spot, isOpen: LinkFilter): Exit[] {
  const links = world.links.get(areaAt(world, from) ?? -1) ?? [];
  return links.filter(isOpen).flatMap(({ exits }) => exits.filter((exit) => isSameCell(exit.from, from)));
}

export function strideOf({ from, via, to, cost }: Exit): Stride {
  return { ...via, cost, ...((to.level !== from.level || !isSameCell(to, via)) && { arrival: to }) };
}

/** The cheapest way to the nearest of these cells, without leaving the area. */
export function walkInArea(world: WalkWorld, from: Spot, targets: readonly Point[]): Stride[] | undefined {
  if (targets.some((target) => isSameCell(target, from))) return [];
  const { walk } = mapAt(world, from);
  return cheapestRoute(walk, from, targets)
    ?.cells()
    .map((cell, index, cells) => {
      const before = index > 0 ? cells[index - 1] : from;
      return { ...cell, cost: stepCost(walk, before, { x: cell.x - before.x, y: cell.y - before.y }) };
    });
}

/**
 * A walk to the nearest of these exits of the unit's area, and through it. If one cell has several exits, it takes the
 * one towards `aim`.
 */
export function walkOut(
  world: WalkWorld,
  from: Spot,
  exits: readonly Exit[],
  aim: Point = from,
): { strides: Stride[]; to: Spot } {
  const strides =
    walkInArea(
      world,
      from,
      exits.map((exit) => exit.from),
    ) ?? [];
  const [exit] = exits
    .filter((each) => isSameCell(each.from, strides.at(-1) ?? from))
    .sort((a, b) => distance(a.via, aim) - distance(b.via, aim));
  return { strides: [...strides, strideOf(exit)], to: exit.to };
}

/**
 * The way to a cell that is counted in the unit's map, but may lie in a neighbour. It passes gates and edges, but the
 * only door that takes the unit elsewhere is one on that very cell. Empty if there is no way.
 */
export function walkToCell(world: WalkWorld, from: Spot, cell: Point, isOpen: LinkFilter): Stride[] {
  const map = mapAt(world, from);
  const reach = explore(world.links, [areaAt(world, from)], (link) => isOpen(link) && !link.door?.to);
  const through = (legs: readonly Exit[][]): { strides: Stride[]; to: Spot } =>
    legs.reduce(
      (before, exits) => {
        const { strides, to } = walkOut(world, before.to, exits, cell);
        return { strides: before.strides.concat(strides), to };
      },
      { strides: [] as Stride[], to: from },
    );
  const legsTo = (area: number): Exit[][] => linksTo(reach, area).map(({ exits }) => exits);

  const isInMap = isInside(map.level, cell.x, cell.y);
  const door = doorAt(map, cell);
  if (!isInMap || door) {
    for (const area of reach.keys()) {
      const exits = (world.links.get(area) ?? [])
        // A step along a wide door does not go through it.
        .filter((link) => isOpen(link) && (!door?.to || link.door === door))
        .flatMap((link) => link.exits.filter((exit) => exit.from.level === from.level && isSameCell(exit.via, cell)));
      if (exits.length > 0) return through([...legsTo(area), exits]).strides;
    }
  }
  const target = isInMap
    ? { level: from.level, x: cell.x, y: cell.y }
    : spotAtPoint(world, map, middleInWorld(map.level, cell));
  const area = target && areaAt(world, target);
  if (!target || area === undefined || !reach.has(area)) return [];
  const { strides, to } = through(legsTo(area));
  return strides.concat(walkInArea(world, to, [target]) ?? []);
}
