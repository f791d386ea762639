import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FLIP_X, FLIP_Y } from '../../grid/orientation.ts';
import { blockBlob, edgeSquare, godotBlob } from '../layouts/layouts.ts';
import { columnOf, orientationOf, rowOf } from '../tile-ref.ts';
import { rulesOfLayout } from './from-layout.ts';
import { randomAt } from './random.ts';
import { activeRules } from './model.ts';
import { RuleSolver } from './solver.ts';

const values = [
  { value: 1, name: 'Stone', color: '#111111', tag: 'solid' },
  { value: 2, name: 'Brick', color: '#222222', tag: 'solid' },
  { value: 3, name: 'Water', color: '#333333' },
];
const tile = (column, row = 0) => ({ tiles: [{ column, row }] });
const rule = (column, fields = {}) => ({ uid: 'r', seed: column, pattern: [], choices: [tile(column)], ...fields });
const here = { x: 0, y: 0, value: 1 };

function solved(rules, rows, seed = 1) {
  const grid = { bounds: { x: 0, y: 0, width: rows[0].length, height: rows.length }, valueAt: (x, y) => +rows[y][x] };
  const solver = new RuleSolver(rules, values, { width: 16, height: 16 });
  return rows.map((row, y) => [...row].map((_, x) => solver.solve(grid, seed, x, y)));
}

/** Each cell as the columns of its tiles, the front one first. */
const columns = (...given) =>
  solved(...given).map((row) => row.map((tiles) => tiles.map(({ tile }) => columnOf(tile)).join('') || '.').join(' '));

const field = (side) => Array.from({ length: side }, () => '1'.repeat(side));

describe('rules', () => {
  it.each([
    ['a value', { value: 2 }, '. . 5 .'],
    ['all but a value', { value: 2, not: true }, '5 5 . 5'],
    ['any value', {}, '. 5 5 5'],
    ['an empty cell', { not: true }, '5 . . .'],
    ['a tag', { tag: 'solid' }, '. 5 5 .'],
    ['all but a tag', { tag: 'solid', not: true }, '5 . . 5'],
  ])('ask for %s', (_, subject, expected) => {
    expect(columns([rule(5, { pattern: [{ x: 0, y: 0, ...subject }] })], ['0123'])).toEqual([expected]);
  });

  it('stop at the first match, unless it continues and can be seen through', () => {
    const opaque = { continues: true, choices: [{ ...tile(1), opaque: true }] };
    const over = (fields) => columns([rule(1, { pattern: [here], ...fields }), rule(2)], ['10'])[0];
    expect([{}, { continues: true }, opaque, { ...opaque, opacity: 0.5 }].map(over)).toEqual([
      '1 2',
      '12 2',
      '1 2',
      '12 2',
    ]);
  });

  it.each([
    [undefined, '. 5 .'],
    [0, '. 5 .'],
    [1, '5 5 .'],
    ['nearest', '5 5 .'],
  ])('take %s for what is beyond the map', (outside, expected) => {
    expect(columns([rule(5, { pattern: [{ x: -1, y: 0, value: 1 }], outside })], ['101'])).toEqual([expected]);
  });

  it('fail at the edge without a value for it, even where they ask for nothing there', () => {
    const pattern = [{ x: -1, y: 0, not: true }];
    expect([undefined, 0].map((outside) => columns([rule(5, { pattern, outside })], ['00'])[0])).toEqual([
      '. 5',
      '5 5',
    ]);
  });

  it('mirror their pattern, their stamps and their offsets together', () => {
    const stamp = { tiles: [0, 1].map((column) => ({ column, row: 3 })) };
    const corner = rule(0, { pattern: [{ x: -1, y: -1, value: 1 }], choices: [stamp], offset: { x: 2, y: 3 } });
    const cells = solved([{ ...corner, flipX: true, flipY: true }], ['000', '010', '000']);
    const described = (tiles) => tiles.map(({ tile, x, y }) => [columnOf(tile), orientationOf(tile), x, y]);
    expect(described(cells[2][2])).toEqual([
      [0, 0, 2, 3],
      [1, 0, 18, 3],
    ]);
    expect(described(cells[2][0])).toEqual([
      [0, FLIP_X, -2, 3],
      [1, FLIP_X, -18, 3],
    ]);
    expect(described(cells[0][0])[1]).toEqual([1, FLIP_X | FLIP_Y, -18, -3]);
  });

  it('lay a stamp on its cell by its pivot', () => {
    const tree = { tiles: [0, 1, 2].flatMap((column) => [4, 5].map((row) => ({ column, row }))) };
    const [[tiles]] = solved([rule(0, { choices: [tree], pivot: { x: 0.5, y: 1 } })], ['1']);
    const onCell = tiles.filter(({ x, y }) => x === 0 && y === 0);
    expect(onCell.map(({ tile }) => [columnOf(tile), rowOf(tile)])).toEqual([[1, 5]]);
  });

  it('keep to their spacing', () => {
    const spaced = (fields) => columns([rule(5, fields)], ['1111', '1111', '1111']);
    expect(spaced({ every: { x: 3, y: 2 }, start: { x: 1, y: 0 } })).toEqual(['. 5 . .', '. . . .', '. 5 . .']);
    expect(spaced({ every: { x: 2, y: 1 }, checker: 'rows' })).toEqual(['5 . 5 .', '. 5 . 5', '5 . 5 .']);
    expect(spaced({ every: { x: 2, y: 2 }, checker: 'columns' })).toEqual(['5 . . .', '. . 5 .', '5 . . .']);
  });

  it('apply as often as their chance says, and elsewhere with another seed', () => {
    const hits = (seed) =>
      solved([rule(5, { chance: 0.25 })], field(64), seed)
        .flat()
        .map(({ length }) => length);
    expect(hits(1).filter(Boolean).length / 64 ** 2).toBeCloseTo(0.25, 1);
    expect(hits(2)).not.toEqual(hits(1));
  });

  it('apply in patches with noise', () => {
    const noise = { seed: 7, scale: 0.1, octaves: 2 };
    const hits = solved([rule(5, { noise })], field(96))
      .flat()
      .map(({ length }) => length);
    expect(hits.filter(Boolean).length / hits.length).toBeCloseTo(0.5, 1);
    expect(hits.filter((hit, at) => hit === hits[at - 1]).length / hits.length).toBeGreaterThan(0.85);
  });

  it('use every offset between the two limits', () => {
    const tiles = solved([rule(5, { jitter: { min: { x: -1, y: 0 }, max: { x: 1, y: 0 } } })], field(8)).flat(2);
    expect(new Set(tiles.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['-1,0', '0,0', '1,0']));
  });

  it('make the same random choices from one version to the next', () => {
    expect([randomAt(1, 0, 0, 100), randomAt(8219894, 13, 7, 100), randomAt(42, 4000, -3, 7)]).toEqual([92, 65, 3]);
  });

  it('are left out when they are off, have no tiles, or are optional and not asked for', () => {
    const groups = [
      { uid: 'a', rules: [rule(1), rule(2, { off: true }), rule(3, { choices: [] })] },
      { uid: 'b', off: true, rules: [rule(4)] },
      { uid: 'c', optional: true, rules: [rule(5)] },
    ];
    expect([[], ['c']].map((chosen) => activeRules({ groups }, chosen).map(({ seed }) => seed))).toEqual([[1], [1, 5]]);
  });
});

describe('the rules of a layout', () => {
  const rulesOf = (layout) => rulesOfLayout(layout, { x: 0, y: 0 }, 1).map((each) => rule(0, { ...each, outside: 0 }));
  const around = (bits) =>
    [
      [7, 0, 1],
      [6, -1, 2],
      [5, 4, 3],
    ].map((row) => row.map((bit) => (bit < 0 ? 1 : (bits >> bit) & 1)).join(''));

  it.each([blockBlob, godotBlob, edgeSquare])(
    'give each of its tiles to the neighbours that it is drawn for',
    (layout) => {
      const rules = rulesOf(layout);
      const shownFor = (bits) =>
        solved(rules, around(bits))[1][1].map(({ tile }) => layout.rows[rowOf(tile)][columnOf(tile)]);
      for (const bits of layout.rows.flat().filter((each) => each !== null)) expect(shownFor(bits)).toEqual([bits]);
    },
  );

  it('leave no painted cell bare', () => {
    const rules = rulesOf(blockBlob);
    fc.assert(fc.property(fc.nat(255), (bits) => solved(rules, around(bits))[1][1].length === 1));
  });
});
