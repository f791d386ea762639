import { expect, it } from 'vitest';
import { cellAt, createGrid } from '../../grid/grid.ts';
import { Random } from '../../random.ts';
import { symmetryOf } from './outlines/symmetry.ts';
import { regionCount, wallGroups } from './wall-groups.ts';

it.each(['both', 'mirror', 'turn'] as const)('places walls with the symmetry %s, and shuts no cell in', (symmetry) => {
  const land = createGrid(11, 8, 1);
  for (let seed = 0; seed < 20; seed++) {
    const walls = wallGroups(land, { symmetry, cells: 16 }, Random.seeded(seed));
    expect(walls.cells.filter(Boolean).length).toSatisfy((count) => count > 0 && count <= 16);
    expect([symmetry, 'both']).toContain(symmetryOf(walls));
    expect(regionCount(land, (x, y) => 1 - cellAt(walls, x, y))).toBe(1);
  }
});
