import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NEIGHBOURS } from '../../../autotile/patterns.ts';
import { gridFromRows, gridToRows, pointAt } from '../../../grid/grid.ts';
import { updateLayer } from '../../../map/editing/layers.ts';
import { defaultSettings } from '../../../map/settings.ts';
import { cell, workbench } from '../../../map/testing/workbench.ts';
import { emptyContext } from '../../../pack/context.ts';
import { inWords } from '../../../testing/words.ts';
import { analyzeLevel } from '../../analyze.ts';
import { finalState } from '../../session.ts';
import { terrain } from '../index.ts';
import { maze } from '../testing/maps.ts';
import { cheapestRoutes, stepCost } from './paths.ts';
import { findRegions, regionAt } from './regions.ts';
import { walkMapOf } from './walk-map.ts';

const { rules } = terrain;
const [ground, roads] = defaultSettings.layers;

describe('a cell', () => {
  const shore = () =>
    workbench({
      width: 4,
      height: 1,
      planes: {
        ground: gridFromRows([
          [0, 0, 3, 3, 1],
          [0, 3, 3, 1, 1],
        ]),
      },
    });
  const costs = ({ level }) => gridToRows(walkMapOf(level))[0];

  test('needs three walkable corners, and costs their mean', () => {
    const { edit } = shore();
    updateLayer(edit, ground, { costs: [null, 3, null, 1] });
    expect(costs(edit)).toEqual([0, 100, 150, 250]);
  });

  test('is opened by a walkway, and closed by a blocking layer whatever their order', () => {
    const { edit, paint } = shore();
    updateLayer(edit, roads, { walkway: 0.5 });
    paint('auto', { x: 0, y: 0, width: 3, height: 1 }, { layer: 'roads' });
    paint('auto', cell(2, 0), { layer: 'walls' });
    expect(costs(edit)).toEqual([50, 50, 0, 100]);
    edit.update({ settings: { ...edit.level.settings, layers: edit.level.settings.layers.toReversed() } });
    expect(costs(edit)).toEqual([50, 50, 0, 100]);
  });
});

test('routes and regions agree with relaxing every step until nothing improves', () => {
  const cells = fc.array(fc.constantFrom(0, 0, 50, 100, 100, 400), { minLength: 63, maxLength: 63 });
  fc.assert(
    fc.property(cells, fc.nat(62), fc.uniqueArray(fc.nat(62), { minLength: 1, maxLength: 5 }), (units, start, ends) => {
      const grid = { width: 9, height: 7, cells: Uint16Array.from(units.with(start, 100)) };
      const map = { ...grid, cheapest: 50, regions: findRegions(grid) };
      const best = units.map((_, index) => (index === start ? 0 : Infinity));
      for (let before = ''; before !== String(best);) {
        before = String(best);
        best.forEach((spent, index) => {
          for (const step of NEIGHBOURS) {
            const cost = stepCost(map, pointAt(map, index), step);
            const next = index + step.y * 9 + step.x;
            if (cost) best[next] = Math.min(best[next], spent + cost);
          }
        });
      }
      const from = pointAt(map, start);
      const joined = best.map((_, index) => regionAt(map.regions, pointAt(map, index)) === regionAt(map.regions, from));
      expect(joined).toEqual(best.map(Number.isFinite));
      const found = [
        ...cheapestRoutes(
          map,
          from,
          ends.map((end) => pointAt(map, end)),
        ),
      ];
      const expected = ends
        .map((end) => best[end])
        .filter(Number.isFinite)
        .sort((a, b) => a - b);
      expect(found.map(({ cost }) => cost.toFixed(4))).toEqual(expected.map((cost) => cost.toFixed(4)));
    }),
  );
});

describe('the unit', () => {
  test('does not cut a corner, leave the map or jump', () => {
    const state = rules.start(maze('S#', '..', '.G'), 1);
    expect(rules.moves(state)).toEqual([{ type: 'step', x: 0, y: 1 }]);
    for (const [x, y] of [
      [1, 1],
      [-1, 0],
      [0, 2],
      [0, 0],
    ])
      expect(rules.play(state, { type: 'step', x, y })).toBeNull();
    expect(rules.play(state, { type: 'walk', x: 1, y: 0 })).toBeNull();
    expect(rules.play(state, { type: 'walk', x: 1, y: 2 }).state.cost).toBeCloseTo(1 + Math.SQRT2);
  });

  test('picks up what it passes, and stops at the last goal', () => {
    const { state, events } = rules.play(rules.start(maze('SGRG..'), 1), { type: 'walk', x: 5, y: 0 });
    expect(events.map(({ found }) => found.map(({ name }) => name))).toEqual([['Goal 1'], ['Resource 1'], ['Goal 2']]);
    expect(inWords(rules.outcome(state))).toEqual({
      result: 'won',
      reason: 'You reached every goal in 3 steps, at a cost of 3.',
    });
    expect(rules.play(state, { type: 'step', x: 1, y: 0 })).toBeNull();
  });

  test('walks freely from the middle of the largest region when there are no markers', () => {
    const state = rules.start(maze('.#.#....'), 1);
    expect([state.unit, rules.outcome(state), rules.hint(state).move]).toEqual([{ x: 4, y: 0 }, null, null]);
  });

  test('loses when it is walled in', () => {
    expect(rules.outcome(rules.start(maze('S#G'), 1)).result).toBe('lost');
  });

  test('is pointed to the goal that is cheapest, not the one that looks nearest', () => {
    expect(inWords(rules.hint(rules.start(maze('G#S...G', '.#.....', '.......'), 1)))).toMatchObject({
      move: { type: 'walk', x: 6, y: 0 },
      explanation: 'Goal 2 is the cheapest to reach: 4 steps, at a cost of 4.',
    });
  });
});

describe('analysis', () => {
  test('gives a replay that wins, and the cost from each start', () => {
    const level = maze('G.S.R#R', 'S###.##', '...G.#.');
    const report = analyzeLevel(level, {}, emptyContext);
    expect(rules.outcome(finalState(rules, level, report.replay)).result).toBe('won');
    expect(report.costs).toEqual([
      [2, 5, 2, null],
      [1, 4, 5, null],
    ]);
    expect(report.problems).toMatchObject([{ code: 'unreachable-marker', cells: [[6, 0]] }]);
    expect(terrain.analysis.fields(report)).toMatchObject({
      regions: 3,
      unreachable: [{ name: 'Resource 2', x: 6, y: 0 }],
    });
  });

  test.each([
    ['unwinnable', ['S.#', '.#G']],
    ['unknown', ['S.R']],
    ['invalid', ['..G']],
  ])('finds a map %s', (verdict, rows) => {
    expect(analyzeLevel(maze(...rows), {}, emptyContext)).toMatchObject({ verdict, replay: null });
  });
});
