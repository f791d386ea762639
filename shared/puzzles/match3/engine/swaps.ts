import { pairingOf, SPECIAL } from '../catalogue.ts';
import { BLANK, colorOf, formOf } from '../piece.ts';
import { exchange, type Board } from './board.ts';
import { MAX_LENGTH } from './cells.ts';
import { isInShape } from './patterns.ts';
import { donorsOf, mayJoinShape } from './shape-filter.ts';

// Whether a swap would make a match or a pair. This does not check whether its pieces can move.

export function isWorthwhile(board: Board, from: number, to: number): boolean {
  const { pieces, layout } = board;
  if (pieces[from] === BLANK || pieces[to] === BLANK) return false;
  const step = to - from;
  const sideways = step === 1 || step === -1 ? layout.stride : 1;
  return (
    completesLine(pieces, colorOf(pieces[from]), to, step, sideways) ||
    completesLine(pieces, colorOf(pieces[to]), from, -step, sideways) ||
    pairingOf(layout.catalogue, pieces[from], pieces[to]) !== null ||
    completesShape(board, from, to)
  );
}

export const RIGHTWARD = 1;
export const DOWNWARD = 2;

/** Shared, because bots list the moves of millions of boards. */
const marks = new Uint8Array(MAX_LENGTH);

/**
 * Tests every swap at once, and returns bits on the left or upper cell of each. It starts from pairs of gems that lack
 * only a third, which is much quicker than trying every swap. The result is valid until the next call.
 */
export function worthwhileSwaps(board: Board): Uint8Array {
  const { pieces, layout } = board;
  const { cells, stride, catalogue, shapes, shapeFilter } = layout;
  const { traits } = catalogue;
  marks.fill(0, 0, layout.length);
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    const piece = pieces[cell];
    if (traits[formOf(piece)] & SPECIAL) markPairs(board, cell);
    const color = colorOf(piece);
    if (color === 0) continue;
    markLines(pieces, cell, color, 1, stride);
    markLines(pieces, cell, color, stride, 1);
  }
  if (shapes.length === 0) return marks;
  for (let index = 0; index < cells.length; index++) {
    const donors = donorsOf(shapeFilter, pieces, stride, cells[index]);
    if (donors !== 0) markShapes(board, cells[index], donors);
  }
  return marks;
}

/** Tries the neighbours of the gap on these sides. */
function markShapes(board: Board, gap: number, sides: number): void {
  const { pieces, layout } = board;
  for (let side = 0; side < 4; side++) {
    if (!(sides & (1 << side))) continue;
    const step = side === 0 || side === 3 ? layout.stride : 1;
    const donor = side < 2 ? gap - step : gap + step;
    if (colorOf(pieces[donor]) === 0) continue;
    exchange(board, donor, gap);
    if (isInShape(pieces, layout.shapes, gap)) mark(Math.min(donor, gap), step);
    exchange(board, donor, gap);
  }
}

function mark(cell: number, step: number): void {
  marks[cell] |= step === 1 ? RIGHTWARD : DOWNWARD;
}

function markLines(pieces: Int32Array, cell: number, color: number, step: number, sideways: number): void {
  const next = pieces[cell + step];
  if (next === BLANK) return;
  if (colorOf(pieces[cell + 2 * step]) === color) markBeside(pieces, cell + step, color, sideways);
  if (colorOf(next) !== color) return;
  const before = cell - step;
  const after = cell + 2 * step;
  if (markBeside(pieces, before, color, sideways) && colorOf(pieces[before - step]) === color)
    mark(before - step, step);
  if (markBeside(pieces, after, color, sideways) && colorOf(pieces[after + step]) === color) mark(after, step);
}

/** Marks the swaps that bring the colour into a gap from its sides. Says whether the gap is land. */
function markBeside(pieces: Int32Array, gap: number, color: number, sideways: number): boolean {
  if (pieces[gap] === BLANK) return false;
  if (colorOf(pieces[gap - sideways]) === color) mark(gap - sideways, sideways);
  if (colorOf(pieces[gap + sideways]) === color) mark(gap, sideways);
  return true;
}

function markPairs({ pieces, layout: { catalogue, stride } }: Board, cell: number): void {
  for (const step of [1, stride]) {
    if (pairingOf(catalogue, pieces[cell], pieces[cell + step])) mark(cell, step);
    if (pairingOf(catalogue, pieces[cell], pieces[cell - step])) mark(cell - step, step);
  }
}

/** Whether a colour that arrives on `cell`, going by `step`, makes three: with two ahead of it, or two beside it. */
function completesLine(pieces: Int32Array, color: number, cell: number, step: number, sideways: number): boolean {
  if (color === 0) return false;
  if (colorOf(pieces[cell + step]) === color && colorOf(pieces[cell + 2 * step]) === color) return true;
  const before = colorOf(pieces[cell - sideways]) === color;
  const after = colorOf(pieces[cell + sideways]) === color;
  if (before) return after || colorOf(pieces[cell - 2 * sideways]) === color;
  return after && colorOf(pieces[cell + 2 * sideways]) === color;
}

function completesShape(board: Board, from: number, to: number): boolean {
  if (board.layout.shapes.length === 0) return false;
  exchange(board, from, to);
  const completes = hasJoinedShape(board, from) || hasJoinedShape(board, to);
  exchange(board, from, to);
  return completes;
}

function hasJoinedShape({ pieces, layout }: Board, cell: number): boolean {
  return mayJoinShape(layout.shapeFilter, pieces, layout.stride, cell) && isInShape(pieces, layout.shapes, cell);
}
