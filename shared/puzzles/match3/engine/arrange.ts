import { Random } from '../../../random.ts';
import { colorOf, isGem, typeOf } from '../piece.ts';
import { colorNames, colorNumber } from '../settings.ts';
import { draw, drawSeed, exchange, isFree, paintedBoard, type Board } from './board.ts';
import { neighboursOf } from './cells.ts';
import type { Layout } from './layout.ts';
import { isInLine } from './lines.ts';
import { findMatches } from './matches.ts';
import { hasMove } from './swaps.ts';

const PLAIN_ATTEMPTS = 4;
const PLANTED_ATTEMPTS = 200;
const SWEEPS = 4;

/** Where the colours of some cells come from: a deal makes new ones, and a shuffle has only those on the board. */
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
  const { pieces } = board;
  const cells = layout.cells.filter((cell) => isGem(pieces[cell]) && colorOf(pieces[cell]) === 0);
  const give = (cell: number, color: number): boolean => {
    pieces[cell] = typeOf(pieces[cell]) | color;
    return true;
  };
  const mix = (): void => cells.forEach((cell) => give(cell, draw(board, layout.colorBag)));
  return arrange(board, { cells, colors: layout.colors, mix, give }) ? board : null;
}

/** Rearranges the free gems to have no match and at least one move. If it cannot, the board stays as it was. */
export function shuffle(board: Board): boolean {
  const { layout, pieces } = board;
  const random = Random.seeded(drawSeed(board));
  const before = pieces.slice();
  const cells = layout.cells.filter((cell) => isGem(pieces[cell]) && isFree(board, cell));
  const give = (cell: number, color: number, others: readonly number[]): boolean =>
    others.some((other) => {
      if (colorOf(pieces[other]) !== color) return false;
      exchange(board, cell, other);
      if (!isInLine(pieces, layout.stride, other)) return true;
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
 * Recolours gems so that no line stands. In reading order a gem can complete only two lines, one leftward and one
 * upward, so one of three colours always fits.
 */
export function breakLines({ layout, pieces }: Board): void {
  const completes = (cell: number, color: number): boolean =>
    [1, layout.stride].some(
      (step) => colorOf(pieces[cell - step]) === color && colorOf(pieces[cell - 2 * step]) === color,
    );
  for (const cell of layout.cells) {
    if (!isGem(pieces[cell]) || !completes(cell, colorOf(pieces[cell]))) continue;
    const colors = [...layout.colors, ...colorNames.map(colorNumber)];
    pieces[cell] = typeOf(pieces[cell]) | colors.filter((color) => !completes(cell, color))[0];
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
  // On a cramped board chance seldom leaves a move, so one is planted and the rest arranged around it.
  const plantings = possiblePlantings(board, supply);
  if (plantings.length === 0) return false;
  Random.seeded(drawSeed(board)).shuffle(plantings);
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
  const { stride, colorBag } = board.layout;
  const isTangled = (cell: number): boolean => isInLine(board.pieces, stride, cell);
  for (let sweep = 0; sweep < SWEEPS && cells.some(isTangled); sweep++) {
    for (const cell of cells) {
      if (!isTangled(cell)) continue;
      const byWeight = [draw(board, colorBag), draw(board, colorBag), draw(board, colorBag)];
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
  for (const gap of layout.cells.filter((cell) => isFree(board, cell))) {
    const donors = neighboursOf(layout, gap).filter((cell) => isFree(board, cell));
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
