import type { Part, Tile } from '../draw/scene.ts';
import type { Rect, Size } from '../grid/grid.ts';
import { builtInSheets } from './built-in-sheets.ts';
import { CORNERS } from './patterns.ts';
import type { Sheet } from './sheet.ts';
import { tileDataOf, tileSizeOf } from './tile-data.ts';
import { columnOf, orientationOf, rowOf, type TileRef } from './tile-ref.ts';
import type { Tileset } from './tileset.ts';

/** How an image is cut into slots. */
export type Slicing = Pick<Sheet, 'tileWidth' | 'tileHeight' | 'margin' | 'spacing'>;

/** The pack's own sheets, then the built-in ones. */
export function sheetsIn(tilesets: readonly Tileset[]): Sheet[] {
  return [...tilesets.filter((tileset) => tileset.type === 'sheet'), ...builtInSheets];
}

export function findSheet(tilesets: readonly Tileset[], id: string): Sheet | undefined {
  return sheetsIn(tilesets).find((sheet) => sheet.id === id);
}

/** How many whole columns and rows an image of this size holds. */
export function slotsIn({ tileWidth, tileHeight, margin, spacing }: Slicing, image: Size): Size {
  const along = (pixels: number, tile: number): number =>
    Math.max(0, Math.floor((pixels - margin + spacing) / (tile + spacing)));
  return { width: along(image.width, tileWidth), height: along(image.height, tileHeight) };
}

export function slotRect({ tileWidth, tileHeight, margin, spacing }: Slicing, column: number, row: number): Rect {
  const x = margin + column * (tileWidth + spacing);
  return { x, y: margin + row * (tileHeight + spacing), width: tileWidth, height: tileHeight };
}

/** Quarters run clockwise from the top left. If the size is odd, the right and bottom ones get the extra pixel. */
export function quarterOf({ x, y, width, height }: Rect, quarter: number): Rect {
  const left = Math.floor(width / 2);
  const top = Math.floor(height / 2);
  const corner = CORNERS[quarter];
  return {
    x: x + corner.x * left,
    y: y + corner.y * top,
    width: corner.x ? width - left : left,
    height: corner.y ? height - top : top,
  };
}

export function composedTile(sheet: Sheet, name: string, parts: readonly Part[]): Tile {
  return { name: `${sheet.id}/${name}`, width: sheet.tileWidth, height: sheet.tileHeight, parts };
}

/** One slot of a sheet, at the sheet's own pixel size. */
export function sheetTile(sheet: Sheet, tile: TileRef): Tile {
  const [column, row, orientation] = [columnOf(tile), rowOf(tile), orientationOf(tile)];
  const name = `${column}-${row}${orientation ? `-turned-${orientation}` : ''}`;
  const picture = tileDataOf(sheet, tile)?.picture;
  if (picture) {
    const parts = [{ image: picture.image, source: picture.area, orientation }];
    return { ...composedTile(sheet, name, parts), ...tileSizeOf(sheet, tile) };
  }
  return composedTile(sheet, name, [{ image: sheet.image, source: slotRect(sheet, column, row), orientation }]);
}
