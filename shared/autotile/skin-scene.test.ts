import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBitmap, drawBitmap, parseColor, pixelsOf } from '../draw/bitmap.ts';
import { Compositor } from '../draw/compositor.ts';
import { gridFromRows } from '../grid/grid.ts';
import { emptyContext } from '../pack/context.ts';
import { checkSkin } from '../puzzles/board/check.ts';
import { borderPieceNames, solveBorders } from './borders.ts';
import { classicSheet, classicWalls } from './classic-sheet.ts';
import { exportSkin } from './skin-export.ts';
import { skinScene } from './skin-scene.ts';
import { skinPieces } from './skin.ts';

const CELL = 10;

function filled(width, height, color) {
  const bitmap = createBitmap({ width, height });
  pixelsOf(bitmap).fill(color);
  return bitmap;
}

/** Every sprite has its own colour. Edges overshoot their cell and corners overlap them, as real sprites do. */
const sprites = borderPieceNames.map((name, index) => {
  const [width, height] = !name.startsWith('edge') ? [4, 4] : /top|bottom/.test(name) ? [CELL + 1, 3] : [3, CELL + 1];
  return filled(width, height, (0xff000000 + 16 * (index + 1)) >>> 0);
});
const art = { tilesets: [], imageIds: [], bitmap: (id) => sprites[Number(id)] };
const skin = {
  type: 'skin',
  id: 'test',
  name: 'Test',
  cell: CELL,
  pieces: skinPieces((index) => ({ image: String(index) })),
  floor: { type: 'checker', squares: [{ color: '#0000ff' }, { color: '#00ff00' }] },
};
const draw = (scene) => new Compositor(art).draw(scene, { cell: { width: CELL, height: CELL } });
const pixelAt = (bitmap, x, y) => pixelsOf(bitmap)[(y + CELL) * bitmap.width + x + CELL];
const pieceAt = (bitmap, x, y) => borderPieceNames[(pixelAt(bitmap, x, y) & 255) / 16 - 1];
const boardOf = (mask, id = 'test') => ({ settings: { skin: id }, planes: { mask } });

describe('a skin', () => {
  it('puts each sprite outside the land, by its anchor', () => {
    const ring = draw(
      skinScene(
        skin,
        gridFromRows([
          [1, 1, 1],
          [1, 0, 1],
          [1, 1, 1],
        ]),
        art,
      ),
    );
    const places = [
      [-1, -1],
      [5, -1],
      [30, -1],
      [30, 5],
      [30, 30],
      [5, 30],
      [-1, 30],
      [-1, 5],
      [10, 10],
      [19, 10],
      [10, 19],
      [19, 19],
    ];
    expect(places.map(([x, y]) => pieceAt(ring, x, y))).toEqual(borderPieceNames.slice(0, 12));
    expect([pixelAt(ring, 5, 5), pixelAt(ring, 15, 5)]).toEqual(['#0000ff', '#00ff00'].map(parseColor));
  });

  it('looks the same cut into tiles as in a game that places the exported sprites', () => {
    const { pieces } = exportSkin(skin, art).skin;
    const masks = fc.array(fc.array(fc.nat(1), { minLength: 5, maxLength: 5 }), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(masks.map(gridFromRows), (mask) => {
        const scene = skinScene(skin, mask, art);
        const expected = draw({ ...scene, layers: scene.layers.slice(0, 1) });
        for (const { piece, x, y } of solveBorders(mask).sort((a, b) => pieces[a.piece].z - pieces[b.piece].z)) {
          const { anchor, offset } = pieces[piece];
          const sprite = sprites[borderPieceNames.indexOf(piece)];
          const left = (x + offset.x + 1) * CELL - anchor.x * sprite.width;
          drawBitmap(expected, sprite, left, (y + offset.y + 1) * CELL - (1 - anchor.y) * sprite.height);
        }
        expect(pixelsOf(draw(scene)).join()).toBe(pixelsOf(expected).join());
      }),
    );
  });

  it('can have a floor that follows the shape, and reports the gaps in it', () => {
    const mask = gridFromRows([[1, 1, 0, 1]]);
    const tiled = { ...skin, floor: { type: 'set', tileset: 'classic', set: 'walls' } };
    const [floor] = skinScene(tiled, mask, art).layers;
    expect([0, 1, 3].map((x) => floor.tile(floor.keyAt(x, 0)).name)).toEqual([
      'classic/2-2',
      'classic/13-2',
      'classic/0-2',
    ]);
    expect(checkSkin(boardOf(mask), { ...emptyContext, tilesets: [tiled] })).toEqual([]);

    const composed = { ...classicSheet, sets: [{ ...classicWalls, tiles: classicWalls.tiles.slice(1) }] };
    expect(checkSkin(boardOf(mask), { ...emptyContext, tilesets: [tiled, composed] })).toEqual([]);
    const gappy = { ...classicSheet, sets: [{ ...classicWalls, tiles: classicWalls.tiles.slice(0, 1) }] };
    expect(checkSkin(boardOf(mask), { ...emptyContext, tilesets: [tiled, gappy] })).toMatchObject([
      {
        code: 'missing-floor-tile',
        cells: [
          [0, 0],
          [1, 0],
        ],
      },
    ]);
    expect(checkSkin(boardOf(mask), { ...emptyContext, tilesets: [tiled, { ...gappy, sets: [] }] })).toMatchObject([
      { code: 'missing-floor' },
    ]);
  });

  it('is exported at its own size, or at a whole multiple if that is tiny', () => {
    const cellOf = (cell) => skinScene({ ...skin, cell }, gridFromRows([[1]]), art).cell.width;
    expect([8, 24, 70].map(cellOf)).toEqual([64, 72, 70]);
  });

  it('is shown and reported as missing, never replaced', () => {
    const mask = gridFromRows([[1]]);
    const { layers } = skinScene(undefined, mask, art);
    expect(layers.map((layer) => layer.tile(layer.keyAt(0, 0)).parts)).toEqual([[{ missing: true }]]);
    expect(checkSkin(boardOf(mask, 'gone'), emptyContext)).toMatchObject([
      { severity: 'warning', code: 'missing-skin' },
    ]);
  });
});
