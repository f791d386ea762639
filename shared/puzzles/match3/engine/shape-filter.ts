import { colorOf, type Piece } from '../piece.ts';
import type { Pattern } from './patterns.ts';

/**
 * Tables that rule out most cells by their neighbours' colours, which is much quicker than trying the shapes.
 * A set of sides is four bits: up, left, right and down.
 */
export interface ShapeFilter {
  /**
   * Bit sets, indexed by which neighbours have the gem's colour: whether the gem can be in a shape, and whether it can
   * be its first cell.
   */
  joins: number;
  starts: number;
  /**
   * Indexed by which neighbours of a cell share a colour: the sides from which a gem can be swapped in to make a shape.
   */
  donors: Uint8Array;
}

const SIDES = [0, 1, 2, 3];
/** In the order of the bits of `donorsOf`. */
const PAIRS_OF_SIDES = SIDES.flatMap((first) => SIDES.slice(first + 1).map((second) => (1 << first) | (1 << second)));

export function compileShapeFilter(shapes: readonly Pattern[], stride: number): ShapeFilter {
  const sidesOf = (offsets: readonly number[]): number =>
    [-stride, -1, 1, stride].reduce((set, step, side) => (offsets.includes(step) ? set | (1 << side) : set), 0);
  const enoughFor = (needs: readonly number[]): number => {
    let bits = 0;
    for (let set = 0; set < 16; set++) if (needs.some((need) => (set & need) === need)) bits |= 1 << set;
    return bits;
  };
  const joins = enoughFor(shapes.flatMap(({ from }) => from.map(sidesOf)));
  const donors = new Uint8Array(1 << PAIRS_OF_SIDES.length);
  for (let alike = 0; joins !== 0 && alike < donors.length; alike++) {
    for (const side of SIDES) {
      const pairs = PAIRS_OF_SIDES.filter((pair, bit) => alike & (1 << bit) && pair & (1 << side));
      const others = pairs.reduce((set, pair) => set | pair, 0) & ~(1 << side);
      donors[alike] |= ((joins >> others) & 1) << side;
    }
  }
  return { joins, starts: enoughFor(shapes.map(({ from }) => sidesOf(from[0]))), donors };
}

export function mayJoinShape({ joins }: ShapeFilter, pieces: Int32Array, stride: number, cell: number): boolean {
  if (joins === 0) return false;
  const gem = pieces[cell];
  const before = alike(gem, pieces[cell - stride]) | (alike(gem, pieces[cell - 1]) << 1);
  return ((joins >> (before | alikeAfter(pieces, stride, cell))) & 1) === 1;
}

export function mayStartShape(starts: number, pieces: Int32Array, stride: number, cell: number): boolean {
  return starts !== 0 && ((starts >> alikeAfter(pieces, stride, cell)) & 1) === 1;
}

export function donorsOf({ donors }: ShapeFilter, pieces: Int32Array, stride: number, cell: number): number {
  const up = pieces[cell - stride];
  const left = pieces[cell - 1];
  const right = pieces[cell + 1];
  const down = pieces[cell + stride];
  const withUp = alike(up, left) | (alike(up, right) << 1) | (alike(up, down) << 2);
  return donors[withUp | (alike(left, right) << 3) | (alike(left, down) << 4) | (alike(right, down) << 5)];
}

function alikeAfter(pieces: Int32Array, stride: number, cell: number): number {
  return (alike(pieces[cell], pieces[cell + 1]) << 2) | (alike(pieces[cell], pieces[cell + stride]) << 3);
}

/** 1 if the two have the same colour, and otherwise 0. A comparison would be a branch that is hard to predict. */
function alike(first: Piece, second: Piece): number {
  return (colorOf(first ^ second) - 1) >>> 31;
}
