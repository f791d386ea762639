import { cellAt, isInside, type Point } from '../../../grid/grid.ts';
import { findObject } from '../../../map/level-objects.ts';
import { typeOf } from '../../../map/markers.ts';
import { labelOf } from '../../../map/object-links.ts';
import { cellOfObject } from '../../../map/object-space.ts';
import type { MapLevel } from '../../../map/settings.ts';
import { cellsOfDoor, doorsOf, keysOf, referenceOf, type LayerObject } from '../../../map/worlds/doors.ts';
import { cellAtWorldPoint, middleInWorld, touchingPairs } from '../../../map/worlds/neighbours.ts';
import { memoize } from '../../../memoize.ts';
import { english, type Localizable } from '../../../messages.ts';
import { contextOf, type PackContext } from '../../../pack/context.ts';
import type { Marker } from '../../../pack/model.ts';
import { mapsInPlay } from '../linking.ts';
import { markersInPlay } from './markers.ts';
import { NO_REGION, regionAt } from './regions.ts';
import { isFenced, sidesAt } from './steps.ts';
import { COST_UNIT, walkMapOf, type WalkMap } from './walk-map.ts';

// The maps of one game as a graph. An area is a region of a map, or one cell of a door: a unit walks freely inside it.
// Door cells are closed in the walk maps, so no path goes through a door by accident. Links lead from area to area.

/** A cell of the map with the uid `level`. */
export interface Spot extends Point {
  level: string;
}

export type WorldMarker = Marker & Spot;

export interface Door extends Spot {
  uid: string;
  label: Localizable;
  cells: Point[];
  /** The `keyId` of what opens it. */
  lock?: string;
  /** Without it, the unit stays on the door's cell and can walk on. */
  to?: Spot;
}

/** One step out of an area. */
export interface Exit {
  from: Spot;
  /** The cell that is stepped on, counted in the map of `from`. Across an edge it lies outside that map. */
  via: Point;
  to: Spot;
  cost: number;
}

/** All the steps from one area to another through the same door, or through none. */
export interface Link {
  from: number;
  to: number;
  door?: Door;
  exits: Exit[];
}

export interface WorldMap {
  level: MapLevel;
  walk: WalkMap;
  doors: Door[];
  /** By the cell's index. */
  doorCells: Map<number, { door: Door; area: number }>;
  /** The number of its first region's area. */
  firstArea: number;
  /** The uids of the maps that it touches. */
  neighbours: string[];
}

/** Plain data, as a game's state is. */
export interface WalkWorld {
  /** By uid, in the pack's order. */
  maps: Map<string, WorldMap>;
  /** By the area that they leave. */
  links: Map<number, Link[]>;
  starts: WorldMarker[];
  goals: WorldMarker[];
  resources: WorldMarker[];
  keys: WorldMarker[];
}

/** From the middle of a cell towards the middle of the next, this fraction of the way is just across their border. */
const JUST_ACROSS = 0.51;

export function keyId({ level, uid }: { level: string; uid: string }): string {
  return `${level}#${uid}`;
}

/** False for a map that is a game by itself, without doors or keys. */
export function hasPassages(level: MapLevel, context: PackContext): boolean {
  return doorsOf(level).length + keysOf(level).length > 0 || mapsInPlay(level, context).length > 1;
}

/** Every map of a world is checked with the same context, and so the world is built only once. */
const linkedWorlds = memoize((context: PackContext) => buildWorld((context.linked ?? []) as MapLevel[], context));

export function walkWorldOf(level: MapLevel, context: PackContext): WalkWorld {
  return context.linked?.includes(level) ? linkedWorlds(context) : buildWorld(mapsInPlay(level, context), context);
}

export function mapAt({ maps }: WalkWorld, { level }: Pick<Spot, 'level'>): WorldMap {
  const map = maps.get(level);
  if (!map) throw new Error(`The world has no map with the uid "${level}"`);
  return map;
}

export function doorAt({ level, doorCells }: WorldMap, { x, y }: Point): Door | undefined {
  return isInside(level, x, y) ? doorCells.get(y * level.width + x)?.door : undefined;
}

/** Undefined where a unit cannot stand. */
export function areaAt(world: WalkWorld, spot: Spot): number | undefined {
  const { level, walk, doorCells, firstArea } = mapAt(world, spot);
  if (!isInside(level, spot.x, spot.y)) return undefined;
  const region = regionAt(walk.regions, spot);
  return region === NO_REGION ? doorCells.get(spot.y * level.width + spot.x)?.area : firstArea + region;
}

/** The cell of a neighbouring map that lies at a point of the world. */
export function spotAtPoint(world: WalkWorld, { neighbours }: WorldMap, point: Point): Spot | undefined {
  for (const level of neighbours) {
    const cell = cellAtWorldPoint(mapAt(world, { level }).level, point);
    if (cell) return { level, ...cell };
  }
  return undefined;
}

function buildWorld(levels: readonly MapLevel[], linkedContext: PackContext): WalkWorld {
  const context = contextOf(linkedContext);
  const markers = levels.flatMap((level) =>
    markersInPlay(level, context).map((marker) => ({ ...marker, level: level.uid })),
  );
  const ofType = (type: string): WorldMarker[] => markers.filter((marker) => typeOf(marker) === type);
  const world: WalkWorld = {
    maps: new Map(),
    links: new Map(),
    starts: ofType('start'),
    goals: ofType('goal'),
    resources: ofType('resource'),
    keys: levels.flatMap((level) => keysOf(level).map((key) => keyMarker(level, key, context))),
  };
  let areas = 0;
  for (const level of levels) {
    const doors = doorsOf(level).map((door) => doorOf(level, door, context));
    const walk = walkMapOf(
      level,
      context,
      doors.flatMap(({ cells }) => cells),
    );
    const map: WorldMap = { level, walk, doors, doorCells: new Map(), firstArea: areas, neighbours: [] };
    areas += walk.regions.sizes.length;
    for (const door of doors)
      for (const { x, y } of door.cells) map.doorCells.set(y * level.width + x, { door, area: areas++ });
    world.maps.set(level.uid, map);
  }
  for (const [a, b] of touchingPairs(levels)) {
    mapAt(world, { level: a.uid }).neighbours.push(b.uid);
    mapAt(world, { level: b.uid }).neighbours.push(a.uid);
  }
  for (const { level, doors } of world.maps.values()) {
    doorsOf(level).forEach(({ object }, index) => {
      const to = referenceOf(object, 'to');
      const spot = to && destinationOf(world, to.level ?? level.uid, to.object);
      if (spot) doors[index].to = spot;
    });
  }
  for (const map of world.maps.values()) addLinks(world, map);
  return world;
}

function keyMarker(level: MapLevel, { layer, object }: LayerObject, context: PackContext): WorldMarker {
  const [{ uid, properties = [] }, name] = [object, english(labelOf(object, context))];
  return { uid, type: 'key', name, ...cellOfObject(level.settings, layer, object), properties, level: level.uid };
}

function doorOf(level: MapLevel, door: LayerObject, context: PackContext): Door {
  const { layer, object } = door;
  const key = referenceOf(object, 'key');
  const cells = cellsOfDoor(level, door);
  const middle = cellOfObject(level.settings, layer, object);
  return {
    level: level.uid,
    ...(cells.find(({ x, y }) => x === middle.x && y === middle.y) ?? cells.at(0) ?? middle),
    uid: object.uid,
    label: labelOf(object, context),
    cells,
    ...(key && { lock: keyId({ level: key.level ?? level.uid, uid: key.object }) }),
  };
}

/** Undefined if the object is gone, or lies where a unit cannot stand. */
function destinationOf(world: WalkWorld, level: string, uid: string): Spot | undefined {
  const map = world.maps.get(level);
  const found = map && findObject(map.level, uid);
  if (!map || !found) return undefined;
  const { x, y } =
    map.doors.find((door) => door.uid === uid) ?? cellOfObject(map.level.settings, found.layer, found.object);
  return areaAt(world, { level, x, y }) === undefined ? undefined : { level, x, y };
}

function addLinks(world: WalkWorld, map: WorldMap): void {
  const { level, walk } = map;
  for (const cell of cellsWithExits(map)) {
    const from = { level: level.uid, ...cell };
    const area = areaAt(world, from);
    if (area === undefined) continue;
    for (const side of sidesAt(walk, cell.x, cell.y)) {
      const found = exitToward(world, from, side);
      const to = found && areaAt(world, found.exit.to);
      if (!found || to === undefined) continue;
      const { exit, door } = found;
      const links = world.links.get(area) ?? [];
      const link = links.find((each) => each.to === to && each.door === door);
      if (link) link.exits.push(exit);
      else links.push({ from: area, to, ...(door && { door }), exits: [exit] });
      world.links.set(area, links);
    }
  }
}

/** The cells in and beside doors, and those along the map's edges. */
function cellsWithExits({ level: { width, height }, walk, doors, neighbours }: WorldMap): Point[] {
  const cells = new Map<number, Point>();
  const add = (x: number, y: number): unknown => isInside(walk, x, y) && cells.set(y * width + x, { x, y });
  for (const { x, y } of doors.flatMap((door) => door.cells)) {
    add(x, y);
    for (const side of sidesAt(walk, x, y)) add(x + side.x, y + side.y);
  }
  if (neighbours.length > 0) {
    for (let x = 0; x < width; x++) for (const y of [0, height - 1]) add(x, y);
    for (let y = 0; y < height; y++) for (const x of [0, width - 1]) add(x, y);
  }
  return [...cells.values()];
}

/** Undefined for an ordinary step, and for one that leads nowhere. `door` is the one that the step enters. */
function exitToward(world: WalkWorld, from: Spot, side: Point): { exit: Exit; door?: Door } | undefined {
  const map = mapAt(world, from);
  const via = { x: from.x + side.x, y: from.y + side.y };
  const staysInside = isInside(map.level, via.x, via.y);
  const landing = staysInside ? { level: from.level, ...via } : spotAcrossEdge(world, from, via);
  if (!landing) return undefined;
  const [left, reached] = [doorAt(map, from), doorAt(mapAt(world, landing), landing)];
  if (!left && !reached && (staysInside || isFenced(map.walk, from.x, from.y, side.x, side.y))) return undefined;
  const door = reached === left ? undefined : reached;
  const cost = reached ? 1 : cellAt(mapAt(world, landing).walk, landing.x, landing.y) / COST_UNIT;
  return { exit: { from, via, to: door?.to ?? landing, cost }, door };
}

function spotAcrossEdge(world: WalkWorld, from: Spot, via: Point): Spot | undefined {
  const map = mapAt(world, from);
  const [here, there] = [from, via].map((cell) => middleInWorld(map.level, cell));
  const point = { x: here.x + (there.x - here.x) * JUST_ACROSS, y: here.y + (there.y - here.y) * JUST_ACROSS };
  return spotAtPoint(world, map, point);
}
