import type { Art, Tile } from '../draw/scene.ts';
import type { Point } from '../grid/grid.ts';
import { borderPieceNames } from './borders.ts';
import { pieceTile, placements } from './skin-border.ts';
import { checkerTiles } from './skin-floor.ts';
import type { Skin } from './skin.ts';

export interface ExportedPiece {
  frame: string;
  /** As in cocos2d: 0, 0 is the sprite's bottom left. */
  anchor: Point;
  /** From a border entry's x, y to the vertex that the anchor sits on, in cells, y down. */
  offset: Point;
  z: number;
}

/** What a game needs to draw a level's `borders` and its floor from the atlas. */
export interface ExportedSkin {
  cell: number;
  pieces: Record<string, ExportedPiece>;
  /** Cell x, y shows frame (x + y) modulo their number. Empty for a floor that follows the board's shape. */
  floors: string[];
}

/** A skin's description for the JSON export, and the tiles that its frames name. */
export function exportSkin(skin: Skin, art: Art): { skin: ExportedSkin; tiles: Tile[] } {
  const sprites = borderPieceNames.map((piece) => pieceTile(piece, skin, art));
  const pieces = borderPieceNames.map(
    (piece, index) => [piece, { frame: sprites[index].name, ...placements[piece] }] as const,
  );
  const floors = checkerTiles(skin);
  return {
    skin: { cell: skin.cell, pieces: Object.fromEntries(pieces), floors: floors.map(({ name }) => name) },
    tiles: [...sprites, ...floors],
  };
}
