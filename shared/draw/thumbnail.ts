import { resizeBitmap } from './bitmap.ts';
import { withRoles, type Compositor } from './compositor.ts';
import { pictureBox } from './extent.ts';
import { scaleSize, type Bitmap, type Scene } from './scene.ts';

/** A scene's picture, `pixels` long on its longer side. Its cost does not grow with the level. */
export function drawThumbnail(scene: Scene, compositor: Compositor, pixels: number): Bitmap {
  const aspect = scene.cell.height / scene.cell.width;
  const extent = pictureBox(scene, scene.cell);
  const shrink = pixels / Math.max(extent.width, extent.height);
  // Powers of two, so that levels of different sizes share cached tiles.
  const scale = 2 ** Math.ceil(Math.log2(shrink * scene.cell.width));
  const cell = { width: Math.max(1, scale), height: Math.max(1, Math.round(scale * aspect)) };
  const stride = Math.max(1, 1 / scale);
  const box = pictureBox(scene, { width: cell.width / stride, height: cell.height / stride });
  return resizeBitmap(
    compositor.draw(withRoles(scene, 'backdrop', 'pieces'), { cell, box, stride }),
    scaleSize(extent, shrink),
  );
}
