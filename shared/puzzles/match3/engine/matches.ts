import type { PieceKind } from '../catalogue.ts';
import { colorOf } from '../piece.ts';
import type { Board } from './board.ts';
import { MAX_LENGTH, neighboursOf, reach } from './cells.ts';
import { isInLine, LINE, runFrom } from './lines.ts';
import { fits, isInShape, type Pattern } from './patterns.ts';
import { mayStartShape } from './shape-filter.ts';

/** Lines and shapes of one colour that share cells, such as both arms of a T; or a group that was tapped. */
export interface Match {
  color: number;
  cells: number[];
  /** The longest line each way; 0 for none. */
  across: number;
  down: number;
  /** Where the lines cross, or the middle of the only one. */
  centre: number;
}

/** The match that each cell is in so far. Shared, and left empty, because bots look for matches millions of times. */
const matchAt = Array<Match | null>(MAX_LENGTH).fill(null);

/** On a level that is played by tapping, nothing matches by itself. */
export function findMatches({ pieces, layout }: Board): Match[] {
  const { cells: land, stride, shapes, shapeFilter } = layout;
  const { starts } = shapeFilter;
  const found: Match[] = [];
  if (layout.isTapped) return found;
  for (let index = 0; index < land.length; index++) {
    const cell = land[index];
    const color = colorOf(pieces[cell]);
    if (color === 0) continue;
    if (startsLine(pieces, cell, 1, color)) found.push(lineFrom(pieces, cell, 1, color));
    if (startsLine(pieces, cell, stride, color)) found.push(lineFrom(pieces, cell, stride, color));
    if (mayStartShape(starts, pieces, stride, cell)) addShapes(found, pieces, shapes, cell);
  }
  if (found.length < 2) return found;
  const matches: Match[] = [];
  for (const part of found) join(matches, part);
  for (const { cells } of matches) for (const cell of cells) matchAt[cell] = null;
  return matches;
}

export function isMatched({ pieces, layout }: Board, cell: number): boolean {
  return !layout.isTapped && (isInLine(pieces, layout.stride, cell) || isInShape(pieces, layout.shapes, cell));
}

/** The gems of one colour that are joined to a cell. */
export function groupFrom({ pieces, layout }: Board, centre: number): Match {
  const color = colorOf(pieces[centre]);
  const alike = (cell: number): number[] =>
    neighboursOf(layout, cell).filter((next) => colorOf(pieces[next]) === color);
  return { color, cells: color ? [...reach([centre], alike)] : [], across: 0, down: 0, centre };
}

/** The special that a match earns. Its gems are still on the board. */
export function rewardFor({ pieces, layout }: Board, { cells, color, across, down }: Match): PieceKind | null {
  if (cells.length < layout.smallestReward) return null;
  if (layout.isTapped) return layout.groups.find(({ size }) => size <= cells.length)?.kind ?? null;
  for (const pattern of layout.patterns) {
    if (pattern.size > cells.length || pattern.across > across || pattern.down > down) continue;
    for (const cell of cells) if (fits(pieces, cell, pattern.from[0], color)) return pattern.kind;
  }
  return null;
}

function addShapes(found: Match[], pieces: Int32Array, shapes: readonly Pattern[], start: number): void {
  const color = colorOf(pieces[start]);
  for (const { from } of shapes) {
    if (!fits(pieces, start, from[0], color)) continue;
    const cells = from[0].map((offset) => start + offset);
    found.push({ color, cells, across: 0, down: 0, centre: cells[cells.length - 1] });
  }
}

function startsLine(pieces: Int32Array, cell: number, step: number, color: number): boolean {
  // Both are tested at once, as one branch that is seldom taken is quicker than two that are hard to predict.
  const differs = colorOf((pieces[cell + step] ^ color) | (pieces[cell + 2 * step] ^ color));
  return differs === 0 && colorOf(pieces[cell - step]) !== color;
}

function lineFrom(pieces: Int32Array, start: number, step: number, color: number): Match {
  const length = LINE + runFrom(pieces, start + (LINE - 1) * step, step, color);
  const cells = [start, start + step, start + 2 * step];
  for (let place = LINE; place < length; place++) cells.push(start + place * step);
  return { color, cells, across: step === 1 ? length : 0, down: step === 1 ? 0 : length, centre: cells[length >> 1] };
}

/** Adds a line to the matches, and merges all the matches that it crosses. */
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
    joined.centre = cell;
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
