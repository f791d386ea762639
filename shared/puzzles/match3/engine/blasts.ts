import { BOMB, COLOR_GEM, colorOf, COLUMN_GEM, isPermanent, ROW_GEM, typeOf, type Piece } from '../piece.ts';
import type { Board } from './board.ts';
import { cellOf, indexOf, type Frame } from './cells.ts';
import type { BlastShape } from './events.ts';

export type AreaShape = Exclude<BlastShape, 'color'>;

const ALL = 1024;

/** Each shape is one or two rectangles, given by how far they reach from the middle. Nothing stops a blast. */
export const blastReaches: Record<AreaShape, readonly { x: number; y: number }[]> = {
  row: [{ x: ALL, y: 0 }],
  column: [{ x: 0, y: ALL }],
  bomb: [{ x: 1, y: 1 }],
  cross: [
    { x: ALL, y: 0 },
    { x: 0, y: ALL },
  ],
  'wide-cross': [
    { x: ALL, y: 1 },
    { x: 1, y: ALL },
  ],
  'big-bomb': [{ x: 2, y: 2 }],
  board: [{ x: ALL, y: ALL }],
};

/** What a special does when it is hit. */
export function shapeOf(special: Piece): BlastShape {
  const type = typeOf(special);
  if (type === ROW_GEM) return 'row';
  if (type === COLUMN_GEM) return 'column';
  return type === BOMB ? 'bomb' : 'color';
}

/** What a pairing does. With `color`, the other piece names the colour. */
export function pairingShape(a: Piece, b: Piece): BlastShape {
  if (a === COLOR_GEM || b === COLOR_GEM) return a === b ? 'board' : 'color';
  if (typeOf(a) === BOMB && typeOf(b) === BOMB) return 'big-bomb';
  return typeOf(a) === BOMB || typeOf(b) === BOMB ? 'wide-cross' : 'cross';
}

/** Where two rectangles overlap, cells come twice. */
export function areaCells(frame: Frame, shape: AreaShape, middle: number): number[] {
  const [middleX, middleY] = cellOf(frame, middle);
  const cells = [];
  for (const reach of blastReaches[shape]) {
    const right = Math.min(frame.width - 1, middleX + reach.x);
    const bottom = Math.min(frame.height - 1, middleY + reach.y);
    for (let y = Math.max(0, middleY - reach.y); y <= bottom; y++) {
      for (let x = Math.max(0, middleX - reach.x); x <= right; x++) cells.push(indexOf(frame, x, y));
    }
  }
  return cells;
}

/** The cells that a blast hits. A colour gem that is given no colour takes the commonest. */
export function blastCells(board: Board, shape: BlastShape, middle: number, color = 0): number[] {
  const { layout, pieces } = board;
  if (shape !== 'color') return areaCells(layout, shape, middle).filter((cell) => !isPermanent(pieces[cell]));
  const wanted = color || commonestColor(board);
  return layout.cells.filter((cell) => colorOf(pieces[cell]) === wanted);
}

function commonestColor({ layout, pieces, collected }: Board): number {
  const counts = collected.map(() => 0);
  for (const cell of layout.cells) counts[colorOf(pieces[cell])]++;
  return counts.indexOf(Math.max(...counts.slice(1)), 1);
}
