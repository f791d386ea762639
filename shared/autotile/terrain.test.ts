import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGrid, gridFromRows, gridToRows } from '../grid/grid.ts';
import { boundsOf, contains, forEachCell, grow, intersect } from '../grid/rect.ts';
import { vectors } from '../testing/vectors.ts';
import { classicGround } from './classic-sheet.ts';
import { cellsOf, cornerPatternAt, unpackCorners, verticesOf } from './patterns.ts';
import { EARTH, graphOf, GRASS, ROCK, UNJOINED, WATER } from './terrain-set.ts';
import {
  blendTerrain,
  classicTerrain,
  NO_TILE_ID,
  paintTerrain,
  paintVertices,
  solveTerrain,
  solveTerrainIn,
  terrainSetOf,
} from './terrain.ts';
import { coast, cornerSet } from './testing/sheets.ts';

const cell = (x, y) => ({ x, y, width: 1, height: 1 });
const copyOf = (grid) => ({ ...grid, cells: grid.cells.slice() });
const between = (min, max) => fc.integer({ min, max });
const SIDE = 13;

const strokes = fc.array(
  fc.record({
    terrain: fc.nat(1000),
    area: fc.record({ x: between(-2, SIDE), y: between(-2, SIDE), width: between(1, 5), height: between(1, 5) }),
    half: fc.boolean(),
  }),
  { maxLength: 25, size: 'max' },
);

/** A random tree, and then some more edges that close loops. */
const graphs = (loops) =>
  fc
    .tuple(
      fc.array(fc.nat(), { minLength: 1, maxLength: 19 }),
      fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: loops }),
      fc.nat(),
    )
    .map(([parents, extra, base]) => {
      const count = parents.length + 1;
      const tree = parents.map((parent, index) => [index + 1, index - (parent % Math.min(index + 1, 3))]);
      const transitions = [...tree, ...extra.map((pair) => pair.map((terrain) => terrain % count))];
      return { terrains: Array.from({ length: count }, String), base: base % count, transitions };
    });

function paint(corners, set, { terrain, area, half }) {
  return (half ? paintVertices : paintTerrain)(corners, set, terrain % set.terrains.length, area);
}

function painted(set, list) {
  const corners = createGrid(SIDE + 1, SIDE + 1, set.base);
  for (const stroke of list) paint(corners, set, stroke);
  return corners;
}

function pairsWithoutTransition(corners, set) {
  const allowed = new Set(set.transitions.flatMap(([a, b]) => [`${a}-${b}`, `${b}-${a}`]));
  const found = [];
  forEachCell(cellsOf(corners), (x, y) => {
    const four = unpackCorners(cornerPatternAt(corners, x, y));
    for (const a of four) for (const b of four) if (a < b && !allowed.has(`${a}-${b}`)) found.push([x, y, a, b]);
  });
  return found;
}

function changedOutside(before, after, area) {
  const found = [];
  forEachCell(boundsOf(before), (x, y) => {
    const index = y * before.width + x;
    if (before.cells[index] !== after.cells[index] && !contains(area, x, y)) found.push([x, y]);
  });
  return found;
}

describe('the classic set', () => {
  test.each(vectors('terrain'))('matches vector %#', ({ width, height, strokes, tiles }) => {
    const corners = createGrid(width + 1, height + 1, EARTH);
    for (const [x, y, terrain] of strokes) paintTerrain(corners, classicTerrain, terrain, cell(x, y));
    expect(gridToRows(solveTerrain(corners, classicTerrain))).toEqual(tiles);
  });

  test('is the graph of the built-in sheet', () => {
    expect(terrainSetOf(classicGround)).toEqual(classicTerrain);
  });

  test('never has a tile with two terrains other than earth', () => {
    fc.assert(
      fc.property(strokes, (list) => {
        const corners = painted(classicTerrain, list);
        expect(pairsWithoutTransition(corners, classicTerrain)).toEqual([]);
        expect(solveTerrain(corners, classicTerrain).cells).not.toContain(NO_TILE_ID);
      }),
    );
  });

  test('changes nothing outside the 5×5 tiles around a painted cell', () => {
    fc.assert(
      fc.property(strokes, fc.nat(3), fc.nat(SIDE - 1), fc.nat(SIDE - 1), (list, terrain, x, y) => {
        const corners = painted(classicTerrain, list);
        const before = solveTerrain(corners, classicTerrain);
        const dirty = paintTerrain(corners, classicTerrain, terrain, cell(x, y));
        const reach = grow(cell(x, y), 2);
        expect(changedOutside(before, solveTerrain(corners, classicTerrain), reach)).toEqual([]);
        expect(intersect(dirty, reach)).toEqual(dirty);
      }),
    );
  });

  test('rings one painted vertex with earth', () => {
    const corners = createGrid(5, 3, WATER);
    paintVertices(corners, classicTerrain, ROCK, cell(2, 1));
    expect(gridToRows(corners).map((row) => row.join(''))).toEqual(['03330', '03230', '03330']);
  });

  test('ignores an area that only touches the map', () => {
    const corners = createGrid(3, 3, EARTH);
    expect(paintTerrain(corners, classicTerrain, GRASS, cell(2, 0)).width).toBe(0);
    expect(corners).toEqual(createGrid(3, 3, EARTH));
  });

  test.each([GRASS, 4, 16, 19, 255])('has no id where water meets terrain %i', (other) => {
    const corners = gridFromRows([
      [0, 0, other, 0, 0, 0, 0],
      [0, 0, 0, 0, 0, 0, 0],
    ]);
    expect([...solveTerrain(corners, classicTerrain).cells]).toEqual([0, NO_TILE_ID, NO_TILE_ID, 0, 0, 0]);
  });
});

describe('any set', () => {
  test('inserts the terrains of a chain ring by ring', () => {
    const corners = createGrid(10, 2, 0);
    paintTerrain(corners, terrainSetOf(coast), 3, cell(4, 0));
    expect(gridToRows(corners)[0].join('')).toBe('0012332100');
  });

  test('takes the way through the base when two are as short', () => {
    const set = {
      terrains: ['Mud', 'Grass', 'Water', 'Peat'],
      base: 1,
      transitions: [
        [2, 0],
        [2, 1],
        [3, 0],
        [3, 1],
      ],
    };
    const corners = createGrid(5, 3, 3);
    paintVertices(corners, set, 2, cell(2, 1));
    expect(gridToRows(corners).map((row) => row.join(''))).toEqual(['31113', '31213', '31113']);
  });

  test('solves a dirty rectangle as a full solve does', () => {
    fc.assert(
      fc.property(fc.oneof(fc.constant(classicTerrain), graphs(3)), strokes, (set, list) => {
        const corners = painted(set, []);
        const tiles = solveTerrain(corners, set);
        for (const stroke of list) {
          const dirty = paint(corners, set, stroke);
          const patch = solveTerrainIn(corners, set, dirty);
          forEachCell(boundsOf(patch), (x, y) => {
            tiles.cells[(dirty.y + y) * SIDE + dirty.x + x] = patch.cells[y * patch.width + x];
          });
        }
        expect(tiles).toEqual(solveTerrain(corners, set));
      }),
    );
  });

  test('leaves only pairs that have transitions, and the painted corners as painted', () => {
    fc.assert(
      fc.property(graphs(4), strokes, (set, list) => {
        const corners = painted(set, list);
        expect(pairsWithoutTransition(corners, set)).toEqual([]);
        for (const { terrain, area, half } of list.slice(-1)) {
          const vertices = half ? area : verticesOf(intersect(area, cellsOf(corners)));
          if (!half && Math.min(vertices.width, vertices.height) < 2) return;
          forEachCell(intersect(vertices, boundsOf(corners)), (x, y) =>
            expect(corners.cells[y * corners.width + x]).toBe(terrain % set.terrains.length),
          );
        }
      }),
      { numRuns: 400 },
    );
  });

  test('reaches less far than the diameter of a tree', () => {
    fc.assert(
      fc.property(graphs(0), strokes, fc.nat(), (set, list, terrain) => {
        const corners = painted(set, list);
        const before = copyOf(corners);
        paintVertices(corners, set, terrain % set.terrains.length, cell(1, 1));
        const diameter = Math.max(...graphOf(set).steps.filter((steps) => steps !== UNJOINED));
        expect(changedOutside(before, corners, grow(cell(1, 1), diameter - 1))).toEqual([]);
      }),
      { numRuns: 50 },
    );
  });

  test('announces every vertex before it changes', () => {
    fc.assert(
      fc.property(graphs(4), strokes, fc.nat(), (set, list, terrain) => {
        const corners = painted(set, list);
        const before = copyOf(corners);
        let announced = cell(-1, -1);
        paintVertices(corners, set, terrain % set.terrains.length, cell(6, 6), (area) => {
          expect(changedOutside(before, corners, announced)).toEqual([]);
          announced = area;
        });
        expect(changedOutside(before, corners, announced)).toEqual([]);
      }),
    );
  });

  test('blends any corners into legal ones, and then leaves them alone', () => {
    fc.assert(
      fc.property(graphs(4), fc.uint8Array({ minLength: 64, maxLength: 64 }), (set, noise) => {
        const corners = { width: 8, height: 8, cells: noise.map((value) => value % set.terrains.length) };
        blendTerrain(corners, set, boundsOf(corners));
        expect(pairsWithoutTransition(corners, set)).toEqual([]);
        const settled = copyOf(corners);
        blendTerrain(corners, set, boundsOf(corners));
        expect(corners).toEqual(settled);
      }),
    );
  });

  test('paints a terrain that nothing leads to without touching its neighbours', () => {
    const set = {
      terrains: ['Sand', 'Grass', 'Lava'],
      base: 0,
      transitions: [
        [1, 0],
        [2, 2],
      ],
    };
    const corners = createGrid(5, 2, 1);
    paintTerrain(corners, set, 2, cell(0, 0));
    expect([...solveTerrain(corners, set).cells]).toEqual([16, NO_TILE_ID, 0, 0]);
  });
});

describe('a set in which three terrains can meet', () => {
  const [DIRT, MEADOW, LAKE] = [0, 1, 2];
  const triangle = cornerSet(
    ['Dirt', 'Meadow', 'Lake'],
    [
      [1, 0],
      [2, 0],
      [1, 2],
    ],
  );
  const halves = () => gridFromRows(Array(9).fill([DIRT, DIRT, DIRT, DIRT, MEADOW, MEADOW, MEADOW, MEADOW, MEADOW]));

  test('keeps one shore around a stroke that crosses the border of two others', () => {
    const corners = halves();
    for (let x = 0; x < 8; x++) {
      const before = copyOf(corners);
      paintTerrain(corners, terrainSetOf(triangle), LAKE, cell(x, 3));
      expect(solveTerrain(corners, terrainSetOf(triangle)).cells).not.toContain(NO_TILE_ID);
      expect(changedOutside(before, corners, grow(verticesOf(cell(x, 3)), 1))).toEqual([]);
    }
    expect(
      gridToRows(corners)
        .slice(1, 5)
        .map((row) => row.join('')),
    ).toEqual(['000011111', '000000000', '222222222', '222222222']);
  });

  test('lets them meet where a tile shows all three', () => {
    const tiles = [...triangle.tiles, { column: 0, row: 3, corners: [DIRT, MEADOW, LAKE, LAKE], weight: 1 }];
    const corners = halves();
    paintTerrain(corners, terrainSetOf({ ...triangle, tiles }), LAKE, cell(3, 3));
    expect(gridToRows(corners)[2].join('')).toBe('000011111');
  });
});

describe('for another program, the solver', () => {
  test('takes cells in a plain array', () => {
    const corners = { width: 6, height: 2, cells: Array(12).fill(EARTH) };
    paintTerrain(corners, classicTerrain, WATER, cell(2, 0));
    expect([...solveTerrain(corners, classicTerrain).cells]).toEqual([15, 9, 0, 6, 15]);
  });

  test.each([4, -1, 1.5, 256, NaN, undefined])('refuses the terrain %s and paints nothing', (terrain) => {
    const corners = createGrid(3, 3, EARTH);
    expect(() => paintTerrain(corners, classicTerrain, terrain, cell(0, 0))).toThrow(/not a terrain of this set/);
    expect(corners).toEqual(createGrid(3, 3, EARTH));
  });

  test('refuses parts of cells, and a grid whose cells do not fit its size', () => {
    expect(() => paintTerrain(createGrid(3, 3), classicTerrain, GRASS, cell(0.5, 0))).toThrow(/whole cells/);
    expect(() => solveTerrain({ ...createGrid(3, 3), width: 4 }, classicTerrain)).toThrow(/4×3/);
    expect(() => gridFromRows([[1, 1], [1]])).toThrow(/row 1/);
  });
});
