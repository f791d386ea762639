import { colorOf } from '../piece.ts';
import type { Board } from './board.ts';
import { MAX_LENGTH } from './cells.ts';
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

/** The match that each cell is in so far. Shared, and left empty, because bots look for matches millions of times. */
const matchAt = Array<Match | null>(MAX_LENGTH).fill(null);

export function findMatches({ pieces, layout: { stride, length } }: Board): Match[] {
  const matches: Match[] = [];
  for (let cell = stride + 1; cell < length - stride; cell++) {
    const color = colorOf(pieces[cell]);
    if (color === 0) continue;
    if (startsLine(pieces, cell, 1, color)) join(matches, lineFrom(pieces, cell, 1, color));
    if (startsLine(pieces, cell, stride, color)) join(matches, lineFrom(pieces, cell, stride, color));
  }
  for (const { cells } of matches) for (const cell of cells) matchAt[cell] = null;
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

/** Adds a line to the matches, and makes one of all that it crosses. */
function join(matches: Match[], line: Match): void {
  let joined: Match | null = null;
  for (const cell of line.cells) {
    const crossed = matchAt[cell];
    if (!crossed || crossed === joined) continue;
    if (joined) {
      absorb(joined, crossed);
      matches.splice(matches.indexOf(crossed), 1);
    }
    joined ??= crossed;
    joined.heart = cell;
  }
  if (joined) return absorb(joined, line);
  matches.push(line);
  for (const cell of line.cells) matchAt[cell] = line;
}

function absorb(match: Match, { cells, across, down }: Match): void {
  for (const cell of cells) {
    if (matchAt[cell] !== match) match.cells.push(cell);
    matchAt[cell] = match;
  }
  match.across = Math.max(match.across, across);
  match.down = Math.max(match.down, down);
}
