import type { Art, Part, Tile } from '../draw/scene.ts';
import { cellAt, isInside, type ReadonlyGrid, type Point, type Rect, type Size } from '../grid/grid.ts';
import { boundsOf, intersect, isEmpty } from '../grid/rect.ts';
import { solveBorders, type BorderPiece, type BorderPieceName } from './borders.ts';
import type { Skin } from './skin.ts';

export interface Placement {
  /** The sprite's point that is placed, as in cocos2d: 0, 0 is its bottom left and 1, 1 its top right. */
  anchor: Point;
  /** From the piece's x, y to the vertex that the anchor sits on, in cells, y down. */
  offset: Point;
  z: number;
}

function placement(anchorX: number, anchorY: number, z: number, offsetX = 0, offsetY = 0): Placement {
  return { anchor: { x: anchorX, y: anchorY }, offset: { x: offsetX, y: offsetY }, z };
}

export const placements: Record<BorderPieceName, Placement> = {
  'edge-top': placement(0, 0, 0),
  'edge-right': placement(0, 0, 0, 1, 1),
  'edge-bottom': placement(0, 1, 0, 0, 1),
  'edge-left': placement(1, 0, 0, 0, 1),
  'outer-top-left': placement(1, 0, 2),
  'outer-top-right': placement(0, 0, 2),
  'outer-bottom-right': placement(0, 1, 2),
  'outer-bottom-left': placement(1, 1, 2),
  'inner-top-left': placement(0, 1, 2),
  'inner-top-right': placement(1, 1, 2),
  'inner-bottom-left': placement(0, 0, 2),
  'inner-bottom-right': placement(1, 0, 2),
  'diagonal-falling': placement(0.5, 0.5, 3),
  'diagonal-rising': placement(0.5, 0.5, 3),
};

/** From an edge's land cell to the blank cell across it. */
const acrossEdge: Partial<Record<BorderPieceName, Point>> = {
  'edge-top': { x: 0, y: -1 },
  'edge-right': { x: 1, y: 0 },
  'edge-bottom': { x: 0, y: 1 },
  'edge-left': { x: -1, y: 0 },
};

const NEIGHBOURHOOD: Size = { width: 3, height: 3 };
const NEIGHBOURHOODS = 512;

/** A bit for each land cell of the 3×3 around x, y, row by row. */
export function neighbourhoodAt(mask: ReadonlyGrid, x: number, y: number): number {
  let bits = 0;
  for (let bit = 0; bit < 9; bit++) {
    if (cellAt(mask, x + (bit % 3) - 1, y + Math.floor(bit / 3) - 1)) bits |= 1 << bit;
  }
  return bits;
}

function spriteSize(piece: BorderPieceName, skin: Skin, art: Art): Size {
  const { source, image } = skin.pieces[piece];
  const { width, height } = source ?? art.bitmap(image) ?? placeholderSize(piece, skin.cell);
  return { width, height };
}

/** One sprite on its own. */
export function pieceTile(piece: BorderPieceName, skin: Skin, art: Art): Tile {
  return { name: `skins/${skin.id}/${piece}`, ...spriteSize(piece, skin, art), parts: [skin.pieces[piece]] };
}

/** Where a piece's sprite lies, in pixels from the top left of cell 0, 0. */
function pieceRect({ piece, x, y }: BorderPiece, skin: Skin, art: Art): Rect {
  const { anchor, offset } = placements[piece];
  const { width, height } = spriteSize(piece, skin, art);
  return {
    x: Math.round((x + offset.x) * skin.cell - anchor.x * width),
    y: Math.round((y + offset.y) * skin.cell - (1 - anchor.y) * height),
    width,
    height,
  };
}

function placeholderSize(piece: BorderPieceName, cell: number): Size {
  const thickness = Math.ceil(cell / 4);
  const across = acrossEdge[piece];
  return { width: across?.y ? cell : thickness, height: across?.x ? cell : thickness };
}

/** Whether a piece of a 3×3 mask is needed regardless of the cells outside the mask. */
function isCertain({ piece, x, y }: BorderPiece): boolean {
  const across = acrossEdge[piece];
  return across ? isInside(NEIGHBOURHOOD, x + across.x, y + across.y) : x >= 1 && x <= 2 && y >= 1 && y <= 2;
}

function partsOfMiddleCell(neighbourhood: number, skin: Skin, art: Art): Part[] {
  const cells = Uint8Array.from({ length: 9 }, (_, bit) => (neighbourhood >> bit) & 1);
  const cell = boundsOf({ width: skin.cell, height: skin.cell });
  return solveBorders({ ...NEIGHBOURHOOD, cells })
    .filter(isCertain)
    .sort((a, b) => placements[a.piece].z - placements[b.piece].z)
    .map(({ piece, x, y }) => ({ ...skin.pieces[piece], target: pieceRect({ piece, x: x - 1, y: y - 1 }, skin, art) }))
    .filter(({ target }) => !isEmpty(intersect(target, cell)));
}

/** A skin's border cut into cell-sized tiles. */
export interface BorderTiles {
  /** By neighbourhood: 0 where no sprite reaches the cell. Neighbourhoods that look alike share a key. */
  keys: Uint16Array;
  tile: (key: number) => Tile;
}

export function cutBorder(skin: Skin, art: Art): BorderTiles {
  const keys = new Uint16Array(NEIGHBOURHOODS);
  const keyOfLook = new Map<string, number>();
  for (let neighbourhood = 0; neighbourhood < NEIGHBOURHOODS; neighbourhood++) {
    const look = JSON.stringify(partsOfMiddleCell(neighbourhood, skin, art));
    keys[neighbourhood] = keyOfLook.get(look) ?? neighbourhood;
    keyOfLook.set(look, keys[neighbourhood]);
  }
  return {
    keys,
    tile: (key) => ({
      name: `skins/${skin.id}/border-${key}`,
      width: skin.cell,
      height: skin.cell,
      parts: partsOfMiddleCell(key, skin, art),
    }),
  };
}
