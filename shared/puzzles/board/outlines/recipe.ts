import { floodFill } from '../../../grid/flood.ts';
import { cellAt, type ReadonlyGrid } from '../../../grid/grid.ts';
import { msg } from '../../../messages.ts';
import { sumOf } from '../../../sum.ts';
import { rangeOf, type Range, type RecipeFields } from '../../recipe.ts';
import { symmetries, symmetryOf, type Symmetry } from './symmetry.ts';

/** The part of a recipe that every kind on a mask has. */
export interface OutlineRecipe {
  width: Range;
  height: Range;
  outlines: 'plain' | 'shapes' | 'holes';
  symmetry: readonly Symmetry[];
}

const symmetryLabels = {
  both: msg('Four-way'),
  mirror: msg('Left and right'),
  turn: msg('Half turn'),
  none: msg('Asymmetric'),
};

/** `sides` are the shortest and the longest side that the kind can generate. */
export function outlineFields(
  sides: Range,
  initial: Pick<OutlineRecipe, 'width' | 'height'> & Partial<OutlineRecipe>,
): RecipeFields<OutlineRecipe> {
  const [min, max] = sides;
  return {
    width: { type: 'range', label: msg('Width'), min, max, initial: initial.width },
    height: { type: 'range', label: msg('Height'), min, max, initial: initial.height },
    outlines: {
      type: 'choice',
      label: msg('Outlines'),
      options: [
        { id: 'plain', label: msg('Rectangles') },
        { id: 'shapes', label: msg('Shapes') },
        { id: 'holes', label: msg('Shapes and holes') },
      ],
      initial: initial.outlines ?? 'holes',
    },
    symmetry: {
      type: 'choices',
      label: msg('Symmetry'),
      options: symmetries.map((id) => ({ id, label: symmetryLabels[id] })),
      initial: initial.symmetry ?? ['both', 'mirror', 'turn'],
    },
  };
}

export function outlineRecipeLike(masks: readonly ReadonlyGrid[]): OutlineRecipe {
  const found = new Set(masks.map(symmetryOf));
  const isShaped = masks.some(({ cells }) => cells.includes(0));
  return {
    width: rangeOf(masks.map(({ width }) => width)),
    height: rangeOf(masks.map(({ height }) => height)),
    outlines: masks.some(hasHole) ? 'holes' : isShaped ? 'shapes' : 'plain',
    symmetry: symmetries.filter((symmetry) => found.has(symmetry)),
  };
}

function hasHole(mask: ReadonlyGrid): boolean {
  const framed = { width: mask.width + 2, height: mask.height + 2 };
  const outside = floodFill(framed, { x: 0, y: 0 }, (x, y) => cellAt(mask, x - 1, y - 1));
  return sumOf(outside, ({ width }) => width) + sumOf(mask.cells, (land) => land) < framed.width * framed.height;
}
