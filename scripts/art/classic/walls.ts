import * as bits from '../../../shared/autotile/layouts/neighbours.ts';
import { hash } from '../../../shared/random.ts';
import { at, box, CELL, path, tag, times } from '../svg.ts';
import { SHADOW } from './details.ts';

/** The neighbour that each ninth of a tile reaches toward; the middle is always there. */
const ninths = [
  [bits.TOP_LEFT, bits.TOP, bits.TOP_RIGHT],
  [bits.LEFT, 0, bits.RIGHT],
  [bits.BOTTOM_LEFT, bits.BOTTOM, bits.BOTTOM_RIGHT],
];
const columns = [-CELL, 26, 102, 2 * CELL];
const rows = [-CELL, 22, 62, 2 * CELL];
const HEIGHT = 40;

function courses(id: string, height: number, mortar: string, colors: readonly string[], shine: string): string {
  const width = CELL / 4;
  const stones = times((CELL / height) * 5, (index) => {
    const [column, row] = [index % 5, Math.floor(index / 5)];
    const [x, y] = [(column - (row % 2) / 2) * width + 1, row * height + 1];
    const color = colors[hash(height, column % 4, row) % colors.length];
    return box(x, y, width - 2, height - 2, shine, { rx: 3 }) + box(x, y + 2, width - 2, height - 4, color, { rx: 3 });
  });
  // Half a course down, so that no joint falls on a tile's side.
  const pattern = { id, y: height / 2, width: CELL, height: CELL, patternUnits: 'userSpaceOnUse' };
  return tag('pattern', pattern, box(0, 0, CELL, CELL, mortar), ...stones);
}

export const wallPatterns: string =
  courses('wall-face', 16, '#5d4a45', ['#a08672', '#947a69', '#a98f79'], '#b9a189') +
  courses('wall-top', 32, '#b7a48b', ['#d3c3a8', '#cdbca1', '#d8c9af'], '#e0d3bb');

export function wallTile(neighbours: number): string {
  const core = (depth: number): string =>
    ninths
      .flatMap((line, row) =>
        line.map((bit, column) =>
          (neighbours & bit) === bit
            ? `M${columns[column]} ${rows[row]}H${columns[column + 1]}V${rows[row + 1] + depth}H${columns[column]}Z`
            : '',
        ),
      )
      .join('');
  const grown = (depth: number, pixels: number, paint: string, opacity?: number): string =>
    path(core(depth), paint, { stroke: paint, strokeWidth: 2 * pixels, strokeLinejoin: 'round', opacity });
  return [
    at(5, 5, grown(HEIGHT, 18, SHADOW, 0.25)),
    grown(HEIGHT, 17, '#4a3a38'),
    grown(HEIGHT, 14, 'url(#wall-face)'),
    grown(7, 14, '#3a2c2c', 0.35),
    grown(2, 14, '#b7a48b'),
    grown(0, 14, '#f0e6d2'),
    grown(0, 5, '#a38f78'),
    at(0, 1, grown(0, 2, 'url(#wall-top)')),
  ].join('');
}
