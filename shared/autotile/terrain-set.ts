import { memoize } from '../memoize.ts';
import type { CornerSet } from './sheet.ts';

/** Which terrains may meet. Do not change it: the solver caches tables for each set. */
export interface TerrainSet {
  /** Names, by the value that a corner holds. */
  readonly terrains: readonly string[];
  readonly base: number;
  /**
   * The pairs that have transition tiles. A tile's id is its pair's index × 16, plus a bit for each corner that is
   * `outer`: top left 1, top right 2, bottom right 4, bottom left 8. A solid tile belongs to its terrain's first pair.
   */
  readonly transitions: readonly (readonly [inner: number, outer: number])[];
  /** The groups of three or four terrains that some tile shows together, each in rising order. Most sets have none. */
  readonly junctions?: readonly (readonly number[])[];
}

export const WATER = 0;
export const GRASS = 1;
export const ROCK = 2;
export const EARTH = 3;

export const classicTerrain: TerrainSet = {
  terrains: ['Water', 'Grass', 'Rock', 'Earth'],
  base: EARTH,
  transitions: [
    [WATER, EARTH],
    [GRASS, EARTH],
    [ROCK, EARTH],
  ],
};

/** The graph that a sheet's tiles imply. A terrain that meets no other is paired with itself, to give it an id. */
export const terrainSetOf = memoize(({ terrains, base, tiles }: CornerSet): TerrainSet => {
  const pairs = new Map<number, [number, number]>();
  const add = (inner: number, outer: number): unknown => pairs.set(inner * 256 + outer, [inner, outer]);
  for (const { corners } of tiles) {
    for (const a of corners) {
      for (const b of corners) if (a !== b && a !== base && (a < b || b === base)) add(a, b);
    }
  }
  const paired = new Set([...pairs.values()].flat());
  for (const terrain of terrains.keys()) if (!paired.has(terrain)) add(terrain, terrain);
  const transitions = [...pairs].sort(([a], [b]) => a - b).map(([, pair]) => pair);
  const groups = tiles.map(({ corners }) => junctionOf(corners)).filter((group) => group.length > 2);
  const junctions = [...new Map(groups.map((group) => [String(group), group])).values()];
  return { terrains: terrains.map(({ name }) => name), base, transitions, ...(junctions.length > 0 && { junctions }) };
});

/** The terrains on a cell's corners, each once, in rising order. */
export function junctionOf(corners: readonly number[]): number[] {
  return [...new Set(corners)].sort((a, b) => a - b);
}

/** The distance between terrains that have no chain of transitions between them. */
export const UNJOINED = 0xffff;

export interface TerrainGraph {
  /** For each value of a corner, itself and the terrains that it may meet. */
  neighbours: readonly (readonly number[])[];
  /** The fewest transitions from one terrain to another, at `from * 256 + to`. */
  steps: Uint16Array;
  /** Each terrain's steps from the base or, if it is not joined to that, from the first terrain that it is joined to. */
  height: Uint16Array;
}

export const graphOf = memoize((set: TerrainSet): TerrainGraph => {
  const neighbours = Array.from({ length: 256 }, (_, terrain) => [terrain]);
  for (const [inner, outer] of set.transitions) {
    neighbours[inner].push(outer);
    neighbours[outer].push(inner);
  }
  const steps = new Uint16Array(256 * 256).fill(UNJOINED);
  for (const from of neighbours.keys()) {
    const row = steps.subarray(from * 256);
    const reached = [from];
    row[from] = 0;
    for (const terrain of reached) {
      for (const next of neighbours[terrain]) {
        if (row[next] !== UNJOINED) continue;
        row[next] = row[terrain] + 1;
        reached.push(next);
      }
    }
  }
  const roots = [set.base, ...neighbours.keys()];
  const height = Uint16Array.from(neighbours.keys(), (terrain) => {
    const root = roots.find((candidate) => steps[candidate * 256 + terrain] !== UNJOINED) ?? terrain;
    return steps[root * 256 + terrain];
  });
  return { neighbours, steps, height };
});
