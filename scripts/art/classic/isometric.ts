import * as bits from '../../../shared/autotile/layouts/neighbours.ts';
import { at, box, CELL, group, line, path, tag } from '../svg.ts';
import { SHADOW } from './details.ts';

// Lays the square art on a diamond that is as wide as a cell, and half as high.

const ONTO_DIAMOND = `matrix(.5 .25 -.5 .25 ${CELL / 2} 0)`;
/** Ground is repeated this far down and up, under itself, so that no seam shows between tiles at any zoom. */
const OVERLAPS = [3, 1.5, -2, -1];

export const squareClip: string = tag('clipPath', { id: 'square' }, box(0, 0, CELL, CELL, '#000'));

export function laidFlat(drawing: string): string {
  return group({ transform: ONTO_DIAMOND }, group({ clipPath: 'url(#square)' }, drawing));
}

/** `id` is distinct within the sheet. */
export function seamless(id: string, drawing: string, overlaps = OVERLAPS): string {
  return overlaps.map((y) => tag('use', { href: `#${id}`, y })).join('') + group({ id }, laidFlat(drawing));
}

const WALL_HEIGHT = 40;
const RIM = 12;
const edges = [0, 22, 106, CELL];
const ninths = [
  [bits.TOP_LEFT, bits.TOP, bits.TOP_RIGHT],
  [bits.LEFT, 0, bits.RIGHT],
  [bits.BOTTOM_LEFT, bits.BOTTOM, bits.BOTTOM_RIGHT],
].flatMap((row, y) => row.map((bit, x) => ({ bit, x, y })));

/** In a tile that is a cell high, and whose lower half is the diamond. */
export function standingWall(neighbours: number): string {
  const blocks = ninths.filter(({ bit }) => (neighbours & bit) === bit);
  const plan = (lines: readonly number[]): string =>
    blocks.map(({ x, y }) => `M${lines[x]} ${lines[y]}H${lines[x + 1]}V${lines[y + 1]}H${lines[x]}Z`).join('');
  const isFree = (x: number, y: number): boolean => !blocks.some((block) => block.x === x && block.y === y);
  /** `turn` is 1 for a face that looks to the lower left, and -1 for one that looks to the lower right. */
  const face = (turn: number, depth: number, from: number, to: number): string => {
    const origin = `${CELL / 2 - (turn * depth) / 2} ${CELL / 2 + depth / 4 - WALL_HEIGHT}`;
    const area = [from - 1, 0, to - from + 2, WALL_HEIGHT / 0.6] as const;
    return group(
      { transform: `matrix(${turn / 2} .25 0 .6 ${origin})` },
      box(...area, 'url(#wall-face)'),
      turn < 0 ? box(...area, SHADOW, { opacity: 0.33 }) : '',
      line(`M${from} ${area[3]}H${to}`, '#4a3a38', 3),
    );
  };
  const faces = blocks.map(
    ({ x, y }) =>
      (isFree(x, y + 1) ? face(1, edges[y + 1], edges[x], edges[x + 1]) : '') +
      (isFree(x + 1, y) ? face(-1, edges[x + 1], edges[y], edges[y + 1]) : ''),
  );
  const core = plan([-CELL, edges[1] + RIM, edges[2] - RIM, 2 * CELL]);
  const grown = (pixels: number, paint: string, opacity?: number): string =>
    path(core, paint, { stroke: paint, strokeWidth: 2 * pixels, opacity });
  const top = grown(RIM + 2.5, '#6b574d') + grown(RIM, '#f0e6d2') + grown(3, '#a38f78') + grown(0.5, 'url(#wall-top)');
  return [
    at(0, CELL / 2, laidFlat(at(8, 0, grown(RIM + 7, SHADOW, 0.22)))),
    ...faces,
    at(0, CELL / 2 - WALL_HEIGHT, seamless(`wall-${neighbours}`, top, [1.5, 0.5])),
  ].join('');
}
