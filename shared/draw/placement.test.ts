import { describe, expect, it } from 'vitest';
import { squareGeometries, squareGeometry } from '../grid/geometry.ts';
import { isometricGeometry } from '../grid/isometric.ts';
import { staggeredGeometry } from '../grid/staggered.ts';
import { frameAt } from './animation.ts';
import { cropBitmap, parseColor, pixelsOf } from './bitmap.ts';
import { Compositor } from './compositor.ts';
import { contentBox, tileBox } from './extent.ts';
import { colorTile } from './scene.ts';

const colors = { r: '#ff0000', g: '#00ff00', b: '#0000ff', k: '#000000' };
const letters = new Map(Object.entries(colors).map(([letter, color]) => [parseColor(color), letter]));
const [red, green, blue] = ['r', 'g', 'b'].map((letter) => colorTile(colors[letter]));
/** Red on the left, and green on the right. */
const flag = {
  name: 'flag',
  width: 2,
  height: 1,
  parts: [{ color: colors.r }, { color: colors.g, target: { x: 1, y: 0, width: 1, height: 1 } }],
};

const compositor = new Compositor({ imageIds: [], bitmap: () => undefined });
const sceneWith = (layer, fields = {}) => ({
  bounds: { x: 0, y: 0, width: 2, height: 1 },
  geometry: squareGeometry,
  cell: { width: 2, height: 2 },
  layers: [{ name: '', role: 'backdrop', keyAt: (x) => x + 1, tile: (key) => [red, green][key - 1], ...layer }],
  ...fields,
});
const withSprites = (...sprites) => sceneWith({ withoutTiles: true, sprites });
const wide = { x: 0, y: 0, width: 3, height: 2 };

function rowsOf(scene, options?) {
  const bitmap = compositor.draw(scene, options);
  const text = Array.from(pixelsOf(bitmap), (pixel) => letters.get(pixel) ?? '.').join('');
  return text.match(new RegExp(`.{${bitmap.width}}`, 'g'));
}

describe('a layer', () => {
  it('overlaps large tiles in the render order', () => {
    const layer = { placement: { reach: wide, of: () => wide } };
    expect(rowsOf(sceneWith(layer))[0]).toBe('rrgg');
    expect(rowsOf(sceneWith(layer, { geometry: squareGeometries['left-down'] }))[0]).toBe('rrrg');
  });

  it('is moved by its offset, and lags behind the view', () => {
    expect(rowsOf(sceneWith({ offset: { x: 1, y: -1 } }))).toEqual(['.rrg', '....']);
    expect(rowsOf(sceneWith({ parallax: { x: 0.5, y: 1 } }), { view: { x: 4, y: 9 } })).toEqual(['..rr', '..rr']);
  });

  it('is tinted', () => {
    expect(rowsOf(sceneWith({ tint: '#ff00ff' }))[0]).toBe('rrkk');
  });

  it('shows the frame of the moment, and says that it is animated', () => {
    const frames = [
      { tile: green, milliseconds: 100 },
      { tile: blue, milliseconds: 50 },
    ];
    const scene = sceneWith({ tile: () => ({ ...red, frames }) });
    const heard = new Set();
    const at = (time) => rowsOf(scene, { time, onAnimation: (each) => heard.add(each) })[0][0];
    expect([undefined, 99, 100, 150, 270].map(at)).toEqual(['g', 'g', 'b', 'g', 'b']);
    expect([[...heard], frameAt(frames, 270).until]).toEqual([[frames], 300]);
    expect(frameAt([frames[0], { tile: blue, milliseconds: 0 }], 1000)).toEqual({ index: 1, until: Infinity });
  });
});

describe('a sprite', () => {
  it('is stretched, turned about its pivot, and repeated', () => {
    expect(rowsOf(withSprites({ tile: flag, x: 0, y: 1, width: 4, height: 1 }))).toEqual(['....', 'rrgg']);
    const turned = { tile: flag, x: 3, y: -1, width: 2, height: 1, rotation: 90, pivot: { x: 3, y: 0 } };
    expect(rowsOf(withSprites(turned))).toEqual(['...r', '...g']);
    const repeated = { tile: flag, x: 7, y: 0, width: 2, height: 1, repeat: { x: true, y: false } };
    expect(rowsOf(withSprites(repeated))).toEqual(['grgr', '....']);
  });

  it('keeps its place when only some cells are drawn', () => {
    const scene = {
      ...withSprites({ tile: blue, x: 8, y: 0, width: 4, height: 4 }),
      bounds: { x: 0, y: 0, width: 8, height: 2 },
    };
    const coarse = { cell: { width: 1, height: 1 }, stride: 2 };
    expect(rowsOf(scene, { ...coarse, box: { x: 0, y: 0, width: 4, height: 1 } })).toEqual(['..b.']);
    expect(rowsOf(scene, { ...coarse, area: { x: 2, y: 0, width: 6, height: 2 } })).toEqual(['.b.']);
  });
});

it.each([
  squareGeometry,
  isometricGeometry,
  staggeredGeometry({ axis: 'x', index: 'odd', side: 4 }, { width: 8, height: 6 }),
  staggeredGeometry({ axis: 'y', index: 'even' }, { width: 8, height: 6 }),
])('draws any part of a $name scene as it draws the whole, inside the boxes that it states', (geometry) => {
  const tall = { x: -3, y: -7, width: 9, height: 13 };
  const layer = {
    keyAt: (x, y) => 1 + ((x * 3 + y) % 2),
    offset: { x: 5, y: -2 },
    placement: { reach: tall, of: () => tall },
  };
  const scene = sceneWith(layer, {
    geometry,
    cell: { width: 8, height: 6 },
    bounds: { x: 0, y: 0, width: 5, height: 4 },
  });
  for (const cell of [scene.cell, { width: 5, height: 3 }]) {
    const room = { x: -60, y: -60, width: 140, height: 140 };
    const whole = compositor.draw(scene, { cell, box: room });
    const crop = (box) => cropBitmap(whole, { ...box, x: box.x - room.x, y: box.y - room.y });
    const painted = (bitmap) => pixelsOf(bitmap).filter(Boolean).length;
    expect(painted(crop(contentBox(scene, cell)))).toBe(painted(whole));
    for (let corner = -8; corner < 24; corner += 3) {
      const box = { x: corner, y: corner >> 1, width: 7, height: 5 };
      expect(pixelsOf(compositor.draw(scene, { cell, box })).join()).toBe(pixelsOf(crop(box)).join());
    }
    const one = { ...scene, bounds: { x: 2, y: 1, width: 1, height: 1 } };
    const inBox = compositor.draw(one, { cell, box: tileBox(scene, one.bounds, cell) });
    expect(painted(inBox)).toBe(painted(compositor.draw(one, { cell, box: room })));
  }
});
