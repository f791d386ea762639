import { describe, expect, it } from 'vitest';
import { floodFill } from '../../../grid/flood.ts';
import { cellAt, createGrid, pointAt } from '../../../grid/grid.ts';
import { hash, Random } from '../../../random.ts';
import { sumOf } from '../../../sum.ts';
import { randomOutline, lookOfOutline, varyOutline, type Outline } from './outline.ts';
import { outlineRecipeLike, type OutlineRecipe } from './recipe.ts';
import { symmetries, symmetryOf } from './symmetry.ts';

const usual: OutlineRecipe = { width: [7, 9], height: [7, 9], outlines: 'holes', symmetry: symmetries };

function series(recipe: Partial<OutlineRecipe>, length = 40): Outline[] {
  return Array.from({ length }, (_, place) =>
    randomOutline({ ...usual, ...recipe }, { seed: 1, place, attempt: 0, random: Random.seeded(hash(1, place)) }),
  );
}

describe('outlines', () => {
  it.each<Partial<OutlineRecipe>>([{}, { width: [16, 30], height: [10, 16] }, { width: [1, 5], height: [1, 5] }])(
    'are in one piece, and have the symmetry that they state: %j',
    (recipe) => {
      for (const { mask, symmetry } of series(recipe)) {
        const reached = floodFill(mask, pointAt(mask, mask.cells.indexOf(1)), (x, y) => cellAt(mask, x, y));
        expect(sumOf(reached, ({ width }) => width)).toBe(sumOf(mask.cells, (land) => land));
        if (symmetry !== 'none') expect([symmetry, 'both']).toContain(symmetryOf(mask));
      }
    },
  );

  it('hardly repeat', () => {
    const outlines = series({});
    expect(new Set(outlines.map(({ mask }) => lookOfOutline(mask))).size).toBeGreaterThanOrEqual(38);
    expect(new Set(outlines.map(({ name }) => name)).size).toBeGreaterThanOrEqual(30);
  });

  it.each(['plain', 'shapes', 'holes'] as const)('give their recipe back: %s', (outlines) => {
    const masks = series({ outlines, symmetry: ['both'] }).map(({ mask }) => mask);
    expect(outlineRecipeLike(masks)).toEqual({ ...usual, outlines, symmetry: ['both'] });
  });

  it('vary symmetrically, and not on locked cells', () => {
    for (const { mask } of series({ symmetry: ['both'] }, 10)) {
      const locked = createGrid(mask.width, mask.height);
      const free = varyOutline(mask, locked, Random.seeded(1));
      expect(free).not.toEqual(mask);
      expect(symmetryOf(free)).toBe('both');
      locked.cells.fill(1, 0, mask.width);
      const topRow = varyOutline(mask, locked, Random.seeded(1)).cells.slice(0, mask.width);
      expect(topRow).toEqual(mask.cells.slice(0, mask.width));
    }
  });
});
