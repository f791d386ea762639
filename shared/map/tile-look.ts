import { sheetTile } from '../autotile/sheet-tiles.ts';
import type { Sheet } from '../autotile/sheet.ts';
import { tileDataOf, tileSizeOf } from '../autotile/tile-data.ts';
import { columnOf, HEX_TURN, orientationOf, rowOf, tileRef, type TileRef } from '../autotile/tile-ref.ts';
import type { Placement, Tile } from '../draw/scene.ts';
import type { Rect, Size } from '../grid/grid.ts';
import { FLIP_DIAGONAL, turnSize } from '../grid/orientation.ts';
import { boundsOf, grow } from '../grid/rect.ts';

// How one tile of a sheet is drawn, by Tiled's rules.

export const MISSING_TILE: Tile = { name: 'missing', width: 32, height: 32, parts: [{ missing: true }] };

/** With its frames, if it is animated. */
export function animatedTile(sheet: Sheet, tile: TileRef): Tile {
  const data = tileDataOf(sheet, tile);
  if (!data) return sheetTile(sheet, tile);
  const orientation = orientationOf(tile);
  const frames = data.animation?.map(({ column, row, duration }) => ({
    tile: sheetTile(sheet, tileRef(column, row, orientation)),
    milliseconds: duration,
  }));
  const source = { tileset: sheet.id, column: columnOf(tile), row: rowOf(tile), orientation };
  return { ...sheetTile(sheet, tile), source, ...(frames?.length && { frames }) };
}

/** Where a tile of this size goes when it is scaled into `box`, with its sheet's drawing offset. */
export function fittedIn(box: Rect, size: Size, { keepAspect, offset = { x: 0, y: 0 } }: Sheet): Rect {
  let [across, down] = [box.width / size.width, box.height / size.height];
  if (keepAspect) across = down = Math.min(across, down);
  const [width, height] = [size.width * across, size.height * down];
  return {
    x: box.x + (box.width - width) / 2 + offset.x * across,
    y: box.y + (box.height - height) / 2 + offset.y * down,
    width,
    height,
  };
}

/** Places the tiles of one layer, from the top left of their cells' boxes. */
export class TilePlacer {
  constructor(
    private readonly cell: Size,
    private readonly stretch: boolean,
    private readonly isHexagonal: boolean,
  ) {}

  /** Whether every tile of the sheet covers exactly its cell's box. */
  fillsCells(sheet: Sheet): boolean {
    const { cell } = this;
    if (this.isHexagonal || sheet.offset || sheet.keepAspect) return false;
    if (this.stretch) return true;
    const isCellSized = sheet.image !== '' && sheet.tileWidth === cell.width && sheet.tileHeight === cell.height;
    return isCellSized && cell.width === cell.height;
  }

  /** On a hexagonal map the diagonal flip is a turn, which the placement makes. */
  unturned(tile: TileRef): TileRef {
    return this.isHexagonal ? tileRef(columnOf(tile), rowOf(tile), orientationOf(tile) & ~FLIP_DIAGONAL) : tile;
  }

  place(sheet: Sheet, tile: TileRef): Placement {
    const { cell } = this;
    const size = tileSizeOf(sheet, tile);
    const upright = this.stretch || sheet.fitsCell ? cell : size;
    const box = fittedIn({ ...boundsOf(upright), y: cell.height - upright.height }, size, sheet);
    const isDiagonal = (orientationOf(tile) & FLIP_DIAGONAL) !== 0;
    if (this.isHexagonal) return { ...box, rotation: (isDiagonal ? 60 : 0) + (tile & HEX_TURN ? 120 : 0) };
    if (!isDiagonal || this.stretch) return box;
    return { x: box.x, y: box.y + box.height - box.width, ...turnSize(box, FLIP_DIAGONAL) };
  }

  /** Holds any tile of the sheet, however it is turned. */
  reach(sheet: Sheet): Rect {
    const { cell } = this;
    const size = { width: sheet.tileWidth, height: sheet.tileHeight };
    const upright = this.stretch || sheet.fitsCell ? cell : size;
    const side = Math.max(upright.width, upright.height);
    const { x, y } = fittedIn(boundsOf(upright), size, { ...sheet, keepAspect: false });
    const square = { x, y: y + cell.height - side, width: side, height: side };
    return this.isHexagonal ? grow(square, Math.ceil(side / 2)) : square;
  }
}
