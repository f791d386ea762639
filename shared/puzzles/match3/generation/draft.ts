import { cellAt, pointAt, type Point, type ReadonlyGrid, type Rect } from '../../../grid/grid.ts';
import { cellRect, forEachCell } from '../../../grid/rect.ts';
import type { PackContext } from '../../../pack/context.ts';
import { LevelEdit } from '../../../pack/level-edit.ts';
import type { Random } from '../../../random.ts';
import { maskOf } from '../../board/mask.ts';
import { positionOf, type Position } from '../../board/outlines/families.ts';
import type { Symmetry } from '../../board/outlines/symmetry.ts';
import { checkMatch3 } from '../checks/check.ts';
import type { ColorName } from '../colors.ts';
import type { Place, Placed } from '../definitions/piece.ts';
import { isGemLike, isSolid } from '../definitions/traits.ts';
import type { Direction } from '../directions.ts';
import { match3Editing } from '../editing.ts';
import { match3Format } from '../format.ts';
import { placedAt } from '../placed.ts';
import { fittings, place } from '../placing.ts';
import { storedAt } from '../planes.ts';
import type { Match3Level, Match3Settings } from '../settings.ts';

/** A land cell, with the measurements that patterns use. */
export interface Spot extends Point, Position {
  /** From the board's edge or a hole, where 0 is on it. */
  depth: number;
  /** How many land cells of its column lie above it, and below it. */
  above: number;
  below: number;
}

/** An edit of a level with its own copy of the cells. */
export function editOfCopy(level: Match3Level): LevelEdit<Match3Settings> {
  const kind = { ...match3Format, label: match3Format.name, editing: match3Editing };
  return new LevelEdit(kind, { ...level, planes: structuredClone(level.planes) });
}

/** Errors are left to the runner, which reports them if no level can be made. */
export function hasNewWarning(level: Match3Level, before: Match3Level, context: PackContext): boolean {
  const warnings = checkMatch3(level, context).filter(({ severity }) => severity === 'warning');
  const known = warnings.length > 0 ? checkMatch3(before, context) : [];
  return warnings.some(({ code }) => !known.some((problem) => problem.code === code));
}

interface Setting {
  context: PackContext;
  symmetry: Symmetry;
  /** The colours that fixed gems and coloured pieces get. The first is used most. */
  colors: readonly ColorName[];
  random: Random;
  locked?: ReadonlyGrid;
}

/** A level whose outline is settled, while pieces are laid on it. */
export class Draft {
  readonly spots: readonly Spot[];
  /** The cells of each group that has been laid, in order. */
  readonly groups: Point[][] = [];

  constructor(
    readonly edit: LevelEdit<Match3Settings>,
    readonly setting: Setting,
  ) {
    this.spots = spotsOf(maskOf(edit.level));
  }

  get level(): Match3Level {
    return this.edit.level;
  }

  isLocked({ x, y }: Point): boolean {
    const { locked } = this.setting;
    return locked !== undefined && cellAt(locked, x, y) === 1;
  }

  /** Whether a piece can go in this part of a cell. It may replace a plain gem, and nothing else. */
  hasRoom(where: Place, { x, y }: Point): boolean {
    const there = placedAt(this.level, this.setting.context, x, y);
    const inCell = there.find(({ layer }) => layer === 'cell')?.definition;
    if (!inCell || this.isLocked({ x, y }) || isSolid(inCell.data)) return false;
    if (where === 'side') return true;
    if (where === 'under') return !there.some(({ layer }) => layer === 'under');
    if (there.some(({ layer }) => layer === 'over')) return false;
    if (where === 'over') return isGemLike(inCell.data);
    return (
      inCell.uid === 'gem' && fittings.every(({ plane }) => plane === 'exits' || !storedAt(this.level, plane, x, y))
    );
  }

  hasRoomOn(where: Place, area: Rect): boolean {
    let hasRoom = true;
    forEachCell(area, (x, y) => (hasRoom &&= this.hasRoom(where, { x, y })));
    return hasRoom;
  }

  put(placed: Placed, at: Point | Rect, side?: Direction): void {
    place(this.edit, this.setting.context, placed, 'width' in at ? at : cellRect(at), side);
  }

  /** In steps along rows and columns, to the nearest cell of the first group. Infinity while there is none. */
  distanceToLead({ x, y }: Point): number {
    return Math.min(...(this.groups.at(0) ?? []).map((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y)));
  }
}

function spotsOf(mask: ReadonlyGrid): Spot[] {
  const cells = [...mask.cells.keys()].map((index) => pointAt(mask, index));
  const [land, blanks] = [1, 0].map((value) => cells.filter(({ x, y }) => cellAt(mask, x, y) === value));
  return land.map(({ x, y }) => {
    const position = positionOf(x, y, mask);
    const toBlanks = blanks.map((blank) => Math.abs(blank.x - x) + Math.abs(blank.y - y) - 1);
    const column = land.filter((other) => other.x === x);
    const above = column.filter((other) => other.y < y).length;
    const depth = Math.min(position.side, position.end, ...toBlanks);
    return { x, y, ...position, depth, above, below: column.length - 1 - above };
  });
}
