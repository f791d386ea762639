import { colorTile, spriteTile, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import type { PackArt, PackContext } from '../../pack/context.ts';
import { boardScene } from '../board/scene.ts';
import {
  CELL,
  fittingTile,
  missingTile,
  picture,
  pieceTile,
  placedTile,
  portalTile,
  reframeTile,
  withDropSample,
} from './art.ts';
import { builtInCatalogue, builtInPiece } from './catalogue.ts';
import { findDropTable, findPiece } from './definitions/lookup.ts';
import { directions, type Direction } from './directions.ts';
import { colorOf, GEM, type Layer, type Piece } from './piece.ts';
import { isFloor, ownPlacementAt, ownValueAt } from './placed.ts';
import { builtInAt, fallAt, isLand, isPainted, SPAWNER, valueAt, type PlaneName } from './planes.ts';
import type { Match3Level } from './settings.ts';

/** The flat colour of each gem, by colour number. Number 0 stands for everything that has no colour. */
export const gemColors: readonly string[] = [
  '#7d8597',
  '#f0314b',
  '#ffcf24',
  '#35c948',
  '#2f7dff',
  '#a846f0',
  '#ff8a1f',
  '#27dbe0',
  '#f1ecf7',
];

/** Exported drawings name their layers, so these stay the same in every language. */
/* eslint-disable lingui/no-unlocalized-strings */
const names = {
  fall: 'Fall',
  conveyors: 'Conveyors',
  rails: 'Conveyor rails',
  jelly: 'Jelly',
  under: 'Under gems',
  pieces: 'Pieces',
  cell: 'In cells',
  locks: 'Locks',
  over: 'Over gems',
  right: 'Upright sides',
  bottom: 'Level sides',
  spawners: 'Spawners',
  drops: 'Drop tables',
  exits: 'Exits',
  portalsIn: 'Portals in',
  portalsOut: 'Portals out',
};
/* eslint-enable lingui/no-unlocalized-strings */

type Drawn = Extract<PlaneName, keyof typeof names>;

export function match3Scene(level: Match3Level, art: PackArt, look: Look): Scene {
  const raw = look === 'raw';
  const builtIn = (piece: Piece): Tile => pieceTile(builtInCatalogue, piece);
  const pieces: TileLayer = {
    name: names.pieces,
    role: 'pieces',
    keyAt(x, y) {
      if (!isLand(level, x, y) || ownValueAt(level, 'cell', x, y)) return 0;
      const piece = builtInPiece(builtInAt(level, x, y));
      return piece === GEM && !valueAt(level, 'locks', x, y) && !valueAt(level, 'over', x, y) ? 0 : piece;
    },
    tile: (piece) => (raw && piece === (GEM | colorOf(piece)) ? rawGem(colorOf(piece)) : builtIn(piece)),
  };
  return boardScene(level, art, look, [
    ifPainted(level, ['conveyors'], { ...arrowLayer(level, 'conveyors', 'conveyor'), role: 'backdrop' }),
    planeLayer(level, 'jelly', (hits) =>
      raw ? colorTile(hits > 1 ? '#ff5fb0c0' : '#ff5fb060') : builtIn(builtInPiece({ piece: 'jelly', hits })),
    ),
    ifPainted(level, ['under'], ownLayer(level, art, 'under')),
    ...flowLayers(level),
    pieces,
    ifPainted(level, ['cell'], ownLayer(level, art, 'cell')),
    planeLayer(level, 'locks', () => builtIn(builtInPiece({ piece: 'lock' }))),
    ifPainted(level, ['over'], ownLayer(level, art, 'over')),
    ifPainted(level, ['leftSide', 'rightSide'], ownLayer(level, art, 'right')),
    ifPainted(level, ['topSide', 'bottomSide'], ownLayer(level, art, 'bottom')),
    ...spawnerLayers(level, art),
    ...outletLayers(level),
  ]);
}

/** Marks that show which way pieces move. They lie under the gems, but over jelly, which would hide them. */
export function flowLayers(level: Match3Level): TileLayer[] {
  return [
    ifPainted(level, ['fall'], arrowLayer(level, 'fall', 'fall')),
    ifPainted(level, ['conveyors'], { ...arrowLayer(level, 'conveyors', 'rails'), name: names.rails }),
  ];
}

export function spawnerLayers(level: Match3Level, context: PackContext): TileLayer[] {
  const tableTile = (value: number, fall: Direction): Tile => {
    const table = findDropTable(level.settings.dropTables?.[value - 1] ?? '', context);
    return table ? withDropSample(fittingTile('spawner-table', fall), table, context, fall) : missingTile;
  };
  return [
    facingLayer(level, 'spawners', (_, fall) => fittingTile('spawner', fall), SPAWNER),
    ifPainted(level, ['drops'], facingLayer(level, 'drops', tableTile)),
  ];
}

/** Exits and portals, which lie over the pieces. */
export function outletLayers(level: Match3Level): TileLayer[] {
  return [
    facingLayer(level, 'exits', (_, fall) => fittingTile('exit', fall)),
    planeLayer(level, 'portalsIn', (number) => portalTile('in', number)),
    planeLayer(level, 'portalsOut', (number) => portalTile('out', number)),
  ];
}

function facingLayer(
  level: Match3Level,
  plane: Drawn,
  tile: (value: number, fall: Direction) => Tile,
  only?: number,
): TileLayer {
  return {
    name: names[plane],
    role: 'pieces',
    keyAt(x, y) {
      const value = valueAt(level, plane, x, y);
      return value && value === (only ?? value) ? value | (directions.indexOf(fallAt(level, x, y)) << 8) : 0;
    },
    tile: (key) => tile(key & 0xff, directions[key >> 8]),
  };
}

function arrowLayer(level: Match3Level, plane: 'fall' | 'conveyors', name: string): TileLayer {
  return planeLayer(level, plane, (value) => spriteTile(picture(`${name}-${directions[value - 1]}`)));
}

function planeLayer(level: Match3Level, plane: Drawn, tile: (value: number) => Tile): TileLayer {
  return { name: names[plane], role: 'pieces', keyAt: (x, y) => valueAt(level, plane, x, y), tile };
}

/** An empty layer becomes a guide. So it is not exported, but the canvas keeps the same layers during a stroke. */
function ifPainted(level: Match3Level, planes: PlaneName[], layer: TileLayer): TileLayer {
  return planes.some((plane) => isPainted(level, plane)) ? layer : { ...layer, role: 'guide' };
}

const FLAWED = 1 << 16;

/** Each cell of a large piece shows its own part. A side piece's tile covers both of its cells. */
function ownLayer(level: Match3Level, context: PackContext, layer: Layer): TileLayer {
  const span = { width: layer === 'right' ? 2 : 1, height: layer === 'bottom' ? 2 : 1 };
  return {
    name: names[layer],
    role: 'pieces',
    ...(!isFloor(layer) && { span }),
    keyAt(x, row) {
      const y = row - (span.height - 1);
      const placement = ownPlacementAt(level, context, layer, x, y);
      if (!placement) return 0;
      if (typeof placement === 'string') return FLAWED;
      const { area } = placement;
      return (
        ownValueAt(level, layer, x, y) |
        ((x - area.x) << 8) |
        ((y - area.y) << 10) |
        (area.width << 12) |
        (area.height << 14)
      );
    },
    tile(key) {
      const placed = level.settings.placed?.[(key & 0xff) - 1];
      const data = placed && findPiece(placed.piece, context)?.data;
      if (!data) return missingTile;
      const [x, y, width, height] = [8, 10, 12, 14].map((shift) => (key >> shift) & 3);
      const whole = placedTile(data, placed, { width, height }, layer === 'bottom');
      if (width * height * span.width * span.height === 1) return whole;
      const [left, top] = [x - (span.width - 1) / 2, y - (span.height - 1) / 2];
      return reframeTile(whole, left * CELL, top * CELL, { width: span.width * CELL, height: span.height * CELL });
    },
  };
}

function rawGem(color: number): Tile {
  const parts = [{ color: gemColors[color], target: { x: 1, y: 1, width: 6, height: 6 } }];
  return { name: `match3/raw-${color}`, width: 8, height: 8, parts };
}
