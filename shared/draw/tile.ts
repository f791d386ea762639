import type { Size } from '../grid/grid.ts';
import { boundsOf, forEachCell, isEmpty } from '../grid/rect.ts';
import {
  createBitmap,
  cropBitmap,
  drawBitmap,
  fadeBitmap,
  parseColor,
  pixelsOf,
  resizeBitmap,
  turnBitmap,
} from './bitmap.ts';
import { isSampled, LARGE_PIXELS, samplePlaced } from './large-picture.ts';
import type { Art, Bitmap, Part, Tile } from './scene.ts';

/** A tile's pixels, at its own size unless another is asked for. The result may be shared: do not write to it. */
export function drawTile(tile: Tile, art: Art, size: Size = tile): Bitmap {
  const [first] = tile.parts;
  if (tile.parts.length === 1 && !first.target) return drawPart(first, art, size);
  const bitmap = createBitmap(tile);
  for (const part of tile.parts) {
    const { x, y, width, height } = part.target ?? boundsOf(tile);
    const left = Math.round(x);
    const top = Math.round(y);
    const partSize = { width: Math.round(x + width) - left, height: Math.round(y + height) - top };
    if (!isEmpty(partSize)) drawBitmap(bitmap, drawPart(part, art, partSize), left, top);
  }
  return resizeBitmap(bitmap, size);
}

function drawPart(part: Part, art: Art, size: Size): Bitmap {
  if ('color' in part) {
    const bitmap = createBitmap(size);
    pixelsOf(bitmap).fill(parseColor(part.color));
    return bitmap;
  }
  const image = 'image' in part && art.bitmap(part.image);
  if (!image) return missingPattern(size);
  const turned = turnBitmap(part.source ? cropBitmap(image, part.source) : image, part.orientation ?? 0);
  return fadeBitmap(resized(turned, size, art), part.opacity ?? 1);
}

const FEWEST_SAMPLES = 4;

function resized(bitmap: Bitmap, size: Size, art: Art): Bitmap {
  const samples = Math.max(FEWEST_SAMPLES, Math.floor(Math.sqrt(LARGE_PIXELS / (size.width * size.height))));
  const savesWork = samples * size.width < bitmap.width && samples * size.height < bitmap.height;
  return savesWork && isSampled(bitmap, art)
    ? samplePlaced(bitmap, boundsOf(size), boundsOf(size), samples)
    : resizeBitmap(bitmap, size);
}

const STRIPES = [parseColor('#e935c1'), parseColor('#2b1230')];

/** Magenta stripes, which no one mistakes for art. */
function missingPattern(size: Size): Bitmap {
  const bitmap = createBitmap(size);
  const pixels = pixelsOf(bitmap);
  forEachCell(boundsOf(size), (x, y) => {
    pixels[y * size.width + x] = STRIPES[Math.floor((x / size.width + y / size.height) * 4) % 2];
  });
  return bitmap;
}
