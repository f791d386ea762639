import { useMemo, useState } from 'react';
import type { Point, Rect, Size } from '../../../shared/grid/grid.ts';
import {
  areaInView,
  fittingZoom,
  lookAt,
  middleOf,
  onWholePixels,
  type Camera,
  type CameraLimits,
  type Frame,
} from '../../camera/camera.ts';

/** A view may draw every visible cell, so zooming out stops early on a board that still does not fit. */
const limits: CameraLimits = { minZoom: 6, maxZoom: 160, fitMargin: 0, movement: 'confined' };
/** The cell size at which a board that is too large to fit starts. */
const SCROLLING_ZOOM = 32;

export interface CameraOptions {
  bounds: Rect;
  canvas: Size;
  aspect: number;
  smallestFit: number;
  /** The point to stay on. */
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
export function useCamera({ bounds, canvas, aspect, smallestFit, follow }: CameraOptions): StageCamera {
  const [moved, setMoved] = useState<Moved | null>(null);
  const { x, y, width, height } = bounds;
  const frame = useMemo(
    (): Frame => ({ canvas, bounds: { x, y, width, height }, aspect, pixelRatio: devicePixelRatio, limits }),
    [canvas, x, y, width, height, aspect],
  );

  const fit = fittingZoom(frame);
  const zoomAfter = (last: Moved | null): number =>
    last?.zoom ?? (fit >= smallestFit ? fit : Math.max(smallestFit, SCROLLING_ZOOM));
  const centreAfter = (last: Moved | null): Point =>
    last && last.follow?.x === follow?.x && last.follow?.y === follow?.y ? last.centre : (follow ?? middleOf(bounds));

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
      return { centre: middleOf(areaInView(after)), zoom: zoomed ? after.wantedZoom : last?.zoom, follow };
    });

  return { camera, move };
}
