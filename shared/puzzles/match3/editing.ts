import type { Rect } from '../../grid/grid.ts';
import type { Editing } from '../../pack/kind.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { boardEditing } from '../board/editing.ts';
import { match3Brushes } from './brushes.ts';
import { removeCutPieces } from './footprints.ts';
import { floors } from './planes.ts';
import type { Match3Settings } from './settings.ts';
import { unturnedBlasts } from './unturned.ts';

/** Whatever changes cells also removes the large pieces that it has cut. */
export const match3Editing: Editing<Match3Settings> = {
  brushes: (level, { art }) => match3Brushes(level, art),
  prepare: (edit) => boardEditing.prepare(edit),
  repair(edit, area, context) {
    boardEditing.repair(edit, area, context);
    repairPieces(edit, area);
  },
  unturned: unturnedBlasts,
  invert(edit, area, context) {
    boardEditing.invert(edit, area, context);
    repairPieces(edit, area);
  },
};

function repairPieces(edit: LevelEdit, area: Rect): void {
  for (const floor of floors) removeCutPieces(edit, floor, area);
}
