import { cellAt, createGrid, type ReadonlyGrid } from '../../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../../grid/rect.ts';
import { sumOf } from '../../../sum.ts';
import { MASK, maskOf } from '../../board/mask.ts';
import { lookOfOutline, varyOutline } from '../../board/outlines/outline.ts';
import { symmetryOf } from '../../board/outlines/symmetry.ts';
import type { Proposal } from '../../generation.ts';
import { match3Editing } from '../editing.ts';
import { placementsOf, type Placement } from '../placed.ts';
import { fittings, removePlacement } from '../placing.ts';
import { storedAt } from '../planes.ts';
import { spawningColors, type Match3Level, type Match3Settings } from '../settings.ts';
import { Draft, editOfCopy, hasNewWarning } from './draft.ts';
import { lay, layGems } from './lay.ts';
import type { Match3Brief } from './propose.ts';
import { elementsOf } from './roles.ts';

/**
 * The same pieces, goals and flow, with some of the pieces in another pattern and perhaps a slightly different outline.
 */
export function varyMatch3(
  level: Match3Level,
  locked: ReadonlyGrid,
  brief: Match3Brief,
): Proposal<Match3Settings> | null {
  const { context, random } = brief;
  const edit = editOfCopy(level);
  const movable = placementsOf(level, context).filter((placement) => !touches(placement, locked));
  const placementsFor = (id: string): Placement[] =>
    movable.filter(({ placed }) => placed.piece === id && (id !== 'gem' || placed.color));
  const present = random.shuffle(
    elementsOf(context).filter(({ id, role }) => role !== 'drops' && placementsFor(id).length > 0),
  );
  const moved = present.slice(0, 1 + random.below(2));
  const gems = moved.length === 0 || random.below(2) ? placementsFor('gem') : [];
  for (const placement of [...moved.flatMap(({ id }) => placementsFor(id)), ...gems]) removePlacement(edit, placement);

  if (moved.length === 0 || random.below(3) > 0) {
    const { cells } = varyOutline(maskOf(level), withFittings(level, locked), random);
    edit.write(MASK, boundsOf(level), (mask) => mask.cells.set(cells));
    match3Editing.repair?.(edit, boundsOf(level), context);
  }
  const colors = random.shuffle(spawningColors(level.settings)).slice(0, 3);
  if (colors.length < 2) return null;
  const draft = new Draft(edit, { context, symmetry: symmetryOf(maskOf(edit.level)), colors, random, locked });
  for (const element of moved) {
    const placements = placementsFor(element.id);
    const cells = sumOf(placements, ({ area }) => area.width * area.height) * (0.8 + 0.4 * random.fraction());
    const hits = Math.max(...placements.map(({ placed, definition }) => placed.hits ?? definition.data.hits));
    if (!lay(draft, element, { cells: Math.round(cells), hits })) return null;
  }
  if (gems.length > 0 || moved.length === 0) layGems(draft, Math.min(draft.spots.length / 4, Math.max(8, gems.length)));
  if (hasNewWarning(draft.level, level, context)) return null;
  // Changing only the fixed gems does not count as a different design.
  const look =
    draft.groups.length > 0
      ? draft.groups
          .flat()
          .map(({ x, y }) => `${x},${y}`)
          .sort()
          .join()
      : lookOfOutline(maskOf(draft.level));
  return { level: draft.level, look };
}

function touches({ area, layer }: Placement, locked: ReadonlyGrid): boolean {
  const reach = {
    ...area,
    width: area.width + Number(layer === 'right'),
    height: area.height + Number(layer === 'bottom'),
  };
  let isLocked = false;
  forEachCell(reach, (x, y) => (isLocked ||= cellAt(locked, x, y) === 1));
  return isLocked;
}

/** Exits, portals and the like need their cells, and the cells above and below to stay as they are. */
function withFittings(level: Match3Level, locked: ReadonlyGrid): ReadonlyGrid {
  const kept = createGrid(level.width, level.height);
  const hasFitting = (x: number, y: number): boolean => fittings.some(({ plane }) => storedAt(level, plane, x, y));
  forEachCell(boundsOf(level), (x, y) => {
    kept.cells[y * level.width + x] = Number(
      cellAt(locked, x, y) === 1 || [-1, 0, 1].some((dy) => hasFitting(x, y + dy)),
    );
  });
  return kept;
}
