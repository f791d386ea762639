import { describe, expect, it } from 'vitest';
import { createBitmap, parseColor, pixelsOf } from '../../draw/bitmap.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { borderPieceNames, solveBorders } from '../borders.ts';
import { classicGround } from '../classic-sheet.ts';
import { cellsOf, cornerPatternAt, edgePattern, neighboursAt, packCorners } from '../patterns.ts';
import { setTilesOf } from '../sets.ts';
import { NO_TERRAIN, sheetSchema } from '../sheet.ts';
import { guessSheet } from './guess.ts';
import { classicStrip, dualGrid, edgeSquare, edgeStrip, godotBlob, hole, patch, wangBlob } from './layouts.ts';
import { createSet, FIRST_TRANSITION, placeLayout } from './place.ts';
import { sampleBoard, sampleCorners, sampleRoads } from './preview.ts';
import { findSkinFiles, skinOfSheet } from './skin-layouts.ts';
import { assignTile, countOutside, dropOutside, slotsOf, toggleVariant, variantsOf } from './slots.ts';
import { addTerrain, removeTerrain, removeTransition, transitionsOf, unjoinedTerrains } from './terrains.ts';

const origin = { x: 0, y: 0 };
const placed = (layout, at = origin) => placeLayout(createSet(layout.type, []), layout, at, FIRST_TRANSITION);
const solid = (terrain) => packCorners([terrain, terrain, terrain, terrain]);
const cut = { image: 'own/a', tileWidth: 8, tileHeight: 8, margin: 0, spacing: 0 };
const sheetOf = (set) => ({ type: 'sheet', id: 'a', name: 'A', ...cut, sets: [set] });
const guess = (width, height) => guessSheet({ id: 'a', name: 'A', image: 'own/a' }, createBitmap({ width, height }));

describe('layouts', () => {
  it.each([dualGrid, classicStrip, edgeSquare, edgeStrip, wangBlob, godotBlob])(
    '$label fills each slot once',
    (layout) => {
      const set = placed(layout);
      const slots = slotsOf(set, FIRST_TRANSITION);
      expect(slots).toHaveLength(layout.type === 'blob' ? 47 : 16);
      expect(slots.map((pattern) => variantsOf(set, pattern).length)).toEqual(slots.map(() => 1));
      expect(() => sheetSchema.parse(sheetOf(set))).not.toThrow();
    },
  );

  // These sheets are drawn as one picture, so each tile continues its neighbours.
  it.each([dualGrid, patch, hole, edgeSquare, wangBlob])('$label is one continuous picture', (layout) => {
    const [across, down] =
      layout.type === 'corner'
        ? [
            [
              [2, 1],
              [4, 8],
            ],
            [
              [8, 1],
              [4, 2],
            ],
          ]
        : [
            [
              [2, 128],
              [4, 64],
              [8, 32],
            ],
            [
              [32, 128],
              [16, 1],
              [8, 2],
            ],
          ];
    const joins = (a, b, pairs) =>
      a === null || b === null || b === undefined || pairs.every(([from, to]) => !(a & from) === !(b & to));
    forEachCell(boundsOf(layout), (x, y) => {
      const { rows } = layout;
      expect(joins(rows[y][x], rows[y][x + 1], across) && joins(rows[y][x], rows[y + 1]?.[x], down), `${x}, ${y}`).toBe(
        true,
      );
    });
  });

  it('numbers the classic strip by the corners that are the base', () => {
    const set = placed(classicStrip, { x: 2, y: 5 });
    expect(variantsOf(set, solid(1))).toEqual([{ column: 2, row: 5, weight: 1 }]);
    expect(variantsOf(set, packCorners([0, 1, 0, 1]))).toEqual([{ column: 7, row: 5, weight: 1 }]);
  });

  it('leaves only the diagonals to compose after a patch and its inner corners', () => {
    const withBase = assignTile(placed(patch), solid(0), { x: 9, y: 9 });
    const set = placeLayout(withBase, hole, { x: 3, y: 0 }, FIRST_TRANSITION);
    const tiles = setTilesOf(sheetOf(set), set);
    const gaps = slotsOf(set, FIRST_TRANSITION).filter((pattern) => tiles.coverage(pattern) !== 'drawn');
    expect(gaps).toEqual([packCorners([0, 1, 0, 1]), packCorners([1, 0, 1, 0])]);
    expect(gaps.map((pattern) => tiles.coverage(pattern))).toEqual(['composed', 'composed']);
  });

  it('moves all tiles when a layout is placed again', () => {
    const moved = placeLayout(placed(dualGrid), dualGrid, { x: 4, y: 1 }, FIRST_TRANSITION);
    expect(moved).toEqual(placed(dualGrid, { x: 4, y: 1 }));
  });

  it('gives no tile to a cell with no terrain at all', () => {
    const set = placeLayout(createSet('corner', []), dualGrid, origin, { inner: 0, outer: NO_TERRAIN });
    expect(set.tiles).toHaveLength(15);
    expect(transitionsOf(set)).toEqual([{ inner: 0, outer: NO_TERRAIN }]);
  });
});

describe('terrains', () => {
  const chain = placeLayout(addTerrain(placed(dualGrid)), dualGrid, { x: 4, y: 0 }, { inner: 2, outer: 1 });

  it('form any graph, and keep the solid tile that an earlier transition uses', () => {
    expect(transitionsOf(chain)).toEqual([
      { inner: 1, outer: 0 },
      { inner: 1, outer: 2 },
    ]);
    expect(variantsOf(chain, solid(1))).toEqual([{ column: 2, row: 1, weight: 1 }]);
  });

  it('keep their solid tiles when a transition goes', () => {
    const set = removeTransition(chain, { inner: 2, outer: 1 });
    expect(transitionsOf(set)).toEqual([FIRST_TRANSITION]);
    expect(variantsOf(set, solid(2))).toHaveLength(1);
    expect([unjoinedTerrains(chain), unjoinedTerrains(set)]).toEqual([[], [2]]);
  });

  it('are renumbered when one is removed', () => {
    const set = removeTerrain(classicGround, 1);
    expect(set.terrains[set.base].name).toBe('Earth');
    expect(transitionsOf(set)).toEqual([
      { inner: 0, outer: 2 },
      { inner: 1, outer: 2 },
    ]);
    expect(variantsOf(set, solid(1))).toEqual(variantsOf(classicGround, solid(2)));
  });
});

describe('slots', () => {
  it('gain and lose variants', () => {
    const set = placed(edgeStrip);
    const varied = toggleVariant(set, 0, { x: 0, y: 1 });
    expect(variantsOf(varied, 0).map(({ row }) => row)).toEqual([0, 1]);
    expect(variantsOf(toggleVariant(varied, 0, origin), 0).map(({ row }) => row)).toEqual([1]);
  });

  it('are emptied where the image ends', () => {
    const sheet = sheetOf(placed(edgeStrip));
    expect(countOutside(sheet, { width: 10, height: 1 })).toBe(6);
    expect(dropOutside(sheet, { width: 10, height: 1 }).sets[0].tiles).toHaveLength(10);
  });
});

describe('the first guess at a sheet', () => {
  it.each([
    [224, 224, 32, 'blob'],
    [192, 64, 16, 'blob'],
    [64, 64, 16, 'corner'],
    [96, 144, 48, 'a2'],
    [640, 480, 32, undefined],
    [5, 9, 5, undefined],
  ])('cuts %i×%i into tiles of %i for a %s set', (width, height, size, type) => {
    const sheet = guess(width, height);
    expect([sheet.tileWidth, sheet.sets[0]?.type]).toEqual([size, type]);
  });

  it('finds a margin and spacing', () => {
    expect(guess(171, 86)).toMatchObject({ tileWidth: 16, margin: 1, spacing: 1 });
  });

  it('makes a terrain of each stacked strip, in the colour of its solid tile', () => {
    const bitmap = createBitmap({ width: 256, height: 48 });
    const colors = ['#0000ff', '#00ff00', '#808080'];
    colors.forEach((color, row) => pixelsOf(bitmap).fill(parseColor(color), row * 256 * 16));
    const [set] = guessSheet({ id: 'a', name: 'A', image: 'own/a' }, bitmap).sets;
    expect(set.terrains.slice(1).map(({ color }) => color)).toEqual(colors);
    expect(transitionsOf(set)).toEqual([1, 2, 3].map((inner) => ({ inner, outer: 0 })));
  });
});

describe('skins', () => {
  const files = borderPieceNames.map((_, index) => `/art/木/gride${index}.png`);

  it('are found in a folder whatever the order and case, beside other images', () => {
    const shouting = files.map((path) => path.replace('gride1.png', 'GRIDE1.PNG'));
    const found = findSkinFiles(['/art/木/logo.png', '/art/木/floor.jpg', ...shouting.toReversed()]);
    expect(found).toEqual({ pieces: shouting, floors: ['/art/木/floor.jpg'] });
  });

  it('are refused with the names of the sprites that are absent', () => {
    expect(() => findSkinFiles(files.toSpliced(12, 2))).toThrow('lacks gride12.png, gride13.png');
    expect(() => findSkinFiles([])).toThrow('has none of them');
  });

  it('are cut from a sheet in reading order', () => {
    const { pieces } = skinOfSheet({ ...cut, margin: 1, spacing: 2 }, { width: 40, height: 40 });
    expect(pieces['edge-bottom'].source).toEqual({ x: 11, y: 11, width: 8, height: 8 });
  });
});

describe('previews', () => {
  const distinct = (area, patternAt) => {
    const patterns = new Set();
    forEachCell(area, (x, y) => patterns.add(patternAt(x, y)));
    patterns.delete(undefined);
    return patterns.size;
  };

  it('show every corner pattern, edge pattern and border piece', () => {
    const road = (x, y) =>
      sampleRoads.cells[y * sampleRoads.width + x] ? edgePattern(neighboursAt(sampleRoads, x, y)) : undefined;
    expect(distinct(cellsOf(sampleCorners), (x, y) => cornerPatternAt(sampleCorners, x, y))).toBe(16);
    expect(distinct(boundsOf(sampleRoads), road)).toBe(16);
    expect(new Set(solveBorders(sampleBoard).map(({ piece }) => piece)).size).toBe(14);
  });
});
