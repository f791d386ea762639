import { pairingOf, SPECIAL } from '../catalogue.ts';
import { BLANK, colorOf, formOf } from '../piece.ts';
import { exchange, type Board } from './board.ts';
import { MAX_LENGTH } from './cells.ts';
import { isInShape, likeNeighbours } from './patterns.ts';

// Whether a swap would make a match or a pair. Whether its pieces are free to move is another question.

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
 * The same for every swap at once, as bits on the cell that is left or above. It starts from each two gems that lack
 * only a third, which is much quicker than trying every swap. The result is good until the next call.
 */
export function worthwhileSwaps(board: Board): Uint8Array {
  const { pieces, layout } = board;
  const { cells, stride, catalogue, shapes } = layout;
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
  if (shapes.length > 0) for (let index = 0; index < cells.length; index++) markShapes(board, cells[index]);
  return marks;
}

/** Tries each neighbour of the gap that has the right neighbours of its colour waiting there. */
function markShapes(board: Board, gap: number): void {
  const { pieces, layout } = board;
  const { stride, neighbourhoods } = layout;
  for (let side = 0; side < 4; side++) {
    const step = side === 0 || side === 3 ? stride : 1;
    const donor = side < 2 ? gap - step : gap + step;
    const others = likeNeighbours(pieces, stride, gap, colorOf(pieces[donor])) & ~(1 << side);
    if ((neighbourhoods >> others) & 1 && completesShape(board, donor, gap)) mark(Math.min(donor, gap), step);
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
  const { pieces, layout } = board;
  if (layout.shapes.length === 0) return false;
  exchange(board, from, to);
  const completes = isInShape(pieces, layout.shapes, from) || isInShape(pieces, layout.shapes, to);
  exchange(board, from, to);
  return completes;
}
