import {
  diamondSheet,
  hexagonSheet,
  isometricSheet,
  PLAIN_COLUMNS,
  plainTiles,
  propDecorations,
  propSheet,
} from '../../shared/autotile/built-in-sheets.ts';
import type { Sheet } from '../../shared/autotile/sheet.ts';
import { EARTH, GRASS, ROCK, WATER } from '../../shared/autotile/terrain-set.ts';
import { hash } from '../../shared/random.ts';
import { buildings } from './classic/buildings.ts';
import { scaled } from './classic/details.ts';
import { groundTile } from './classic/ground.ts';
import { laidFlat, seamless, squareClip, standingWall } from './classic/isometric.ts';
import { plants } from './classic/plants.ts';
import { paving, roadTile } from './classic/roads.ts';
import { wallPatterns } from './classic/walls.ts';
import { at, CELL, group, line, path, tag, writeSvg } from './svg.ts';

// Writes the sheets for isometric, staggered and hexagonal maps to assets/vector/terrain.

interface Drawn {
  column: number;
  row: number;
  drawing: string;
}

function writeSheet({ image, tileWidth: width, tileHeight: height }: Sheet, definitions: string, tiles: Drawn[]): void {
  const [columns, rows] = (['column', 'row'] as const).map((axis) => 1 + Math.max(...tiles.map((tile) => tile[axis])));
  writeSvg(
    image,
    { x: 0, y: 0, width: columns * width, height: rows * height },
    definitions,
    ...tiles.map(({ column, row, drawing }) =>
      tag('svg', { x: column * width, y: row * height, width, height }, drawing),
    ),
  );
}

writeSheet(
  isometricSheet,
  squareClip,
  isometricSheet.sets.flatMap((set) =>
    (set.type === 'a2' ? [] : set.tiles).map((tile) => {
      const id = `tile-${tile.column}-${tile.row}`;
      const drawing =
        'corners' in tile
          ? seamless(id, groundTile(tile.corners, hash(2, tile.column, tile.row), tile.weight < 1, true))
          : seamless(id, roadTile(tile.neighbours), [1.5]);
      return { ...tile, drawing };
    }),
  ),
);

const decorations: Record<string, string> = { ...plants, ...buildings };
const FLAT = new Set(['bridgeAcross', 'bridgeDown', 'crops']);
const LOW = new Set(['redFlowers', 'yellowFlowers', 'mushrooms', 'stones', 'lilies', 'boat', 'campfire', 'stump']);

function prop(name: string): string {
  if (FLAT.has(name)) return at(0, CELL / 2, laidFlat(decorations[name]));
  return LOW.has(name) ? at(26, 52, scaled(0.6, decorations[name])) : at(10, 8, scaled(0.84, decorations[name]));
}

writeSheet(propSheet, squareClip + wallPatterns, [
  ...Object.entries(propDecorations).map(([name, slot]) => ({ ...slot, drawing: prop(name) })),
  ...propSheet.sets.flatMap((set) =>
    set.type === 'blob' ? set.tiles.map((tile) => ({ ...tile, drawing: standingWall(tile.neighbours) })) : [],
  ),
]);

/** `shape` cuts a square of ground to the cell's shape, and `trees` stand on a forest. */
function plainSheet(isometric: boolean, trees: string, shape: (ground: string, id: string) => string): Drawn[] {
  const solid = (terrain: number, rare = false): string =>
    groundTile([terrain, terrain, terrain, terrain], hash(3, terrain, Number(rare)), rare, isometric);
  const grounds: Record<string, string> = {
    grass: solid(GRASS),
    meadow: solid(GRASS, true),
    forest: solid(GRASS),
    earth: solid(EARTH),
    road: paving(),
    rock: solid(ROCK),
    peak: solid(ROCK, true),
    water: solid(WATER, true),
  };
  return Object.keys(plainTiles).map((name, index) => ({
    column: index % PLAIN_COLUMNS,
    row: Math.floor(index / PLAIN_COLUMNS),
    drawing: shape(grounds[name], name) + (name === 'forest' ? trees : ''),
  }));
}

writeSheet(
  diamondSheet,
  squareClip,
  plainSheet(true, at(37, -2, scaled(0.42, plants.pines)), (ground, id) => seamless(id, ground)),
);

const HEXAGON = 'M56 0L112 32V96L56 128L0 96V32Z';

writeSheet(
  hexagonSheet,
  tag('clipPath', { id: 'hexagon' }, path(HEXAGON, '#000')),
  plainSheet(false, at(11, 14, scaled(0.7, plants.pines)), (ground) => {
    const bevel =
      line('M0 96V32L56 0L112 32', '#ffffff', 9, { opacity: 0.2 }) +
      line('M112 32V96L56 128L0 96', '#1d2b3a', 9, { opacity: 0.14 });
    // The outline is wider than the shape, so that no seam shows between two tiles.
    return line(HEXAGON, '#5f6b55', 3) + group({ clipPath: 'url(#hexagon)' }, at(-8, 0, ground), bevel);
  }),
);
