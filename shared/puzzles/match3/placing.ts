import type { Rect } from '../../grid/grid.ts';
import { boundsOf, cellRect, forEachCell, intersect } from '../../grid/rect.ts';
import { msg, type Message } from '../../messages.ts';
import type { PackContext } from '../../pack/context.ts';
import { legendValue } from '../../pack/legend.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import { MASK } from '../board/mask.ts';
import { isBuiltIn } from './definitions/ids.ts';
import { findPiece } from './definitions/lookup.ts';
import type { PieceDefinition, Placed } from './definitions/piece.ts';
import { has, isGemLike, isSolid, placedValues } from './definitions/traits.ts';
import { opposite, steps, type Direction } from './directions.ts';
import { removeCutPieces, writeFootprint } from './footprints.ts';
import { isFloor, type Placement } from './placed.ts';
import {
  canHold,
  floors,
  isLand,
  joinPlanes,
  ownPlanes,
  paintedPieces,
  paintedSpecials,
  storedAt,
  type Floor,
  type PlaneName,
} from './planes.ts';
import type { Match3Settings } from './settings.ts';

type Edit = LevelEdit<Match3Settings>;

/** The planes that hold the built-in pieces of each floor. */
const builtInPlanes: Record<Floor, PlaneName[]> = { under: ['jelly'], cell: ['pieces', 'specials'], over: ['locks'] };

/** The things that cannot share a cell with a solid piece. */
export const fittings: readonly { plane: PlaneName; name: Message }[] = [
  { plane: 'spawners', name: msg('Spawner') },
  { plane: 'drops', name: msg('Drop table') },
  { plane: 'exits', name: msg('Exit') },
  { plane: 'portalsIn', name: msg('Portal in') },
  { plane: 'portalsOut', name: msg('Portal out') },
  { plane: 'conveyors', name: msg('Conveyor') },
];

/**
 * Paints a piece on every cell of the area, with land under it; or one large piece on the whole area. A side piece goes
 * on that side of each cell, where there is land beyond it.
 */
export function place(edit: Edit, context: PackContext, placed: Placed, area: Rect, side: Direction = 'right'): void {
  const definition = findPiece(placed.piece, context);
  const where = definition?.data.place;
  if (!definition || where === undefined || where === 'collectable') return;
  if (isBuiltIn(placed.piece)) return placeBuiltIn(edit, placed, definition, area);
  const value = legendValue(edit, 'placed', legendEntry(placed, definition));
  if (where === 'side') return setSides(edit, area, side, value);
  const { data } = definition;
  edit.fill(MASK, area, 1);
  clearFloor(edit, where, area);
  if (has(data, 'footprint')) writeFootprint(edit, where, area, value);
  else edit.fill(ownPlanes[where], area, value);
  if (where !== 'cell') return forEachCell(area, (x, y) => makeRoom(edit, ownPlanes[where], x, y));
  if (!isGemLike(data)) edit.fill('locks', area, 0);
  if (isSolid(data)) clearAroundSolid(edit, area);
}

/** Changes the values of one placed piece. A value that is given as undefined goes back to the definition's. */
export function setValues(edit: Edit, context: PackContext, placement: Placement, values: Omit<Placed, 'piece'>): void {
  const { layer, area, placed } = placement;
  place(edit, context, { ...placed, ...values }, area, layer === 'bottom' ? 'down' : 'right');
}

export function removePlacement(edit: Edit, { layer, area }: Placement): void {
  if (isFloor(layer)) clearFloor(edit, layer, area);
  else setSides(edit, area, layer === 'bottom' ? 'down' : 'right', 0);
}

/** Paints one value of a plane, with land under it. Removes anything that cannot share the cell with it. */
export function paintPlane(edit: Edit, plane: PlaneName, area: Rect, value: number): void {
  const floor = floors.find((each) => builtInPlanes[each].includes(plane));
  edit.fill(MASK, area, 1);
  if (floor) clearOwn(edit, floor, area);
  edit.fill(plane, area, value);
  forEachCell(area, (x, y) => {
    makeRoom(edit, plane, x, y);
    for (const other of ['specials', 'locks'] as const) if (!canHold(edit.level, other, x, y)) edit.set(other, x, y, 0);
    if (!canHold(edit.level, 'jelly', x, y)) clearAroundSolid(edit, cellRect({ x, y }));
  });
}

/** Removes the pack's own pieces from a floor. A large piece is removed as a whole. */
export function clearOwn(edit: Edit, floor: Floor, area: Rect): void {
  edit.fill(ownPlanes[floor], area, 0);
  edit.fill(joinPlanes[floor], area, 0);
  removeCutPieces(edit, floor, area);
}

export function setSides(edit: Edit, area: Rect, side: Direction, value: number): void {
  const step = steps[side];
  forEachCell(intersect(area, boundsOf(edit.level)), (x, y) => {
    if (value && !(isLand(edit.level, x, y) && isLand(edit.level, x + step.x, y + step.y))) return;
    edit.set(ownPlanes[side], x, y, value);
    edit.set(ownPlanes[opposite(side)], x + step.x, y + step.y, 0);
  });
}

/** Only the values that the piece has, and in one order, so that equal pieces share an entry of the legend. */
function legendEntry(placed: Placed, { data }: PieceDefinition): Placed {
  const values = placedValues(data).flatMap((name) =>
    placed[name] === undefined ? [] : [[name, placed[name]] as const],
  );
  return { piece: placed.piece, ...Object.fromEntries(values) };
}

function placeBuiltIn(edit: Edit, { piece, hits, color }: Placed, { data }: PieceDefinition, area: Rect): void {
  const layers = Math.min(hits ?? data.hits, data.hits);
  if (data.place !== 'cell') return paintPlane(edit, data.place === 'under' ? 'jelly' : 'locks', area, layers);
  const special = paintedSpecials.indexOf(piece);
  const value = paintedPieces.findIndex((other) =>
    special >= 0
      ? other.piece === 'gem' && other.color === color
      : other.piece === piece && (other.hits ?? layers) === layers,
  );
  paintPlane(edit, 'pieces', area, value);
  edit.fill('specials', area, Math.max(0, special));
}

function clearFloor(edit: Edit, floor: Floor, area: Rect): void {
  for (const plane of builtInPlanes[floor]) edit.fill(plane, area, 0);
  clearOwn(edit, floor, area);
}

function makeRoom(edit: Edit, plane: PlaneName, x: number, y: number): void {
  if (storedAt(edit.level, plane, x, y) && !canHold(edit.level, plane, x, y)) edit.set('pieces', x, y, 0);
}

function clearAroundSolid(edit: Edit, area: Rect): void {
  for (const { plane } of fittings) edit.fill(plane, area, 0);
  clearFloor(edit, 'under', area);
  clearFloor(edit, 'over', area);
}
