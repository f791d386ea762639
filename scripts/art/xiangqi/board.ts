import { NUMERALS } from '../../../shared/puzzles/xiangqi/notation.ts';
import { BOARD } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { SCENE_BOUNDS } from '../../../shared/puzzles/xiangqi/scene.ts';
import { Random } from '../../../shared/random.ts';
import { at, box, CELL, gradient, group, line, path, tag, times } from '../svg.ts';
import { outline } from './lettering.ts';

export const BOARD_VIEW = { x: 0, y: 0, width: SCENE_BOUNDS.width * CELL, height: SCENE_BOUNDS.height * CELL };
const { width: WIDTH, height: HEIGHT } = BOARD_VIEW;

/** The pixel of a file or a rank. */
const pixel = (index: number): number => (index + 1.5) * CELL;

const join = (x1: number, y1: number, x2: number, y2: number): string =>
  `M${pixel(x1)} ${pixel(y1)}L${pixel(x2)} ${pixel(y2)}`;

function inset(margin: number, rx: number, fill: string, more: Record<string, string | number> = {}): string {
  return box(margin, margin, WIDTH - 2 * margin, HEIGHT - 2 * margin, fill, { rx, ...more });
}

/** The brackets around a point where a cannon or a soldier starts. */
function post(x: number, y: number): string[] {
  const sides = [-1, 1].filter((dx) => x + dx >= 0 && x + dx < BOARD.width);
  return sides.flatMap((dx) =>
    [-1, 1].map((dy) => `M${pixel(x) + dx * 30} ${pixel(y) + dy * 11}h${-dx * 19}v${dy * 19}`),
  );
}

function engraving(color: string): string {
  const lines = [
    ...times(BOARD.height, (y) => join(0, y, 8, y)),
    ...times(BOARD.width, (x) => (x === 0 || x === 8 ? join(x, 0, x, 9) : join(x, 0, x, 4) + join(x, 5, x, 9))),
    ...[0, 7].map((y) => join(3, y, 5, y + 2) + join(5, y, 3, y + 2)),
    ...[1, 7].flatMap((x) => [...post(x, 2), ...post(x, 7)]),
    ...[0, 2, 4, 6, 8].flatMap((x) => [...post(x, 3), ...post(x, 6)]),
  ];
  const river = [1.5, 2.5, 5.5, 6.5].map((x, index) => outline('楚河漢界'[index], pixel(x), pixel(4.5), 88));
  return [
    line(lines.join(''), color, 3.5),
    inset(pixel(0) - 14, 3, 'none', { stroke: color, strokeWidth: 7 }),
    path(river.join(''), color, { opacity: 0.85 }),
  ].join('');
}

/** Long, gently swaying strokes, which keep the picture small where noise would not. */
function grain(strokes: number, color: string, seed: number): string[] {
  const random = Random.seeded(seed);
  return times(strokes, () => {
    const y = random.below(HEIGHT);
    const sway = (phase: number): number => Math.round(y + 16 * Math.sin(y / 170 + phase) + random.below(7));
    const width = 1 + random.below(3) ** 3;
    const strokeOpacity = (0.05 + 0.09 * random.fraction()) / width ** 0.3;
    const curve = `M0 ${sway(0)}C300 ${sway(2)} 450 ${sway(4)} 700 ${sway(3)}S1150 ${sway(1)} ${WIDTH} ${sway(5)}`;
    return line(curve, color, width, { strokeOpacity });
  });
}

export function drawBoard(): string[] {
  const fileNumbers = [...NUMERALS].map(
    (numeral, index) =>
      outline(String(index + 1), pixel(index), 76, 40) + outline(numeral, pixel(8 - index), HEIGHT - 76, 36),
  );
  return [
    gradient('frame', ['#7d3f22', '#542513']),
    gradient('field', ['#e3b673', '#ecc587', '#d9a660']),
    gradient('bevel', ['#ffd9b070', '#ffd9b018', '#00000060']),
    tag('clipPath', { id: 'frame-area' }, inset(40, 34, '#000')),
    tag('clipPath', { id: 'field-area' }, inset(112, 12, '#000')),
    tag('filter', { id: 'soft' }, tag('feGaussianBlur', { stdDeviation: 9 })),

    at(0, 12, inset(40, 34, '#000', { opacity: 0.45, filter: 'url(#soft)' })),
    at(0, 9, inset(40, 34, '#2f1208')),
    inset(40, 34, 'url(#frame)'),
    group({ clipPath: 'url(#frame-area)' }, ...grain(170, '#1d0802', 1)),
    inset(43, 31, 'none', { stroke: 'url(#bevel)', strokeWidth: 6 }),
    path(fileNumbers.join(''), '#f0cf8e'),

    inset(112, 12, 'url(#field)'),
    group(
      { clipPath: 'url(#field-area)' },
      ...grain(190, '#96561c', 2),
      ...grain(60, '#fff3d0', 3),
      box(pixel(0), pixel(4), 8 * CELL, CELL, '#a8611d', { opacity: 0.13 }),
      at(0, 3, inset(108, 12, 'none', { stroke: '#4a1f0880', strokeWidth: 18, filter: 'url(#soft)' })),
    ),
    inset(110, 14, 'none', { stroke: '#d8ab5a', strokeWidth: 4 }),
    at(1, 2, group({ opacity: 0.6 }, engraving('#fff1cf'))),
    engraving('#5d2f12'),
  ];
}
