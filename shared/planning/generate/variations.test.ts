import { expect, it } from 'vitest';
import { gridToRows } from '../../grid/grid.ts';
import { regionOf } from '../../grid/region.ts';
import { sketchLevel } from '../../puzzles/match3/sketch.ts';
import { lockedCells, mirroredLocks } from './variations.ts';

function locksOn(pieces, width, height) {
  const level = sketchLevel({ pieces });
  const locked = lockedCells(level, regionOf([{ x: 0, y: 0, width, height }]));
  return gridToRows(mirroredLocks(level, locked))
    .map((row) => row.join(''))
    .join(' ');
}

it('mirrors locks by the symmetry that the whole level has', () => {
  expect(locksOn(['1..1', '....', '1..1'], 1, 1)).toBe('1001 0000 1001');
  expect(locksOn(['1..1', '....', '....'], 1, 1)).toBe('1001 0000 0000');
  expect(locksOn(['1...', '....', '....'], 1, 1)).toBe('1000 0000 0000');
});

it('does not mirror locks that would then leave nothing to vary', () => {
  expect(locksOn(['1..1', '....', '....'], 2, 3)).toBe('1100 1100 1100');
});
