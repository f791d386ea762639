import { afterEach, expect, it, vi } from 'vitest';
import { createBitmap } from '../../shared/draw/bitmap.ts';
import { Compositor } from '../../shared/draw/compositor.ts';
import { squareGeometry } from '../../shared/grid/geometry.ts';
import { ChunkLayer } from './chunk-layer.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

it('spreads a chunk’s slow new tiles over frames, and shows it only when it is whole', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const shown = [];
  vi.stubGlobal('ImageData', function (data) {
    this.data = data.slice();
  });
  vi.stubGlobal('OffscreenCanvas', function () {
    this.getContext = () => ({ putImageData: ({ data }) => shown.push(data) });
  });
  const cell = { width: 4, height: 4 };
  const slowArt = {
    bitmap() {
      now += 10;
      const bitmap = createBitmap(cell);
      bitmap.data.fill(255);
      return bitmap;
    },
  };
  const tile = (key) => ({ name: `${key}`, ...cell, parts: [{ image: 'sheet' }] });
  const bounds = { x: 0, y: 0, width: 30, height: 1 };
  const scene = { bounds, cell, geometry: squareGeometry, layers: [{ role: 'backdrop', keyAt: (x) => x + 1, tile }] };
  const [layer, compositor] = [new ChunkLayer({ cell, stride: 1 }, bounds, 1), new Compositor(slowArt)];
  const [chunk] = layer.cover(bounds, 0);

  const frames = [];
  while (chunk.stale && frames.length < 30) {
    const start = now;
    layer.refresh(chunk, scene, compositor);
    frames.push(now - start);
    await Promise.resolve();
  }
  expect(frames).toEqual(Array(10).fill(30));
  expect(shown.map((pixels) => pixels.every((byte) => byte === 255))).toEqual([true]);
});
