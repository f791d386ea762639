import { useMemo, useState } from 'react';
import type { Scene } from '../../../shared/draw/scene.ts';
import type { Point, Rect, Size } from '../../../shared/grid/grid.ts';
import {
  areaInView,
  fittingZoom,
  lookAt,
  centreOf,
  onWholePixels,
  type Camera,
  type CameraLimits,
} from '../../camera/camera.ts';
import { frameFor, middlePoint } from '../../camera/cells.ts';

/** A view may draw every visible cell, so zooming out stops early on a board that still does not fit. */
const limits: CameraLimits = { minZoom: 6, maxZoom: 160, fitMargin: 0, movement: 'confined' };
/** The cell size at which a board that is too large to fit starts. */
const SCROLLING_ZOOM = 32;

export interface CameraOptions {
  scene: Scene;
  /** What to fit, in cells. */
  bounds: Rect;
  canvas: Size;
  smallestFit: number;
  /** The cell, or the place between cells, to stay on. */
  follow?: Point;
}

export interface StageCamera {
  camera: Camera;
  move: (change: (camera: Camera) => Camera) => void;
}

/** Where the player has moved the camera, and what it was following then. */
interface Moved {
  centre: Point;
  /** Undefined until the player zooms, so that the board still adapts when a phone is turned. */
  zoom?: number;
  follow?: Point;
}

/** The board fits the stage, or follows a point, until the player pans or zooms. */
export function useCamera({ scene, bounds, canvas, smallestFit, follow: place }: CameraOptions): StageCamera {
  const [moved, setMoved] = useState<Moved | null>(null);
  const { x, y, width, height } = bounds;
  const frame = useMemo(
    () => frameFor({ ...scene, bounds: { x, y, width, height } }, { canvas, pixelRatio: devicePixelRatio, limits }),
    [scene, canvas, x, y, width, height],
  );
  const follow = place && middlePoint(scene.geometry, place);

  const fit = fittingZoom(frame);
  const zoomAfter = (last: Moved | null): number =>
    last?.zoom ?? (fit >= smallestFit ? fit : Math.max(smallestFit, SCROLLING_ZOOM));
  const centreAfter = (last: Moved | null): Point =>
    last && last.follow?.x === follow?.x && last.follow?.y === follow?.y
      ? last.centre
      : (follow ?? centreOf(frame.bounds));

  const [{ x: centreX, y: centreY }, zoom] = [centreAfter(moved), zoomAfter(moved)];
  const camera = useMemo(
    () => onWholePixels(lookAt(frame, { x: centreX, y: centreY }, zoom)),
    [frame, centreX, centreY, zoom],
  );

  const move: StageCamera['move'] = (change) =>
    setMoved((last) => {
      const before = lookAt(frame, centreAfter(last), zoomAfter(last));
      const after = change(before);
      const zoomed = after.wantedZoom !== before.wantedZoom;
      if (!zoomed && after.origin.x === before.origin.x && after.origin.y === before.origin.y) return last;
      return { centre: centreOf(areaInView(after)), zoom: zoomed ? after.wantedZoom : last?.zoom, follow };
    });

  return { camera, move };
}
