import { Random } from '../../../random.ts';
import { COLORED, kindOfPiece, MATCHES, tinted } from '../catalogue.ts';
import { colorNames, colorNumber } from '../colors.ts';
import { colorOf, shownColor, withColor } from '../piece.ts';
import {
  canSwap,
  pickRandom,
  nextSeed,
  exchange,
  hide,
  isHidden,
  paintedBoard,
  put,
  slotsOf,
  traitsAt,
  type Board,
} from './board.ts';
import { neighboursOf } from './cells.ts';
import type { Layout } from './layout.ts';
import { findMatches, isMatched } from './matches.ts';
import { hasMove } from './moves.ts';
import { isInShape } from './patterns.ts';

const PLAIN_ATTEMPTS = 4;
const PLANTED_ATTEMPTS = 200;
const SWEEPS = 4;

/** Where colours come from: a deal makes new ones, and a shuffle can use only those on the board. */
interface Supply {
  cells: number[];
  colors: number[];
  mix(): void;
  /** Gives a cell this colour if it can, perhaps by trading with one of `others`. */
  give(cell: number, color: number, others: readonly number[]): boolean;
}

/** A board with no match and at least one move, or null if none was found. */
export function deal(layout: Layout, seed: number): Board | null {
  const board = paintedBoard(layout, seed);
  if (layout.hasHiddenColors) dealHiddenColors(board);
  return arrange(board, freshSupply(board)) ? board : null;
}

/** Whether it is certain that no deal gives a move, as opposed to none having been found. */
export function isBeyondDealing(layout: Layout): boolean {
  const board = paintedBoard(layout, 0);
  const supply = freshSupply(board);
  if (hasMove(board)) return false;
  if (supply.cells.length === 0) return true;
  const mayMatch = (cell: number): boolean => (traitsAt(board, cell) & MATCHES) > 0;
  if (layout.isTapped || layout.shapes.length > 0) {
    return !layout.cells.some((cell) => mayMatch(cell) && neighboursOf(layout, cell).some(mayMatch));
  }
  return possiblePlantings(board, supply).length === 0;
}

function freshSupply(board: Board): Supply {
  const { layout, pieces } = board;
  const cells = layout.cells.filter(
    (cell) => traitsAt(board, cell) & MATCHES && colorOf(pieces[cell]) === 0 && !isHidden(board, cell),
  );
  const give = (cell: number, color: number): boolean => {
    pieces[cell] = withColor(pieces[cell], color);
    return true;
  };
  const mix = (): void => cells.forEach((cell) => give(cell, pickRandom(board, layout.colorBag)));
  return { cells, colors: layout.colors, mix, give };
}

/** Colours that cannot match need no arranging: those of hidden gems, and of pieces that one colour breaks. */
function dealHiddenColors(board: Board): void {
  const { layout, pieces } = board;
  for (const slot of slotsOf(board)) {
    const traits = traitsAt(board, slot);
    if (!(traits & COLORED) || shownColor(pieces[slot]) || (traits & MATCHES && !isHidden(board, slot))) continue;
    put(
      board,
      slot,
      tinted(kindOfPiece(layout.catalogue, pieces[slot]), pieces[slot], pickRandom(board, layout.colorBag)),
    );
    if (traits & MATCHES) hide(board, slot);
  }
}

/** Rearranges the free gems to have no match and at least one move. If it cannot, the board stays as it was. */
export function shuffle(board: Board): boolean {
  const { layout, pieces } = board;
  const random = Random.seeded(nextSeed(board));
  const before = pieces.slice();
  const cells = layout.cells.filter((cell) => traitsAt(board, cell) & MATCHES && canSwap(board, cell));
  const give = (cell: number, color: number, others: readonly number[]): boolean =>
    others.some((other) => {
      if (colorOf(pieces[other]) !== color) return false;
      exchange(board, cell, other);
      if (!isMatched(board, other)) return true;
      exchange(board, cell, other);
      return false;
    });
  const mix = (): void => cells.forEach((cell, index) => exchange(board, cell, cells[random.below(index + 1)]));
  const colors = [...new Set(cells.map((cell) => colorOf(pieces[cell])))];
  const arranged = arrange(board, { cells, colors, mix, give });
  if (!arranged) pieces.set(before);
  return arranged;
}

/**
 * Recolours gems so that no match stands. In reading order a gem can complete only two lines, one leftward and one
 * upward, and its neighbours have at most four colours, so one always fits.
 */
export function breakLines({ layout, pieces }: Board): void {
  const completes = (cell: number, color: number): boolean =>
    [1, layout.stride].some(
      (step) => colorOf(pieces[cell - step]) === color && colorOf(pieces[cell - 2 * step]) === color,
    );
  for (const cell of layout.cells) {
    const stands = (): boolean => completes(cell, colorOf(pieces[cell])) || isInShape(pieces, layout.shapes, cell);
    if (colorOf(pieces[cell]) === 0 || !stands()) continue;
    for (const color of [...layout.colors, ...colorNames.map(colorNumber)]) {
      pieces[cell] = withColor(pieces[cell], color);
      if (!stands()) break;
    }
  }
}

function arrange(board: Board, supply: Supply): boolean {
  const isReady = (loose: readonly number[]): boolean => {
    untangle(board, supply, loose);
    return findMatches(board).length === 0 && hasMove(board);
  };
  for (let attempt = 0; attempt < PLAIN_ATTEMPTS; attempt++) {
    supply.mix();
    if (isReady(supply.cells)) return true;
  }
  // On a small board a random deal seldom has a move, so one move is placed first and the rest is arranged around it.
  const plantings = possiblePlantings(board, supply);
  if (plantings.length === 0) return false;
  Random.seeded(nextSeed(board)).shuffle(plantings);
  for (let attempt = 0; attempt < PLANTED_ATTEMPTS; attempt++) {
    const { cells, color } = plantings[attempt % plantings.length];
    const others = supply.cells.filter((cell) => !cells.includes(cell));
    supply.mix();
    const planted = cells.every((cell) => colorOf(board.pieces[cell]) === color || supply.give(cell, color, others));
    if (planted && isReady(others)) return true;
  }
  return false;
}

/** Gives each gem that is in a line another colour. Where none fits, the next sweep tries the rest of its line. */
function untangle(board: Board, supply: Supply, cells: readonly number[]): void {
  const { colorBag } = board.layout;
  const isTangled = (cell: number): boolean => isMatched(board, cell);
  for (let sweep = 0; sweep < SWEEPS && cells.some(isTangled); sweep++) {
    for (const cell of cells) {
      if (!isTangled(cell)) continue;
      const byWeight = [pickRandom(board, colorBag), pickRandom(board, colorBag), pickRandom(board, colorBag)];
      for (const color of [...byWeight, ...supply.colors]) {
        if (supply.give(cell, color, cells) && !isTangled(cell)) break;
      }
    }
  }
}

/** Three cells, and a colour that they can all have, such that one swap lines them up. */
function possiblePlantings(board: Board, supply: Supply): { cells: number[]; color: number }[] {
  const { layout, pieces } = board;
  const supplied = new Set(supply.cells);
  const accepts = (cell: number, color: number): boolean =>
    supplied.has(cell) ? supply.colors.includes(color) : colorOf(pieces[cell]) === color;
  const plantings = [];
  for (const gap of layout.cells.filter((cell) => canSwap(board, cell))) {
    const donors = neighboursOf(layout, gap).filter((cell) => canSwap(board, cell));
    for (const pair of pairsInLineWith(gap, layout.stride)) {
      for (const donor of donors.filter((cell) => !pair.includes(cell))) {
        const cells = [donor, ...pair];
        const colors = supplied.has(donor) ? supply.colors : [colorOf(pieces[donor])].filter(Boolean);
        for (const color of colors) if (cells.every((cell) => accepts(cell, color))) plantings.push({ cells, color });
      }
    }
  }
  return plantings;
}

function pairsInLineWith(cell: number, stride: number): number[][] {
  return [1, stride].flatMap((step) => [
    [cell - step, cell - 2 * step],
    [cell - step, cell + step],
    [cell + step, cell + 2 * step],
  ]);
}
