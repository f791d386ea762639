import { expect, test } from 'vitest';
import { LevelEdit } from '../../pack/level-edit.ts';
import { artWithoutPixels as art } from '../../testing/packs.ts';
import { match3Brushes } from './brushes.ts';
import { exportFields } from './export-fields.ts';
import { match3Format } from './format.ts';
import { sketchLevel } from './sketch.ts';

/** What is exported for a level after these strokes. */
function painted(pieces, ...strokes) {
  const edit = new LevelEdit(match3Format, sketchLevel({ pieces }));
  for (const [id, x, y, action = 'paint'] of strokes) {
    const brush = match3Brushes(edit.level, art).find((candidate) => candidate.id === id);
    brush[action](edit, { x, y, width: 1, height: 1 });
  }
  return exportFields(edit.level, art);
}

test('a gem, a special, a lock and jelly share a cell, and bring land with them', () => {
  const fields = painted(['_.'], ['red-gem', 0, 0], ['bomb', 0, 0], ['lock', 0, 0], ['double-jelly', 0, 0]);
  expect(fields).toMatchObject({ mask: [[1, 1]], jelly: [[2, 0]] });
  expect(fields.pieces).toEqual([{ x: 0, y: 0, type: 'bomb', color: 'red', locked: true }]);
});

test('what is painted last replaces what cannot share its cell', () => {
  expect(painted(['.'], ['lock', 0, 0], ['two-hit-crate', 0, 0]).pieces).toEqual([
    { x: 0, y: 0, type: 'crate', hits: 2 },
  ]);
  expect(painted(['#'], ['jelly', 0, 0])).toMatchObject({ pieces: [], jelly: [[1]] });
  expect(painted(['.'], ['jelly', 0, 0], ['stone', 0, 0], ['stone', 0, 0, 'erase']).jelly).toEqual([[0]]);
});

test('spawners can be added to those at the top, and those switched off', () => {
  expect(painted(['_.', '..'], ['spawner', 1, 1], ['spawner', 1, 0, 'erase']).spawners).toEqual([
    [0, 1],
    [1, 1],
  ]);
});

test('portal ends pair up in the order that they are placed', () => {
  const { portals } = painted(
    ['..', '..'],
    ['portal-in', 1, 0],
    ['portal-in', 0, 0],
    ['portal-in', 0, 0],
    ['portal-out', 0, 1],
  );
  expect(portals).toEqual([
    { number: 2, in: [0, 0], out: null },
    { number: 1, in: [1, 0], out: [0, 1] },
  ]);
});
