import type { Rect } from '../../../../shared/grid/grid.ts';
import { pixelAtPoint, type Camera } from '../../../camera/camera.ts';

/** An area of the plane, in the canvas's CSS pixels. */
export function boxOnScreen(camera: Camera, area: Rect): Rect {
  const { zoom, frame } = camera;
  return { ...pixelAtPoint(camera, area), width: area.width * zoom, height: area.height * zoom * frame.aspect };
}
