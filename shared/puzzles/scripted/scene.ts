import { spriteTile, type Look, type Scene, type TileLayer } from '../../draw/scene.ts';
import { squareGeometry } from '../../grid/geometry.ts';
import { gridFromRows, isInside, rowsOf } from '../../grid/grid.ts';
import { boundsOf } from '../../grid/rect.ts';
import type { PackArt } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { defaultBoardSettings, MASK, type BoardSettings } from '../board/mask.ts';
import { boardScene } from '../board/scene.ts';
import { findPiece, layersOf } from './game.ts';
import { gameOf, isBlank, piecesAt, type ScriptedLevel } from './level.ts';
import { pieceTile, PLAIN_GROUND } from './pictures.ts';

const CELL = { width: 128, height: 128 };

export function scriptedScene(level: ScriptedLevel, art: PackArt, look: Look): Scene {
  const game = gameOf(level, art)?.data;
  const names = level.settings.pieces ?? [];
  const layerOf = new Map(names.map((name) => [name, game && findPiece(game.outline, name)?.layer]));
  const draw = (name: string, role: TileLayer['role'], layer?: string): TileLayer => ({
    name,
    role,
    keyAt: (x, y) =>
      piecesAt(level, x, y).reduce((key, piece) => (layerOf.get(piece) === layer ? names.indexOf(piece) + 1 : key), 0),
    tile: (key) => pieceTile(game, names[key - 1]),
  });
  const layers = [
    ...(game ? layersOf(game.outline) : []).map((layer) => draw(layer, 'pieces', layer)),
    draw('?', 'guide'),
  ];
  if (game?.outline.board) return boardScene(asBoard(level), art, look, layers);

  const ground: TileLayer = {
    name: 'Ground',
    role: 'backdrop',
    keyAt: (x, y) => Number(isInside(level, x, y)),
    tile: () => spriteTile(game?.outline.ground ?? PLAIN_GROUND),
  };
  return { bounds: boundsOf(level), geometry: squareGeometry, cell: CELL, layers: [ground, ...layers] };
}

/** The level as the code for boards reads it. */
export function asBoard(level: ScriptedLevel): Level<BoardSettings> {
  const mask = gridFromRows(rowsOf(level, (x, y) => Number(!isBlank(level, x, y))));
  return { ...level, settings: { skin: level.settings.skin ?? defaultBoardSettings.skin }, planes: { [MASK]: mask } };
}
