import { classicDecorations, classicGround, classicRoads, classicSheet, classicWalls } from './classic-sheet.ts';
import { houseSheet } from './house-sheet.ts';
import type { Sheet } from './sheet.ts';

// The classic art for the other grids. Packs refer to these slots, so tiles may be added but never moved.

const cut = { type: 'sheet', margin: 0, spacing: 0 } as const;

/** The rows of the classic sheet that lie above its roads. */
const UPRIGHT_ROWS = 5;

function movedUp<Tile extends { row: number }>(tile: Tile): Tile {
  return { ...tile, row: tile.row - UPRIGHT_ROWS };
}

/** What lies flat on an isometric map. */
export const isometricSheet: Sheet = {
  ...cut,
  id: 'classic-isometric',
  name: 'Isometric',
  image: 'terrain/isometric',
  tileWidth: 128,
  tileHeight: 64,
  sets: [
    { ...classicGround, tiles: classicGround.tiles.map(movedUp) },
    { ...classicRoads, tiles: classicRoads.tiles.map(movedUp) },
  ],
};

export const PROP_COLUMNS = 8;
const PROP_WALL_ROW = 3;

function propSlot(index: number, firstRow = 0): { column: number; row: number } {
  return { column: index % PROP_COLUMNS, row: firstRow + Math.floor(index / PROP_COLUMNS) };
}

/** The slots of `propSheet` that hold the classic decorations of one tile, by name. */
export const propDecorations: Readonly<Record<string, { column: number; row: number }>> = Object.fromEntries(
  Object.entries(classicDecorations)
    .filter(([, { width }]) => width === 1)
    .map(([name], index) => [name, propSlot(index)]),
);

/** Objects that stand on an isometric cell. The tiles are twice as high as their cells. */
export const propSheet: Sheet = {
  ...cut,
  id: 'classic-props',
  name: 'Isometric Props',
  image: 'terrain/props',
  tileWidth: 128,
  tileHeight: 128,
  sets: [
    {
      ...classicWalls,
      tiles: classicWalls.tiles.map((tile, index) => ({ ...tile, ...propSlot(index, PROP_WALL_ROW) })),
    },
  ],
};

/** The tiles of the plain sheets, row by row, with what it costs to walk on them. */
export const plainTiles = {
  grass: 1,
  meadow: 1,
  forest: 2,
  earth: 1,
  road: 0.5,
  rock: 3,
  peak: null,
  water: null,
} as const;
export const PLAIN_COLUMNS = 4;

const plainData: Sheet['tiles'] = Object.fromEntries(
  Object.entries(plainTiles).map(([name, cost], index) => [
    `${index % PLAIN_COLUMNS},${Math.floor(index / PLAIN_COLUMNS)}`,
    { class: name, cost },
  ]),
);

const plain = { ...cut, sets: [], tiles: plainData };

export const diamondSheet: Sheet = {
  ...plain,
  id: 'classic-diamonds',
  name: 'Diamonds',
  image: 'terrain/diamonds',
  tileWidth: 128,
  tileHeight: 64,
};

export const hexagonSheet: Sheet = {
  ...plain,
  id: 'classic-hexagons',
  name: 'Hexagons',
  image: 'terrain/hexagons',
  tileWidth: 112,
  tileHeight: 128,
};

export const builtInSheets: readonly Sheet[] = [
  isometricSheet,
  propSheet,
  diamondSheet,
  hexagonSheet,
  houseSheet,
  classicSheet,
];
