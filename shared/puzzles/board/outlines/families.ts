import type { Size } from '../../../grid/grid.ts';
import { msg, type Message } from '../../../messages.ts';
import type { Random } from '../../../random.ts';
import type { Symmetry } from './symmetry.ts';

/** Where a cell lies, as its distances in cells. */
export interface Position {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** From the nearer of the left and right edges, and of the top and bottom edges. */
  side: number;
  end: number;
  /** From the middle column or two, and from the middle row or two. */
  across: number;
  down: number;
}

export function positionOf(x: number, y: number, { width, height }: Size): Position {
  const [right, bottom] = [width - 1 - x, height - 1 - y];
  const [across, down] = [Math.abs(x - right) >> 1, Math.abs(y - bottom) >> 1];
  return { left: x, right, top: y, bottom, side: Math.min(x, right), end: Math.min(y, bottom), across, down };
}

/** Picks a length. The bounds are for a board of nine by nine, and grow with a larger one. */
type Measure = (least: number, most?: number) => number;

export function measureFor({ width, height }: Size, random: Random): Measure {
  const scale = Math.min(width, height) / 9;
  return (least, most = least) => {
    const [low, high] = [least, most].map((bound) => bound && Math.max(1, Math.round(bound * scale)));
    return low + random.below(high - low + 1);
  };
}

export interface Family {
  name: Message;
  symmetry: Symmetry;
  hasHoles?: boolean;
  /** Chooses its proportions, and tells which cells are blank. */
  cut(measure: Measure): (cell: Position) => boolean;
}

const family = (symmetry: Symmetry, name: Message, cut: Family['cut']): Family => ({ name, symmetry, cut });
const holed = (...fields: Parameters<typeof family>): Family => ({ ...family(...fields), hasHoles: true });

export const families: readonly Family[] = [
  family('both', msg('Courtyard'), (measure) => {
    const [long, short] = [measure(1, 2), measure(1)];
    return ({ side, end }) => side < long && end < short;
  }),
  family('both', msg('Jewel'), (measure) => {
    const corner = measure(2, 3);
    return ({ side, end }) => side + end < corner;
  }),
  family('both', msg('Barrel'), (measure) => {
    const corner = measure(3, 4);
    return ({ side, end }) => 2 * side + end < corner;
  }),
  family('both', msg('Crossroads'), (measure) => {
    const [wide, tall] = [measure(2), measure(2, 3)];
    return ({ side, end }) => side < wide && end < tall;
  }),
  family('both', msg('Hourglass'), (measure) => {
    const [waist, slope] = [measure(2, 3), measure(0, 1)];
    return ({ side, down }) => side + Math.max(0, down - slope) < waist;
  }),
  family('both', msg('Bow tie'), (measure) => {
    const [knot, corner] = [measure(2, 3), measure(0, 1)];
    return ({ side, end, across }) => end + across < knot || side + end < corner;
  }),
  family('both', msg('Bridge'), (measure) => {
    const [gap, depth, corner] = [measure(1, 2), measure(2, 3), measure(0, 1)];
    return ({ side, end, across }) => (across < gap && end < depth) || side + end < corner;
  }),
  family('both', msg('Spool'), (measure) => {
    const [gap, depth] = [measure(1, 2), measure(1, 2)];
    return ({ side, down }) => down < gap && side < depth;
  }),
  family('both', msg('Clover'), (measure) => {
    const [gap, depth, corner] = [measure(1), measure(1, 2), measure(1)];
    return ({ side, end, across, down }) =>
      (across < gap && end < depth) || (down < gap && side < depth) || side + end < corner;
  }),
  family('both', msg('Butterfly'), (measure) => {
    const [head, waist] = [measure(2), measure(1, 2)];
    return ({ side, end, across, down }) => end + across < head || side + down < waist;
  }),
  family('both', msg('Fortress'), (measure) => {
    const [tower, depth] = [measure(2, 3), measure(1)];
    return ({ side, end }) => (end < depth && side >= tower) || (side < depth && end >= tower);
  }),
  holed('both', msg('Ring'), (measure) => {
    const [wide, tall, corner] = [measure(1, 2), measure(1, 2), measure(1, 2)];
    return ({ side, end, across, down }) => (across < wide && down < tall) || side + end < corner;
  }),
  holed('both', msg('Medallion'), (measure) => {
    const [hole, corner] = [measure(2), measure(0, 2)];
    return ({ side, end, across, down }) => across + down < hole || side + end < corner;
  }),
  holed('both', msg('Button'), (measure) => {
    const [rim, hole, corner] = [measure(2), measure(1), measure(1, 2)];
    const isHole = (distance: number): boolean => distance >= rim && distance < rim + hole;
    return ({ side, end }) => (isHole(side) && isHole(end)) || side + end < corner;
  }),
  holed('both', msg('Buckle'), (measure) => {
    const [rim, slot, length, corner] = [measure(2), measure(1), measure(1, 2), measure(0, 1)];
    return ({ side, end, down }) => (side >= rim && side < rim + slot && down < length) || side + end < corner;
  }),
  family('mirror', msg('Heart'), (measure) => {
    const [dip, shoulder, tip] = [measure(1, 2), measure(1), measure(3, 4)];
    return ({ side, top, bottom, across }) => across + top < dip || side + top < shoulder || side + bottom < tip;
  }),
  family('mirror', msg('Shield'), (measure) => {
    const tip = measure(2, 3);
    return ({ side, bottom }) => side + bottom < tip;
  }),
  family('mirror', msg('Castle'), (measure) => {
    const [tower, depth, gate, height] = [measure(2), measure(1, 2), measure(1), measure(1, 2)];
    return ({ side, top, bottom, across }) => (side >= tower && top < depth) || (across < gate && bottom < height);
  }),
  family('mirror', msg('Crown'), (measure) => {
    const [point, jewel, depth, foot] = [measure(1, 2), measure(1), measure(1, 2), measure(1, 2)];
    return ({ side, top, bottom, across }) => (side >= point && across >= jewel && top < depth) || side + bottom < foot;
  }),
  family('mirror', msg('Archway'), (measure) => {
    const [round, door, height] = [measure(2, 3), measure(1, 2), measure(2, 3)];
    return ({ side, top, bottom, across }) => side + top < round || (across < door && across + bottom < height);
  }),
  family('mirror', msg('Horseshoe'), (measure) => {
    const [round, gap, depth] = [measure(1, 2), measure(1, 2), measure(3, 4)];
    return ({ side, top, bottom, across }) => side + bottom < round || (across < gap && top < depth);
  }),
  family('mirror', msg('Mountain'), (measure) => {
    const slope = measure(3, 4);
    return ({ side, top }) => side + top < slope;
  }),
  family('mirror', msg('Cottage'), (measure) => {
    const [roof, eaves, wall] = [measure(3), measure(1), measure(3, 4)];
    return ({ side, top, bottom }) => side + top < roof || (side < eaves && bottom < wall);
  }),
  family('mirror', msg('Mushroom'), (measure) => {
    const [cap, stem, height] = [measure(1, 2), measure(2), measure(3)];
    return ({ side, top, bottom }) => side + top < cap || (side < stem && bottom < height);
  }),
  family('mirror', msg('Goblet'), (measure) => {
    const [foot, stem, bowl] = [measure(1, 2), measure(2), measure(5, 6)];
    return ({ side, bottom }) => (bottom < foot ? side < stem / 2 : side < stem && side + bottom < bowl);
  }),
  family('mirror', msg('Chevron'), (measure) => {
    const [dip, tip] = [measure(2, 3), measure(2, 3)];
    return ({ side, top, bottom, across }) => across + top < dip || side + bottom < tip;
  }),
  family('mirror', msg('Rocket'), (measure) => {
    const [nose, fin, flame] = [measure(4, 5), measure(1), measure(1, 2)];
    return ({ side, top, bottom, across }) => 2 * side + top < nose || (across < flame && bottom < fin);
  }),
  family('mirror', msg('Terraces'), (measure) => {
    const [step, steps] = [measure(2), measure(2)];
    return ({ side, top }) => side + Math.floor(top / step) < steps;
  }),
  holed('mirror', msg('Owl'), (measure) => {
    const [ear, eye, brow, chin] = [measure(2), measure(1), measure(3), measure(2)];
    const isEye = ({ side, top }: Position): boolean =>
      side >= ear && side < ear + eye && top >= brow && top < brow + eye;
    return (cell) => (cell.side >= ear && cell.top < eye) || isEye(cell) || cell.side + cell.bottom < chin;
  }),
  holed('mirror', msg('Padlock'), (measure) => {
    const [shoulder, neck, bar, hole] = [measure(1), measure(3), measure(2), measure(1, 2)];
    return ({ side, top, across }) =>
      (side < shoulder && top < neck) || (across < shoulder && top >= bar && top < bar + hole);
  }),
  family('turn', msg('Staircase'), (measure) => {
    const corner = measure(3, 4);
    return ({ left, right, top, bottom }) => left + top < corner || right + bottom < corner;
  }),
  family('turn', msg('Leaf'), (measure) => {
    const [round, tip] = [measure(3), measure(1)];
    return ({ left, right, top, bottom, side, end }) =>
      right + top < round || left + bottom < round || side + end < tip;
  }),
  family('turn', msg('Zigzag'), (measure) => {
    const [wide, tall] = [measure(2, 3), measure(2, 3)];
    return ({ left, right, top, bottom }) => (right < wide && top < tall) || (left < wide && bottom < tall);
  }),
  family('turn', msg('Pinwheel'), (measure) => {
    const [long, short] = [measure(3), measure(1, 2)];
    return ({ left, right, top, bottom }) =>
      [
        [left, top],
        [top, right],
        [right, bottom],
        [bottom, left],
      ].some(([along, deep]) => along < long && deep < short);
  }),
  family('none', msg('Corner'), (measure) => {
    const [wide, tall] = [measure(3, 4), measure(3, 4)];
    return ({ right, top }) => right < wide && top < tall;
  }),
  family('none', msg('Hillside'), (measure) => {
    const [slope, foot] = [measure(4, 5), measure(0, 2)];
    return ({ left, right, top, bottom }) => left + top < slope || right + bottom < foot;
  }),
  family('none', msg('Crescent'), (measure) => {
    const [round, bite] = [measure(2), measure(2, 3)];
    return ({ left, right, end, down }) => left + end < round || (right + down <= bite && right < bite);
  }),
];
