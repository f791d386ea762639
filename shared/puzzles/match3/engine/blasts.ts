import { isInside, type Point } from '../../../grid/grid.ts';
import { SOLID, STOPS_BLASTS } from '../catalogue.ts';
import type { Area, BlastShape } from '../definitions/effects.ts';
import { colorOf } from '../piece.ts';
import { traitsAt, type Board } from './board.ts';
import { cellOf, indexOf, type Frame } from './cells.ts';
import { pointsOf } from './patterns.ts';
import { isWalled } from './sides.ts';

const ALL = 1024;

/** The shapes that are one or two rectangles, given by how far they reach from the middle. */
// prettier-ignore
export const blastReaches: Partial<Record<BlastShape, readonly Point[]>> = {
  cell: [{ x: 0, y: 0 }],
  plus: [{ x: 1, y: 0 }, { x: 0, y: 1 }],
  bomb: [{ x: 1, y: 1 }],
  'big-bomb': [{ x: 2, y: 2 }],
  row: [{ x: ALL, y: 0 }],
  column: [{ x: 0, y: ALL }],
  cross: [{ x: ALL, y: 0 }, { x: 0, y: ALL }],
  'wide-row': [{ x: ALL, y: 1 }],
  'wide-column': [{ x: 1, y: ALL }],
  'wide-cross': [{ x: ALL, y: 1 }, { x: 1, y: ALL }],
  board: [{ x: ALL, y: ALL }],
};

/** For any shape but `color`. Where two rectangles overlap, cells come twice. */
export function areaCells(frame: Frame, area: Area, middle: number): number[] {
  const [middleX, middleY] = cellOf(frame, middle);
  const reaches = blastReaches[area.shape];
  if (!reaches) {
    return stepsOf(frame, area)
      .filter(({ x, y }) => isInside(frame, middleX + x, middleY + y))
      .map(({ x, y }) => indexOf(frame, middleX + x, middleY + y));
  }
  const cells = [];
  for (const reach of reaches) {
    const right = Math.min(frame.width - 1, middleX + reach.x);
    const bottom = Math.min(frame.height - 1, middleY + reach.y);
    for (let y = Math.max(0, middleY - reach.y); y <= bottom; y++) {
      for (let x = Math.max(0, middleX - reach.x); x <= right; x++) cells.push(indexOf(frame, x, y));
    }
  }
  return cells;
}

/** The cells that a blast hits. One of the shape `color` that is given no colour takes the commonest. */
export function blastCells(board: Board, area: Area, middle: number, color = 0): number[] {
  const { layout, pieces } = board;
  if (area.shape === 'color') {
    const wanted = color || commonestColor(board);
    return layout.cells.filter((cell) => colorOf(pieces[cell]) === wanted);
  }
  const cells = areaCells(layout, area, middle);
  let kept = 0;
  for (const cell of cells) {
    const isSpared = traitsAt(board, cell) & SOLID || (layout.hasBlastStoppers && isSheltered(board, cell, middle));
    if (!isSpared) cells[kept++] = cell;
  }
  return kept < cells.length ? cells.slice(0, kept) : cells;
}

export function commonestColor({ layout, pieces, collected }: Board): number {
  const counts = collected.map(() => 0);
  for (const cell of layout.cells) counts[colorOf(pieces[cell])]++;
  return counts.indexOf(Math.max(...counts.slice(1)), 1);
}

function stepsOf({ width, height }: Frame, { shape, cells = [] }: Area): Point[] {
  if (shape === 'diagonals') {
    const far = Math.min(width, height) - 1;
    const places = Array.from({ length: 2 * far + 1 }, (_, index) => index - far);
    return places.flatMap((x) => [...new Set([x, -x])].map((y) => ({ x, y })));
  }
  const left = Math.max(0, ...cells.map(({ length }) => length - 1)) >> 1;
  return pointsOf(cells).map(({ x, y }) => ({ x: x - left, y: y - ((cells.length - 1) >> 1) }));
}

/**
 * Walks from the cell to the middle: along the longer axis first, and then diagonally. What stops a blast is still hit.
 */
function isSheltered(board: Board, target: number, middle: number): boolean {
  const { layout } = board;
  const [middleX, middleY] = cellOf(layout, middle);
  for (let cell = target; cell !== middle;) {
    const [x, y] = cellOf(layout, cell);
    const [across, down] = [Math.abs(middleX - x), Math.abs(middleY - y)];
    const next = indexOf(
      layout,
      x + (across >= down ? Math.sign(middleX - x) : 0),
      y + (down >= across ? Math.sign(middleY - y) : 0),
    );
    if (isWalled(board, cell, next, STOPS_BLASTS)) return true;
    if (next !== middle && (traitsAt(board, next) | traitsAt(board, layout.over + next)) & STOPS_BLASTS) return true;
    cell = next;
  }
  return false;
}
