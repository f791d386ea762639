import type { Point } from '../../grid/grid.ts';
import type { Layout } from '../layouts/layouts.ts';
import { NEIGHBOURS } from '../patterns.ts';
import type { Condition, Rule } from './model.ts';

/**
 * A rule for each tile of an edge or blob layout whose top left is at `slot`. Each rule checks only the neighbours that
 * lack the value, and the strictest rules come first. So a shape that the layout has no tile for still gets the nearest
 * one.
 */
export function rulesOfLayout(layout: Layout, slot: Point, value: number): Pick<Rule, 'pattern' | 'choices'>[] {
  const rules = layout.rows.flatMap((row, y) =>
    row.flatMap((neighbours, x) => {
      if (neighbours === null) return [];
      const has = (bit: number): boolean => ((neighbours >> (bit % 8)) & 1) === 1;
      const sides = [0, 2, 4, 6].filter((bit) => !has(bit));
      const corners = [1, 3, 5, 7].filter((bit) => layout.type !== 'edge' && !has(bit) && has(bit - 1) && has(bit + 1));
      const ends = [...sides, ...corners].map((bit): Condition => ({ ...NEIGHBOURS[bit], value, not: true }));
      return {
        pattern: [{ x: 0, y: 0, value }, ...ends],
        choices: [{ tiles: [{ column: slot.x + x, row: slot.y + y }] }],
        strictness: sides.length * NEIGHBOURS.length + corners.length,
      };
    }),
  );
  return rules.sort((a, b) => b.strictness - a.strictness).map(({ pattern, choices }) => ({ pattern, choices }));
}
