import type { Size } from '../grid/grid.ts';
import type { Steps } from '../steps.ts';
import { createBitmap, resizeBitmap } from './bitmap.ts';
import { withRoles, type Compositor } from './compositor.ts';
import { pictureBox } from './extent.ts';
import { scaleSize, type Bitmap, type Scene } from './scene.ts';

const CELLS_PER_STEP = 4096;
/** With more layers than this, a step has fewer cells. */
const USUAL_LAYERS = 4;

/** The size of a scene's picture that is `pixels` long on its longer side. */
export function thumbnailSize(scene: Scene, pixels: number): Size {
  return scaleSize(pictureBox(scene, scene.cell), shrinkFor(scene, pixels));
}

/** A scene's picture of that size. Its cost does not grow with the level. */
export function* drawingThumbnail(scene: Scene, compositor: Compositor, pixels: number): Steps<Bitmap> {
  const aspect = scene.cell.height / scene.cell.width;
  // Powers of two, so that levels of different sizes share cached tiles.
  const scale = 2 ** Math.ceil(Math.log2(shrinkFor(scene, pixels) * scene.cell.width));
  const cell = { width: Math.max(1, scale), height: Math.max(1, Math.round(scale * aspect)) };
  const stride = Math.max(1, 1 / scale);
  const box = pictureBox(scene, { width: cell.width / stride, height: cell.height / stride });

  const shown = withRoles(scene, 'backdrop', 'pieces');
  const picture = createBitmap(box);
  const rows = Math.ceil(
    (CELLS_PER_STEP * cell.width * cell.height) / box.width / Math.max(1, shown.layers.length / USUAL_LAYERS),
  );
  for (let top = 0; top < box.height; top += rows) {
    const band = { ...box, y: box.y + top, height: Math.min(rows, box.height - top) };
    const { data } = yield* compositor.drawingTileByTile(shown, { cell, box: band, stride });
    picture.data.set(data, top * box.width * 4);
    yield;
  }
  return resizeBitmap(picture, thumbnailSize(scene, pixels));
}

function shrinkFor(scene: Scene, pixels: number): number {
  const { width, height } = pictureBox(scene, scene.cell);
  return pixels / Math.max(width, height);
}
