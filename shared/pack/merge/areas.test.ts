import { expect, test } from 'vitest';
import { kindOf } from '../../puzzles/registry.ts';
import { emptyContext } from '../context.ts';
import { reframeLevel } from '../reshape.ts';
import { differingAreas } from './areas.ts';
import { all, edited, onLevel, paint, threeLevels } from './testing/versions.ts';

test('marks the same cells in both versions of a level, though one is wider', () => {
  const pack = threeLevels();
  const widen = onLevel('001', (level) => reframeLevel(level, { x: -1, y: 0, width: 10, height: 9 }, emptyContext));
  const [before, after] = [pack, edited(pack, all(paint('001', 'jelly', [3, 4, 1], [3, 5, 2]), widen))].map(
    ({ levels }) => levels[0],
  );
  expect(differingAreas(kindOf(before), before, after)).toEqual([{ x: 3, y: 4, width: 1, height: 2 }]);
  expect(differingAreas(kindOf(after), after, before)).toEqual([
    { x: 0, y: 0, width: 1, height: 9 },
    { x: 4, y: 4, width: 1, height: 2 },
  ]);
});
