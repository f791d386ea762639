import { colorOf } from '../piece.ts';
import type { Board } from './board.ts';
import { LINE, runFrom } from './lines.ts';

/** Lines of one colour that share cells, such as both arms of a T. */
export interface Match {
  color: number;
  cells: number[];
  /** The longest line each way; 0 for none. */
  across: number;
  down: number;
  /** Where the lines cross, or the middle of the only one. */
  heart: number;
}

export function findMatches({ pieces, layout: { stride, length } }: Board): Match[] {
  let matches: Match[] = [];
  for (let cell = stride + 1; cell < length - stride; cell++) {
    const color = colorOf(pieces[cell]);
    if (color === 0) continue;
    if (startsLine(pieces, cell, 1, color)) matches = join(matches, lineFrom(pieces, cell, 1, color));
    if (startsLine(pieces, cell, stride, color)) matches = join(matches, lineFrom(pieces, cell, stride, color));
  }
  return matches;
}

function startsLine(pieces: Uint8Array, cell: number, step: number, color: number): boolean {
  return (
    colorOf(pieces[cell + step]) === color &&
    colorOf(pieces[cell + 2 * step]) === color &&
    colorOf(pieces[cell - step]) !== color
  );
}

function lineFrom(pieces: Uint8Array, start: number, step: number, color: number): Match {
  const length = LINE + runFrom(pieces, start + (LINE - 1) * step, step, color);
  const cells = [];
  for (let place = 0; place < length; place++) cells.push(start + place * step);
  return { color, cells, across: step === 1 ? length : 0, down: step === 1 ? 0 : length, heart: cells[length >> 1] };
}

/** Adds a line to the matches, and folds into it every match that it crosses. */
function join(matches: Match[], line: Match): Match[] {
  const separate = [];
  for (const match of matches) {
    const crossing = match.color === line.color ? match.cells.find((cell) => line.cells.includes(cell)) : undefined;
    if (crossing === undefined) {
      separate.push(match);
      continue;
    }
    line.cells = [...new Set([...match.cells, ...line.cells])];
    line.across = Math.max(line.across, match.across);
    line.down = Math.max(line.down, match.down);
    line.heart = crossing;
  }
  separate.push(line);
  return separate;
}
