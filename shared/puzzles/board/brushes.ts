import type { Tile } from '../../draw/scene.ts';
import { cellAt } from '../../grid/grid.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Brush } from '../../pack/brush.ts';
import type { PackArt } from '../../pack/context.ts';
import type { Level } from '../../pack/model.ts';
import { bytePlane } from '../../pack/plane.ts';
import { clearBlankCells, MASK, maskOf, type BoardSettings } from './mask.ts';
import { landIcon } from './scene.ts';

/** Land and Blank, which come first in the palette of every kind on a mask. */
export function maskBrushes(level: Level<BoardSettings>, art: PackArt): Brush[] {
  const brush = (id: string, label: Localizable, icon: Tile | undefined, value: number): Brush => ({
    id,
    label,
    group: msg('Board'),
    icon,
    paint(edit, area) {
      edit.fill(MASK, area, value);
      clearBlankCells(edit, area);
    },
    erase(edit, area) {
      edit.fill(MASK, area, 1 - value);
      clearBlankCells(edit, area);
    },
    reader: (current) => (x, y) => cellAt(maskOf(current), x, y),
    matches: (current, x, y) => cellAt(maskOf(current), x, y) === value,
  });
  return [brush('land', msg('Land'), landIcon(level, art), 1), brush('blank', msg('Blank'), undefined, 0)];
}

export interface PieceBrushOptions extends Pick<Brush, 'id' | 'label' | 'group' | 'icon'> {
  plane: string;
  value: number;
}

/** Puts one value on a plane, and land under it. */
export function pieceBrush({ plane, value, ...entry }: PieceBrushOptions): Brush {
  return {
    ...entry,
    paint(edit, area) {
      edit.fill(MASK, area, 1);
      edit.fill(plane, area, value);
    },
    erase: (edit, area) => edit.fill(plane, area, 0),
    reader: (level) => (x, y) => (cellAt(maskOf(level), x, y) ? cellAt(bytePlane(level, plane), x, y) : -1),
    matches: (level, x, y) => cellAt(bytePlane(level, plane), x, y) === value,
  };
}
