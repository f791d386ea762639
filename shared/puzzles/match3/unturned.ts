import { deepEqual } from 'fast-equals';
import { turnRect, type Orientation } from '../../grid/orientation.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { MAX_DRAWN_SIDE, type Area, type Effect } from './definitions/effects.ts';
import { isBuiltIn } from './definitions/ids.ts';
import { areaCells } from './engine/blasts.ts';
import { cellsOf, frameOf, indexOf } from './engine/cells.ts';
import { placementsOf } from './placed.ts';
import type { Match3Level } from './settings.ts';
import { list } from './wording.ts';

/**
 * A built-in row gem turns into a column gem. The blasts of the pack's own pieces are in their definitions, so they do
 * not turn.
 */
export function unturnedBlasts(
  level: Match3Level,
  orientation: Orientation,
  context: PackContext,
): Localizable | undefined {
  const isOneWay = (effect: Effect): boolean => 'shape' in effect && !isSymmetric(effect, orientation);
  const names = [...new Set(placementsOf(level, context).map(({ definition }) => definition))]
    .filter(({ uid, data }) => !isBuiltIn(uid) && data.triggers.some(({ effects }) => effects.some(isOneWay)))
    .map(({ name }) => msg('“{name}”', { name }));
  if (names.length === 0) return undefined;
  return msg(
    'The blasts of {pieces} did not turn, because their shape is part of the piece. Copy the piece to make a turned one.',
    { pieces: list(names) },
  );
}

const SIDE = MAX_DRAWN_SIDE + 2;
const frame = frameOf({ width: SIDE, height: SIDE });

function isSymmetric(area: Area, orientation: Orientation): boolean {
  const cells = areaCells(frame, area, indexOf(frame, SIDE >> 1, SIDE >> 1));
  const turned = cellsOf(frame, cells)
    .map(([x, y]) => turnRect({ x, y, width: 1, height: 1 }, frame, orientation))
    .map(({ x, y }) => indexOf(frame, x, y));
  return deepEqual(new Set(turned), new Set(cells));
}
