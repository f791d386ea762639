/* eslint-disable lingui/no-unlocalized-strings -- the strings are SVG */
import { setupOf, type XiangqiLevel } from '../level.ts';
import { NUMERALS } from '../notation.ts';
import { BOARD, cellOf, RED, RIVER, ROLE_FACTS, roleOf, sideOf } from '../pieces.ts';

/** In the drawing's units, from one line of the board to the next. */
const STEP = 10;

/** A position in black and white for print, as SVG. Red's pieces are light and Black's dark. */
export function drawDiagram(level: XiangqiLevel): string {
  const { pieceStyle, characters = 'traditional', notation } = level.settings;
  const river = [1.5, 2.5, 5.5, 6.5].map((x, index) => text(x, 4.5, RIVER[characters][index], 'river'));
  const files = [...NUMERALS].map(
    (numeral, index) =>
      text(index, -0.85, String(index + 1), 'file') +
      text(8 - index, 9.85, notation === 'chinese' ? numeral : String(index + 1), 'file'),
  );
  const pieces = Array.from(setupOf(level).pieces, (piece, point) => {
    if (piece === 0) return '';
    const [x, y] = cellOf(point);
    const facts = ROLE_FACTS[roleOf(piece)];
    const face = pieceStyle === 'latin' ? facts.letter : facts.characters[characters][sideOf(piece)];
    const side = sideOf(piece) === RED ? 'red' : 'black';
    return `<g class="${side}"><circle cx="${x * STEP}" cy="${y * STEP}" r="4.5"/>${text(x, y, face, 'face')}</g>`;
  });
  const frame = '<rect x="-1.3" y="-1.3" width="82.6" height="92.6"/>';
  return `${frame}<path d="${LINES}"/>${[...river, ...files, ...pieces].join('')}`;
}

export const DIAGRAM_VIEW = '-6 -12 92 114';

const segment = (...ends: number[]): string => `M${ends.map((value) => value * STEP).join(' ')}`;

const LINES = [
  ...Array.from({ length: BOARD.height }, (_, y) => segment(0, y, 8, y)),
  ...Array.from({ length: BOARD.width }, (_, x) =>
    x % 8 === 0 ? segment(x, 0, x, 9) : segment(x, 0, x, 4) + segment(x, 5, x, 9),
  ),
  ...[0, 7].map((y) => segment(3, y, 5, y + 2) + segment(5, y, 3, y + 2)),
].join('');

function text(x: number, y: number, content: string, look: string): string {
  return `<text class="${look}" x="${x * STEP}" y="${y * STEP}">${content}</text>`;
}
