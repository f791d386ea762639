import { cellAt, requireWholeGrid, type ReadonlyGrid, type Rect } from '../grid/grid.ts';
import { boundsOf, forEachCell, intersect, requireWholeRect } from '../grid/rect.ts';

/** In sprite order: `gride0.png` is the first. */
export const borderPieceNames = [
  'outer-top-left',
  'edge-top',
  'outer-top-right',
  'edge-right',
  'outer-bottom-right',
  'edge-bottom',
  'outer-bottom-left',
  'edge-left',
  'inner-top-left',
  'inner-top-right',
  'inner-bottom-left',
  'inner-bottom-right',
  'diagonal-falling',
  'diagonal-rising',
] as const;

export type BorderPieceName = (typeof borderPieceNames)[number];

/** An edge's x, y is its land cell. A corner's or a diagonal's is its vertex. */
export interface BorderPiece {
  piece: BorderPieceName;
  x: number;
  y: number;
}

const NW = 1;
const NE = 2;
const SE = 4;
const SW = 8;

/** By which of the four cells around a vertex are land. */
const vertexPieces: Partial<Record<number, BorderPieceName>> = {
  [SE]: 'outer-top-left',
  [SW]: 'outer-top-right',
  [NW]: 'outer-bottom-right',
  [NE]: 'outer-bottom-left',
  [NW | NE | SW]: 'inner-top-left',
  [NW | NE | SE]: 'inner-top-right',
  [NW | SE | SW]: 'inner-bottom-left',
  [NE | SE | SW]: 'inner-bottom-right',
  [NW | SE]: 'diagonal-falling',
  [NE | SW]: 'diagonal-rising',
};

/** The pieces that outline a mask's land. */
export function solveBorders(mask: ReadonlyGrid): BorderPiece[] {
  return solveBordersIn(mask, vertexBounds(mask));
}

/** The pieces whose x, y lies in `area`. Changing a cell affects only the pieces within one step of it. */
export function solveBordersIn(mask: ReadonlyGrid, area: Rect): BorderPiece[] {
  requireWholeGrid(mask);
  requireWholeRect(area);
  const pieces: BorderPiece[] = [];
  const land = (x: number, y: number, bit = 1): number => (cellAt(mask, x, y) ? bit : 0);
  forEachCell(intersect(area, vertexBounds(mask)), (x, y) => {
    if (land(x, y)) {
      if (!land(x, y - 1)) pieces.push({ piece: 'edge-top', x, y });
      if (!land(x + 1, y)) pieces.push({ piece: 'edge-right', x, y });
      if (!land(x, y + 1)) pieces.push({ piece: 'edge-bottom', x, y });
      if (!land(x - 1, y)) pieces.push({ piece: 'edge-left', x, y });
    }
    const piece = vertexPieces[land(x - 1, y - 1, NW) | land(x, y - 1, NE) | land(x, y, SE) | land(x - 1, y, SW)];
    if (piece) pieces.push({ piece, x, y });
  });
  return pieces;
}

function vertexBounds(mask: ReadonlyGrid): Rect {
  return boundsOf({ width: mask.width + 1, height: mask.height + 1 });
}
