import {
  CLASSIC_COLUMNS,
  CLASSIC_ROWS,
  classicDecorations,
  classicGround,
  classicRoads,
  classicSheet,
  classicWalls,
} from '../../shared/autotile/classic-sheet.ts';
import { hash } from '../../shared/random.ts';
import { buildings } from './classic/buildings.ts';
import { groundTile } from './classic/ground.ts';
import { plants } from './classic/plants.ts';
import { roadTile } from './classic/roads.ts';
import { wallPatterns, wallTile } from './classic/walls.ts';
import { CELL, tag, writeSvg } from './svg.ts';

// Writes the classic sheet to assets/vector/terrain, with each tile in the slot that its definition gives it.

interface Place {
  column: number;
  row: number;
  width?: number;
  height?: number;
}

function inSlot({ column, row, width = 1, height = 1 }: Place, drawing: string): string {
  return tag('svg', { x: column * CELL, y: row * CELL, width: width * CELL, height: height * CELL }, drawing);
}

const decorations: Record<keyof typeof classicDecorations, string> = { ...plants, ...buildings };
const places: Record<string, Place> = classicDecorations;

writeSvg(
  classicSheet.image,
  { x: 0, y: 0, width: CLASSIC_COLUMNS * CELL, height: CLASSIC_ROWS * CELL },
  wallPatterns,
  ...Object.entries(decorations).map(([name, drawing]) => inSlot(places[name], drawing)),
  ...classicWalls.tiles.map((tile) => inSlot(tile, wallTile(tile.neighbours))),
  ...classicRoads.tiles.map((tile) => inSlot(tile, roadTile(tile.neighbours))),
  ...classicGround.tiles.map((tile) =>
    inSlot(tile, groundTile(tile.corners, hash(1, tile.column, tile.row), tile.weight < 1)),
  ),
);
