import type { Rect } from '../../grid/grid.ts';
import { forEachCell } from '../../grid/rect.ts';
import type { LevelEdit } from '../../pack/level-edit.ts';
import type { Level } from '../../pack/model.ts';
import { MAX_FOOTPRINT } from './definitions/piece.ts';
import { directionBit, directions, steps, type Direction } from './directions.ts';
import { joinPlanes, ownPlanes, storedAt, valueAt, type Floor } from './planes.ts';

// Every cell of a large piece holds the piece, and says in which directions the piece goes on. So it can be flipped,
// copied and merged like any other cells, and a piece that was cut is easy to tell from a whole one.

/** The cells of the piece on this cell, or null if part of it is missing. */
export function footprintAt(level: Level, floor: Floor, x: number, y: number): Rect | null {
  const reach = (direction: Direction): number => {
    const step = steps[direction];
    const goesOn = (far: number): boolean =>
      (storedAt(level, joinPlanes[floor], x + far * step.x, y + far * step.y) & directionBit(direction)) > 0;
    let far = 0;
    while (far < MAX_FOOTPRINT && goesOn(far)) far++;
    return far;
  };
  const [left, up] = [reach('left'), reach('up')];
  const area = { x: x - left, y: y - up, width: left + 1 + reach('right'), height: up + 1 + reach('down') };
  const value = valueAt(level, ownPlanes[floor], x, y);
  let isWhole = Math.max(area.width, area.height) <= MAX_FOOTPRINT;
  forEachCell(area, (partX, partY) => {
    isWhole &&=
      valueAt(level, ownPlanes[floor], partX, partY) === value &&
      storedAt(level, joinPlanes[floor], partX, partY) === joinsIn(area, partX, partY);
  });
  return isWhole ? area : null;
}

/** Makes the area one piece. */
export function writeFootprint(edit: LevelEdit, floor: Floor, area: Rect, value: number): void {
  edit.fill(ownPlanes[floor], area, value);
  forEachCell(area, (x, y) => edit.set(joinPlanes[floor], x, y, value && joinsIn(area, x, y)));
}

/** Removes what is left of the pieces that were cut in or at the edge of the area. */
export function removeCutPieces(edit: LevelEdit, floor: Floor, area: Rect): void {
  const margin = MAX_FOOTPRINT - 1;
  const around = {
    x: area.x - margin,
    y: area.y - margin,
    width: area.width + 2 * margin,
    height: area.height + 2 * margin,
  };
  forEachCell(around, (x, y) => {
    if (!storedAt(edit.level, joinPlanes[floor], x, y)) return;
    const isWhole = valueAt(edit.level, ownPlanes[floor], x, y) > 0 && footprintAt(edit.level, floor, x, y);
    if (!isWhole) writeFootprint(edit, floor, { x, y, width: 1, height: 1 }, 0);
  });
}

function joinsIn(area: Rect, x: number, y: number): number {
  const goesOn = {
    down: y < area.y + area.height - 1,
    left: x > area.x,
    up: y > area.y,
    right: x < area.x + area.width - 1,
  };
  return directions.reduce((bits, direction) => (goesOn[direction] ? bits | directionBit(direction) : bits), 0);
}
