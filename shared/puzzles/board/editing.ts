import { cellAt } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import type { Editing } from '../../pack/kind.ts';
import { clearBlankCells, MASK, maskOf } from './mask.ts';

/** The editing that all kinds on a mask share. */
export const boardEditing: Omit<Required<Editing>, 'brushes' | 'unturned' | 'generator'> = {
  prepare: (edit) => edit.fill(MASK, boundsOf(edit.level), 1),
  repair: clearBlankCells,
  invert(edit, area) {
    forEachCell(area, (x, y) => edit.set(MASK, x, y, 1 - cellAt(maskOf(edit.level), x, y)));
    clearBlankCells(edit, area);
  },
};
