import { squareGeometry } from '../../shared/grid/geometry.ts';
import type { Size } from '../../shared/grid/grid.ts';
import { fit, zoomTo, type Camera, type CameraLimits, type Frame } from '../camera/camera.ts';
import { storeHook } from '../session/context.ts';
import { perSession } from '../session/session.ts';
import { Store } from '../state/store.ts';

export const canvasLimits: CameraLimits = { minZoom: 1 / 16, maxZoom: 256, fitMargin: 12, movement: 'free' };

/** What is on the canvas. */
export interface Subject {
  levelUid: string;
  frame: Frame;
  /** A cell in the art's own pixels. */
  cell: Size;
}

interface ViewportState {
  subject: Subject;
  /** By the level's uid. A level without one is fitted to the canvas. */
  cameras: ReadonlyMap<string, Camera | undefined>;
}

const unit = { x: 0, y: 0, width: 1, height: 1 };
const noSubject: Subject = {
  levelUid: '',
  frame: { canvas: unit, geometry: squareGeometry, bounds: unit, aspect: 1, pixelRatio: 1, limits: canvasLimits },
  cell: unit,
};

/** The editor's camera. Each level remembers where it was. */
export class Viewport extends Store<ViewportState> {
  constructor() {
    super({ subject: noSubject, cameras: new Map() });
  }

  get camera(): Camera {
    return cameraIn(this.state);
  }

  move(change: (camera: Camera) => Camera): void {
    const before = this.camera;
    const after = change(before);
    if (after !== before) this.remember(after);
  }

  /** It stays fitted when the canvas or the level changes size. */
  fit(): void {
    this.remember(undefined);
  }

  showActualSize(): void {
    this.move((camera) => zoomTo(camera, this.state.subject.cell.width));
  }

  private remember(camera: Camera | undefined): void {
    const { subject, cameras } = this.state;
    this.set({ cameras: new Map(cameras).set(subject.levelUid, camera) });
  }
}

export const viewportOf = perSession((session) => {
  const viewport = new Viewport();
  session.onPackReplaced(() => viewport.set({ cameras: new Map() }));
  return viewport;
});

export const useViewport = storeHook(viewportOf);

export function cameraIn({ subject: { levelUid, frame }, cameras }: ViewportState): Camera {
  const camera = cameras.get(levelUid);
  return camera ? { ...camera, frame } : fit(frame);
}

/** At 1, a pixel of the art is a CSS pixel. */
export function magnificationIn(state: ViewportState): number {
  return cameraIn(state).zoom / state.subject.cell.width;
}
