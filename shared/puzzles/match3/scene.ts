import { colorTile, spriteTile, type Look, type Scene, type Tile, type TileLayer } from '../../draw/scene.ts';
import type { PackArt } from '../../pack/context.ts';
import { boardScene } from '../board/scene.ts';
import {
  exitPicture,
  gemPicture,
  goalPicture,
  jellyPicture,
  lockPicture,
  piecePictures,
  pieceTile,
  portalTile,
  spawnerPicture,
} from './art.ts';
import { BLANK, BOMB, COLOR_GEM, colorOf, COLUMN_GEM, crate, GEM, isCrate, ROW_GEM, type Piece } from './piece.ts';
import { paintedPieces, pieceAt, SPAWNER, valueAt, type PlaneName } from './planes.ts';
import { colorNumber, spawningColors, type Match3Level } from './settings.ts';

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

export function match3Scene(level: Match3Level, art: PackArt, look: Look): Scene {
  const raw = look === 'raw';
  const pieces: TileLayer = {
    name: 'Pieces',
    role: 'pieces',
    keyAt(x, y) {
      const piece = pieceAt(level, x, y);
      const isLeftToChance = piece === GEM && !valueAt(level, 'locks', x, y);
      return piece === BLANK || isLeftToChance ? 0 : piece;
    },
    tile: raw ? rawTile : pieceTile,
  };
  return boardScene(level, art, look, [
    planeLayer(level, 'Jelly', 'jelly', (layers) =>
      raw ? colorTile(layers > 1 ? '#ff5fb0c0' : '#ff5fb060') : spriteTile(jellyPicture(layers)),
    ),
    pieces,
    planeLayer(level, 'Locks', 'locks', () => spriteTile(lockPicture)),
    ...fittingLayers(level),
  ]);
}

/** What is fixed to the board, and lies over the pieces. */
export function fittingLayers(level: Match3Level): TileLayer[] {
  return [
    {
      ...planeLayer(level, 'Spawners', 'spawners', () => spriteTile(spawnerPicture)),
      keyAt: (x, y) => Number(valueAt(level, 'spawners', x, y) === SPAWNER),
    },
    planeLayer(level, 'Exits', 'exits', () => spriteTile(exitPicture)),
    planeLayer(level, 'Portals in', 'portalsIn', (number) => portalTile('in', number)),
    planeLayer(level, 'Portals out', 'portalsOut', (number) => portalTile('out', number)),
  ];
}

export function playArt({ settings, planes }: Match3Level): string[] {
  const painted = [...new Set(planes.pieces?.cells)].map((value) => paintedPieces[value]);
  const dentedCrates = painted.some(isCrate) ? [crate(1), crate(2)] : [];
  const pictures = [
    ...spawningColors(settings).map((name) => gemPicture(colorNumber(name))),
    ...[ROW_GEM, COLUMN_GEM, BOMB, COLOR_GEM, ...dentedCrates].flatMap((piece) => piecePictures(piece).slice(-1)),
    ...(planes.jelly?.cells.includes(2) ? [jellyPicture(1)] : []),
    ...settings.goals.map(goalPicture),
  ];
  return [...new Set(pictures)];
}

function planeLayer(level: Match3Level, name: string, plane: PlaneName, tile: (value: number) => Tile): TileLayer {
  return { name, role: 'pieces', keyAt: (x, y) => valueAt(level, plane, x, y), tile };
}

function rawTile(piece: Piece): Tile {
  const color = colorOf(piece);
  if (piece !== (GEM | color)) return pieceTile(piece);
  const parts = [{ color: gemColors[color], target: { x: 1, y: 1, width: 6, height: 6 } }];
  return { name: `match3/raw-${color}`, width: 8, height: 8, parts };
}
