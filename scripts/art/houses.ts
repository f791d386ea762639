import { houseSheet, houseTiles } from '../../shared/autotile/house-sheet.ts';
import { furniture } from './houses/furniture.ts';
import { outsides } from './houses/outsides.ts';
import { rooms } from './houses/rooms.ts';
import { CELL, tag, writeSvg } from './svg.ts';

// Writes the sheet of houses and rooms to assets/vector/terrain.

const drawings: Record<keyof typeof houseTiles, string> = { ...outsides, ...rooms, ...furniture };

writeSvg(
  houseSheet.image,
  { x: 0, y: 0, width: 8 * CELL, height: 8 * CELL },
  ...Object.entries(houseTiles).map(([name, { column, row, width, height }]) =>
    tag(
      'svg',
      { x: column * CELL, y: row * CELL, width: width * CELL, height: height * CELL },
      drawings[name as keyof typeof houseTiles],
    ),
  ),
);
