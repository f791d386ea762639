import { describe, expect, it } from 'vitest';
import { contains } from '../../../shared/grid/rect.ts';
import { bringIntoView, cellUnder, confine, reveal, viewOf, zoomAt } from './camera.ts';

const stage = { width: 800, height: 600 };
const huge = { x: 0, y: 0, width: 255, height: 255 };

describe("the play stage's camera", () => {
  it('goes to cells that are out of sight, and draws back until they fit', () => {
    const camera = { x: 100, y: 100, zoom: 32 };
    expect(bringIntoView(camera, { x: 104, y: 95, width: 2, height: 1 }, stage)).toBe(camera);
    expect(bringIntoView(camera, { x: 4, y: 9, width: 2, height: 2 }, stage)).toEqual({ x: 5, y: 10, zoom: 32 });
    expect(bringIntoView(camera, { x: 0, y: 9, width: 48, height: 2 }, stage)).toEqual({ x: 24, y: 10, zoom: 16 });
  });

  it('centres a board that fits, however it is pushed', () => {
    const camera = confine({ x: 90, y: -7, zoom: 1 }, { x: -1, y: -1, width: 10, height: 10 }, stage);
    expect(viewOf(camera, stage)).toMatchObject({ origin: { x: 160, y: 60 }, zoom: 60 });
  });

  it('stops at the edges of one that does not', () => {
    const view = viewOf(confine({ x: -50, y: 999, zoom: 32 }, huge, stage), stage);
    expect(cellUnder(view, { x: 0, y: 599 })).toEqual({ x: 0, y: 254 });
  });

  it('zooms about the pointer', () => {
    const [camera, pointer] = [
      { x: 100, y: 100, zoom: 20 },
      { x: 90, y: 510 },
    ];
    const zoomed = zoomAt(camera, 3, pointer, stage);
    expect(zoomed.zoom).toBe(60);
    expect(cellUnder(viewOf(zoomed, stage), pointer)).toEqual(cellUnder(viewOf(camera, stage), pointer));
  });

  it('moves only for a cell that is out of sight', () => {
    const camera = { x: 100, y: 100, zoom: 20 };
    expect(reveal(camera, { x: 105, y: 95 }, stage)).toEqual(camera);
    expect(contains(viewOf(reveal(camera, { x: 200, y: 3 }, stage), stage).visible, 200, 3)).toBe(true);
  });
});
