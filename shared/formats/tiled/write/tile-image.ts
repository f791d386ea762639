import { createBitmap } from '../../../draw/bitmap.ts';
import type { Art, Bitmap, Tile } from '../../../draw/scene.ts';
import { drawTile } from '../../../draw/tile.ts';
import { within } from '../../../errors.ts';
import { pointAt, type Size } from '../../../grid/grid.ts';
import { requireImageSize } from '../../../limits.ts';
import { parse } from '../../../paths.ts';
import { drawExtruded } from '../../extrude.ts';
import type { DrawnTileset } from './model.ts';

// Each tile's edge pixels are repeated around it, so that engines show no seams. That also makes the margin the same on
// all four sides, which the Cocos loaders assume.
const MARGIN = 1;
const SPACING = 2 * MARGIN;

export interface TileImage {
  fileName: string;
  tileSize: Size;
  columns: number;
  /** By tile id. */
  tiles: readonly Tile[];
}

export function describeTileImage(image: TileImage): ReturnType<DrawnTileset['describe']> {
  const { fileName, tileSize, columns } = image;
  const { width, height } = pixelSize(image);
  return {
    // Engines look tilesets up by name, and no two files have the same one.
    name: parse(fileName).name,
    image: fileName,
    imagewidth: width,
    imageheight: height,
    tilewidth: tileSize.width,
    tileheight: tileSize.height,
    margin: MARGIN,
    spacing: SPACING,
    columns,
    tilecount: columns * rowCount(image),
  };
}

export function drawTileImage(image: TileImage, art: Art): Bitmap {
  const { tileSize, columns, tiles } = image;
  const bitmap = createBitmap(pixelSize(image));
  tiles.forEach((tile, id) => {
    const slot = pointAt({ width: columns, height: rowCount(image) }, id);
    const x = MARGIN + slot.x * (tileSize.width + SPACING);
    const y = MARGIN + slot.y * (tileSize.height + SPACING);
    drawExtruded(bitmap, drawTile(tile, art, tileSize), { x, y }, MARGIN);
  });
  return bitmap;
}

function rowCount({ tiles, columns }: TileImage): number {
  return Math.max(1, Math.ceil(tiles.length / columns));
}

function pixelSize(image: TileImage): Size {
  const { fileName, tileSize, columns } = image;
  const size = { width: columns * (tileSize.width + SPACING), height: rowCount(image) * (tileSize.height + SPACING) };
  within(fileName, () => requireImageSize(size));
  return size;
}
