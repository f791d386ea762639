import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../../../../electron/files/exchange/import.ts';
import { withTileData } from '../../../autotile/tile-data.ts';
import { tileRef } from '../../../autotile/tile-ref.ts';
import { gridToRows } from '../../../grid/grid.ts';
import { ROTATE_CLOCKWISE } from '../../../grid/orientation.ts';
import { shownLayer } from '../../../map/layers.ts';
import { createLayer, geometryOf } from '../../../map/settings.ts';
import { contextOf } from '../../../pack/context.ts';
import { createLevel } from '../../../pack/level.ts';
import { terrain } from '../index.ts';
import { cheapestRoute } from './paths.ts';
import { stepsBetween } from './steps.ts';
import { walkMapOf } from './walk-map.ts';

const box = (x, y, width, height, more = {}) => ({
  shape: 'rectangle',
  name: '',
  x,
  y,
  width,
  height,
  rotation: 0,
  ...more,
});
const [WALL, FENCE, MUD] = [1, 2, 3].map((column) => tileRef(column, 0));
const blank = {
  type: 'sheet',
  id: 'a',
  name: 'A',
  image: 'a',
  tileWidth: 16,
  tileHeight: 16,
  margin: 0,
  spacing: 0,
  sets: [],
};
const sheet = [
  [WALL, { collision: [box(0, 0, 16, 16)] }],
  [FENCE, { collision: [box(0, 0, 2, 16)] }],
  [MUD, { cost: 3 }],
].reduce((all, [tile, data]) => withTileData(all, tile, data), blank);
const context = { tilesets: [sheet], definitions: [] };
const symbols = { '#': WALL, '|': FENCE, '-': tileRef(2, 0, ROTATE_CLOCKWISE), m: MUD };

function mapOf(rows, { objects = [], blocking = false, grid = undefined } = {}) {
  const size = { width: rows[0].length, height: rows.length };
  const things = { type: 'objects', id: 'things', name: 'Things', ...shownLayer, blocking };
  const layers = [
    createLayer('floor', 'Floor', sheet),
    { ...things, objects: objects.map((object, at) => ({ uid: `o${at}`, ...object })) },
  ];
  const floor = { ...size, cells: Uint32Array.from(rows.join(''), (symbol) => symbols[symbol] ?? tileRef(0, 0)) };
  return createLevel(terrain, {
    ...size,
    settings: { cell: { width: 16, height: 16 }, grid, layers },
    planes: { floor },
  });
}

function reportOn(level, within = context) {
  const options = { effort: 'full' };
  const parts = terrain.analysis.plan(level, options, within).map((job) => terrain.analysis.run(level, job, within));
  return terrain.analysis.report(level, parts, options, within);
}

const ends = [
  box(8, 8, 0, 0, { shape: 'point', class: 'start' }),
  box(56, 40, 0, 0, { shape: 'point', class: 'goal' }),
];

it('exports the pairs of cells that a fence parts', () => {
  expect(terrain.exportFields(mapOf(['.|.', '..-']), context).fences).toEqual([
    [0, 0, 1, 0],
    [2, 0, 2, 1],
  ]);
  expect(terrain.exportFields(mapOf(['.#.']), context)).not.toHaveProperty('fences');
});

describe('walking among shapes', () => {
  it.each([
    ['a wall of tiles with collision shapes', ['.#..', '.#..', '.#..'], 'unwinnable'],
    ['a wall with a gap', ['.#..', '....', '.#..'], 'winnable'],
    ['a thin fence', ['.|..', '.|..', '.|..'], 'unwinnable'],
    ['a turned fence', ['....', '----', '....'], 'unwinnable'],
    ['a fence with a gap', ['.|..', '.|..', '....'], 'winnable'],
  ])('judges %s', (_, rows, verdict) => {
    expect(reportOn(mapOf(rows, { objects: ends })).verdict).toBe(verdict);
  });

  it('finds no way through the wall of an imported map', () => {
    const { pack } = loadPack(fileURLToPath(new URL('../../../../fixtures/tiled/tile-data/map.tmx', import.meta.url)));
    expect(reportOn(pack.levels[0], contextOf(pack)).verdict).toBe('unwinnable');
  });

  it('walks round the end of a fence, and cuts no corner', () => {
    const route = cheapestRoute(walkMapOf(mapOf(['.|', '..']), context), { x: 0, y: 0 }, [{ x: 1, y: 0 }]);
    expect(route.cost).toBe(3);
  });

  it('takes a cost from the tile', () => {
    expect(gridToRows(walkMapOf(mapOf(['.m#']), context))).toEqual([[100, 300, 0]]);
  });

  it('is stopped by objects only where they block', () => {
    const objects = [
      ...ends,
      box(30, 0, 0, 0, {
        shape: 'path',
        points: [
          { x: 0, y: 0 },
          { x: 3, y: 48 },
        ],
      }),
    ];
    const verdicts = [false, true].map(
      (blocking) => reportOn(mapOf(['....', '....', '....'], { objects, blocking })).verdict,
    );
    expect(verdicts).toEqual(['winnable', 'unwinnable']);
  });

  it('minds a start on a wall, but no other object', () => {
    const codes = (object) => terrain.check(mapOf(['#.'], { objects: [object] }), context).map(({ code }) => code);
    expect([codes(ends[0]), codes(box(4, 4, 8, 8))]).toEqual([['marker-impassable'], []]);
  });
});

describe.each(
  ['x', 'y'].flatMap((staggerAxis) => ['odd', 'even'].map((staggerIndex) => ({ staggerAxis, staggerIndex }))),
)('a map staggered along $staggerAxis, $staggerIndex', (stagger) => {
  it.each([{ orientation: 'staggered' }, { orientation: 'hexagonal', sideLength: 8 }])(
    'is walked by sides if $orientation',
    (shape) => {
      const level = mapOf(Array(7).fill('.......'), { grid: { ...stagger, ...shape } });
      const map = walkMapOf(level, context);
      const from = { x: 3, y: 3 };
      for (const to of [
        { x: 1, y: 1 },
        { x: 5, y: 3 },
        { x: 3, y: 6 },
        { x: 5, y: 2 },
      ]) {
        const route = cheapestRoute(map, from, [to]);
        const cells = [from, ...route.cells()];
        cells
          .slice(1)
          .forEach((cell, at) => expect(geometryOf(level.settings).neighboursOf(cells[at])).toContainEqual(cell));
        expect(route.cost).toBe(stepsBetween(map, from, to));
      }
    },
  );
});
