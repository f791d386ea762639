import { useMemo, useState } from 'react';
import type { Point, Rect, Size } from '../../../shared/grid/grid.ts';
import { centreOf, confine, fittingZoom, viewOf, type Camera, type StageView } from './camera.ts';

/** The cell size at which a board that is too large to fit starts. */
const SCROLLING_ZOOM = 32;

export interface CameraOptions {
  bounds: Rect;
  stage: Size;
  smallestFit: number;
  follow?: Point;
}

export interface StageCamera {
  view: StageView;
  move: (change: (camera: Camera) => Camera) => void;
}

/** The board fits the stage, or follows a cell, until the player pans or zooms. */
export function useCamera({ bounds, stage, smallestFit, follow }: CameraOptions): StageCamera {
  const [moved, setMoved] = useState<{ camera: Camera; follow?: Point } | null>(null);

  const cameraAfter = (last: typeof moved): Camera => {
    const fit = fittingZoom(bounds, stage);
    const zoom = last?.camera.zoom ?? (fit >= smallestFit ? fit : Math.max(smallestFit, SCROLLING_ZOOM));
    const stillThere = last && last.follow?.x === follow?.x && last.follow?.y === follow?.y;
    const centre = stillThere ? last.camera : centreOf(follow ? { ...follow, width: 1, height: 1 } : bounds);
    return confine({ ...centre, zoom }, bounds, stage);
  };

  const { x, y, zoom } = cameraAfter(moved);
  const view = useMemo(() => viewOf({ x, y, zoom }, stage), [x, y, zoom, stage]);

  const move: StageCamera['move'] = (change) =>
    setMoved((last) => {
      const before = cameraAfter(last);
      const camera = confine(change(before), bounds, stage);
      const same = camera.x === before.x && camera.y === before.y && camera.zoom === before.zoom;
      return same ? last : { camera, follow };
    });

  return { view, move };
}
