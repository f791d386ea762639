import { UNIT_CELL } from '../grid/geometry.ts';
import { resizeBitmap } from './bitmap.ts';
import { withRoles, type Compositor } from './compositor.ts';
import type { Bitmap, Scene } from './scene.ts';

/** A scene's picture, `pixels` long on its longer side. Its cost does not grow with the level. */
export function drawThumbnail(scene: Scene, compositor: Compositor, pixels: number): Bitmap {
  const aspect = scene.cell.height / scene.cell.width;
  const extent = scene.geometry.boxOf(scene.bounds, UNIT_CELL);
  const perCell = pixels / Math.max(extent.width, extent.height * aspect);
  // Powers of two, so that levels of different sizes share cached tiles.
  const scale = 2 ** Math.ceil(Math.log2(perCell));
  const cell = { width: Math.max(1, scale), height: Math.max(1, Math.round(scale * aspect)) };
  const drawn = compositor.draw(withRoles(scene, 'backdrop', 'pieces'), { cell, stride: Math.max(1, 1 / scale) });
  const width = Math.max(1, Math.round(extent.width * perCell));
  return resizeBitmap(drawn, { width, height: Math.max(1, Math.round(extent.height * aspect * perCell)) });
}
