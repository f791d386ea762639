import { traitsAt, type Board } from './board.ts';
import type { Layout } from './layout.ts';

/** The slots of a cell's four sides. Only a layout that `hasSides` has them. */
export function sidesOf({ over, length, stride }: Layout, cell: number): number[] {
  const right = over + length + cell;
  return [right + length - stride, right - 1, right, right + length];
}

/** Whether a side piece with this trait stands between two neighbours. Between diagonal ones, both ways must have one. */
export function isWalled(board: Board, from: number, to: number, trait: number): boolean {
  const { over, length, stride, hasSides } = board.layout;
  if (!hasSides) return false;
  const first = Math.min(from, to);
  const gap = Math.abs(to - from);
  if (gap === 1 || gap === stride) return (traitsAt(board, over + (gap === 1 ? 1 : 2) * length + first) & trait) !== 0;
  if (Math.abs(gap - stride) !== 1) return false;
  const isWalledBy = (corner: number): boolean =>
    isWalled(board, from, corner, trait) || isWalled(board, corner, to, trait);
  return isWalledBy(first + stride) && isWalledBy(first + gap - stride);
}
