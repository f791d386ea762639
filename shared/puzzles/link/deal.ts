import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { Random } from '../../random.ts';
import {
  copyBoard,
  paintedBoard,
  removePair,
  settle,
  spotOf,
  tilesByPicture,
  tilesOf,
  type Board,
  type Pair,
} from './board.ts';
import { isFilledByDeal, type LinkLevel } from './level.ts';
import { reachableTiles } from './path.ts';

/** An order in which a board's tiles could leave in pairs, if the right ones had the same picture. */
export interface ClearingOrder {
  /** Where each pair stands when its turn comes. */
  moves: Pair[];
  /** Where the same tiles stand at the start. */
  origins: Pair[];
  /** The starting spots of the tiles that walls cut off from every partner. */
  stranded: number[];
}

export interface Deal {
  board: Board;
  /** Null where none is known: the deal is fixed, or walls strand some tiles. */
  solution: Pair[] | null;
}

/** How the next pair to leave is chosen. */
interface Style {
  /** Of this many candidate tiles, the one with the most partners is removed. */
  candidates: number;
  partners(board: Board, spot: number): number[];
}

/** With a single candidate, most pairs would be neighbours. */
const wellMixed: Style = { candidates: 3, partners: reachableTiles };
/** Quick enough for a live check, since it looks around corners only when it must. */
const plain: Style = {
  candidates: 1,
  partners(board, spot) {
    const inLine = reachableTiles(board, spot, 0);
    return inLine.length > 0 ? inLine : reachableTiles(board, spot);
  },
};

/** Tiles that the search for an order may move over all its attempts. */
const SEARCH_TILES = 12_000;
const MOST_ATTEMPTS = 200;

/** The board with every tile of the level on it and at rest, before any shuffle. */
export function filledBoard(level: LinkLevel): Board {
  const board = paintedBoard(level);
  let filled = 0;
  forEachCell(boundsOf(level), (x, y) => {
    if (isFilledByDeal(level, x, y))
      board.cells[spotOf(board, x, y)] = 1 + ((filled++ >> 1) % level.settings.fillPictures);
  });
  settle(board);
  return board;
}

export function openingDeal(level: LinkLevel, random: Random): Deal {
  const board = filledBoard(level);
  return level.settings.deal === 'fixed' ? { board, solution: null } : shuffleTiles(board, random);
}

/**
 * The same tiles on the same spots, mixed so that they can be cleared. It plays the board out as if all pictures
 * were alike, gravity included, and then gives one picture to each pair that left together.
 */
export function shuffleTiles(board: Board, random: Random): Deal {
  const seeded = findOrder(board, random, wellMixed);
  const { moves, origins, stranded } = seeded.stranded.length > 0 ? fallbackOrder(board) : seeded;
  const pictures = [...tilesByPicture(board)].flatMap(([picture, { length }]) =>
    Array<number>(length / 2).fill(picture),
  );
  random.shuffle(pictures);
  const dealt = copyBoard(board);
  for (const [place, spot] of [...origins.flat(), ...stranded].entries()) dealt.cells[spot] = pictures[place >> 1];
  return { board: dealt, solution: stranded.length > 0 ? null : moves };
}

/** The fallback order, for seeds that find none. It depends only on the board, so one check covers every seed. */
export function fallbackOrder(board: Board): ClearingOrder {
  return findOrder(board, Random.seeded(0), plain);
}

/** Only walls can strand a tile. Tiles that were stranded in one attempt leave earlier in the next. */
function findOrder(board: Board, random: Random, style: Style): ClearingOrder {
  const urgency = new Uint16Array(board.cells.length);
  const attempts = Math.min(MOST_ATTEMPTS, SEARCH_TILES / tilesOf(board).length);
  let best = tryOrder(board, random, style, urgency);
  for (let attempt = 1, last = best; attempt < attempts && best.stranded.length > 0; attempt++) {
    for (const spot of last.stranded) urgency[spot]++;
    last = tryOrder(board, random, style, urgency);
    if (last.stranded.length < best.stranded.length) best = last;
  }
  return best;
}

function tryOrder(start: Board, random: Random, style: Style, urgency: Uint16Array): ClearingOrder {
  const board = copyBoard(start);
  const originAt = Uint16Array.from(board.cells.keys());
  const spotFrom = originAt.slice();
  const waiting = random.shuffle(tilesOf(board)).sort((a, b) => urgency[b] - urgency[a]);

  const nextPair = (): Pair | null => {
    const candidates: { spot: number; partners: number[] }[] = [];
    const skip = urgency[waiting[0]] ? 0 : random.below(waiting.length);
    for (let tried = 0; tried < waiting.length && candidates.length < style.candidates; tried++) {
      const origin = waiting[(skip + tried) % waiting.length];
      const partners = style.partners(board, spotFrom[origin]);
      if (partners.length === 0) continue;
      candidates.push({ spot: spotFrom[origin], partners });
      if (urgency[origin]) break;
    }
    const chosen = candidates.sort((a, b) => b.partners.length - a.partners.length).at(0);
    return chosen ? [chosen.spot, random.pick(chosen.partners)] : null;
  };

  const moves: Pair[] = [];
  const origins: Pair[] = [];
  for (let pair; waiting.length > 0 && (pair = nextPair());) {
    const [a, b] = [originAt[pair[0]], originAt[pair[1]]];
    moves.push(pair);
    origins.push([a, b]);
    for (const origin of [a, b]) waiting.splice(waiting.indexOf(origin), 1);
    removePair(board, pair, (from, to) => {
      originAt[to] = originAt[from];
      spotFrom[originAt[to]] = to;
    });
  }
  return { moves, origins, stranded: waiting };
}
