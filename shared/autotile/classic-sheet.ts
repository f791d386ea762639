import { blobPatterns, edgePatterns } from './layouts/neighbours.ts';
import type { CornerSet, NeighbourSet, Sheet } from './sheet.ts';
import { EARTH, GRASS, ROCK, WATER } from './terrain-set.ts';

type GroundTile = CornerSet['tiles'][number];

// Packs refer to these slots by column and row, so rows may be added but never moved.
export const CLASSIC_COLUMNS = 16;
export const CLASSIC_ROWS = 17;
const WALL_ROW = 2;
const ROAD_ROW = 5;
const STRIP_ROW = 6;
const STRAIGHT_ROW = 15;
const SOLID_ROW = 16;
const STRIPS_PER_TERRAIN = 3;

/** Plain tiles, which belong to no set. Sizes are in tiles. */
export const classicDecorations = {
  house: { column: 0, row: 0, width: 2, height: 2 },
  oak: { column: 2, row: 0, width: 2, height: 2 },
  tree: { column: 4, row: 0, width: 1, height: 1 },
  appleTree: { column: 5, row: 0, width: 1, height: 1 },
  autumnTree: { column: 6, row: 0, width: 1, height: 1 },
  pine: { column: 7, row: 0, width: 1, height: 1 },
  pines: { column: 8, row: 0, width: 1, height: 1 },
  palm: { column: 9, row: 0, width: 1, height: 1 },
  bush: { column: 10, row: 0, width: 1, height: 1 },
  berryBush: { column: 11, row: 0, width: 1, height: 1 },
  redFlowers: { column: 12, row: 0, width: 1, height: 1 },
  yellowFlowers: { column: 13, row: 0, width: 1, height: 1 },
  mushrooms: { column: 14, row: 0, width: 1, height: 1 },
  stump: { column: 15, row: 0, width: 1, height: 1 },
  boulder: { column: 4, row: 1, width: 1, height: 1 },
  stones: { column: 5, row: 1, width: 1, height: 1 },
  bridgeAcross: { column: 6, row: 1, width: 1, height: 1 },
  bridgeDown: { column: 7, row: 1, width: 1, height: 1 },
  lilies: { column: 8, row: 1, width: 1, height: 1 },
  reeds: { column: 9, row: 1, width: 1, height: 1 },
  boat: { column: 10, row: 1, width: 1, height: 1 },
  well: { column: 11, row: 1, width: 1, height: 1 },
  tent: { column: 12, row: 1, width: 1, height: 1 },
  campfire: { column: 13, row: 1, width: 1, height: 1 },
  signpost: { column: 14, row: 1, width: 1, height: 1 },
  crops: { column: 15, row: 1, width: 1, height: 1 },
} as const;

/** `earth` has a bit for each corner that is earth, clockwise from the top left. */
function groundTile(column: number, row: number, terrain: number, earth: number, weight: number): GroundTile {
  const corner = (bit: number): number => (earth & bit ? EARTH : terrain);
  return { column, row, corners: [corner(1), corner(2), corner(4), corner(8)], weight };
}

/** Three strips of 16, a fourth variant of each straight shore, and five rarer solid tiles with more detail. */
function groundTiles(terrain: number): GroundTile[] {
  const tiles: GroundTile[] = [];
  for (let strip = 0; strip < STRIPS_PER_TERRAIN; strip++) {
    const row = STRIP_ROW + terrain * STRIPS_PER_TERRAIN + strip;
    for (let earth = 0; earth < 16; earth++) tiles.push(groundTile(earth, row, terrain, earth, 1));
  }
  [3, 6, 9, 12].forEach((earth, index) => tiles.push(groundTile(terrain * 4 + index, STRAIGHT_ROW, terrain, earth, 1)));
  [1, 1, 0.5, 0.4, 0.3].forEach((weight, index) =>
    tiles.push(groundTile(terrain * 5 + index, SOLID_ROW, terrain, 0, weight)),
  );
  return tiles;
}

function inRows(patterns: readonly number[], firstRow: number): NeighbourSet['tiles'] {
  return patterns.map((neighbours, index) => ({
    column: index % CLASSIC_COLUMNS,
    row: firstRow + Math.floor(index / CLASSIC_COLUMNS),
    neighbours,
    weight: 1,
  }));
}

export const classicGround: CornerSet = {
  type: 'corner',
  id: 'ground',
  name: 'Ground',
  terrains: [
    { name: 'Water', color: '#3a9bd5' },
    { name: 'Grass', color: '#72b844' },
    { name: 'Rock', color: '#9a9ca8' },
    { name: 'Earth', color: '#e0bf83' },
  ],
  base: EARTH,
  tiles: [WATER, GRASS, ROCK].flatMap(groundTiles),
};

export const classicRoads: NeighbourSet = {
  type: 'edge',
  id: 'roads',
  name: 'Roads',
  tiles: inRows(edgePatterns, ROAD_ROW),
};

export const classicWalls: NeighbourSet = {
  type: 'blob',
  id: 'walls',
  name: 'Walls',
  tiles: inRows(blobPatterns, WALL_ROW),
};

/** The built-in terrain art. */
export const classicSheet: Sheet = {
  type: 'sheet',
  id: 'classic',
  name: 'Classic',
  image: 'terrain/classic',
  tileWidth: 128,
  tileHeight: 128,
  margin: 0,
  spacing: 0,
  sets: [classicGround, classicRoads, classicWalls],
};
