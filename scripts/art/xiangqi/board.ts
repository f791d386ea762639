import { NUMERALS } from '../../../shared/puzzles/xiangqi/notation.ts';
import { BOARD, RIVER, type Characters } from '../../../shared/puzzles/xiangqi/pieces.ts';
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

function engraving(color: string, characters: Characters): string {
  const lines = [
    ...times(BOARD.height, (y) => join(0, y, 8, y)),
    ...times(BOARD.width, (x) => (x === 0 || x === 8 ? join(x, 0, x, 9) : join(x, 0, x, 4) + join(x, 5, x, 9))),
    ...[0, 7].map((y) => join(3, y, 5, y + 2) + join(5, y, 3, y + 2)),
    ...[1, 7].flatMap((x) => [...post(x, 2), ...post(x, 7)]),
    ...[0, 2, 4, 6, 8].flatMap((x) => [...post(x, 3), ...post(x, 6)]),
  ];
  const river = [1.5, 2.5, 5.5, 6.5].map((x, index) => outline(RIVER[characters][index], pixel(x), pixel(4.5), 88));
  return [
    line(lines.join(''), color, 3.5),
    inset(pixel(0) - 14, 3, 'none', { stroke: color, strokeWidth: 7 }),
    path(river.join(''), color, { fillOpacity: 0.85 }),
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

const FRAME = gradient('frame', ['#7d3f22', '#542513']);
const FIELD = gradient('field', ['#e3b673', '#ecc587', '#d9a660']);

/** `turned` numbers the files as they are seen from Black's side. */
function fileNumbers(turned: boolean): string {
  const place = (x: number, y: number): [number, number] => (turned ? [WIDTH - x, HEIGHT - y] : [x, y]);
  const numbers = [...NUMERALS].map(
    (numeral, index) =>
      outline(String(index + 1), ...place(pixel(index), 76), 40) +
      outline(numeral, ...place(pixel(8 - index), HEIGHT - 76), 36),
  );
  return path(numbers.join(''), '#f0cf8e');
}

function fieldGrain(): string[] {
  const river = box(pixel(0), pixel(4), 8 * CELL, CELL, '#a8611d', { opacity: 0.13 });
  return [...grain(190, '#96561c', 2), ...grain(60, '#fff3d0', 3), river];
}

function carving(characters: Characters): string[] {
  return [at(1, 2, group({ opacity: 0.6 }, engraving('#fff1cf', characters))), engraving('#5d2f12', characters)];
}

export function drawBoard(): string[] {
  return [
    FRAME,
    FIELD,
    gradient('bevel', ['#ffd9b070', '#ffd9b018', '#00000060']),
    tag('clipPath', { id: 'frame-area' }, inset(40, 34, '#000')),
    tag('clipPath', { id: 'field-area' }, inset(112, 12, '#000')),
    tag('filter', { id: 'soft' }, tag('feGaussianBlur', { stdDeviation: 9 })),

    at(0, 12, inset(40, 34, '#000', { opacity: 0.45, filter: 'url(#soft)' })),
    at(0, 9, inset(40, 34, '#2f1208')),
    inset(40, 34, 'url(#frame)'),
    group({ clipPath: 'url(#frame-area)' }, ...grain(170, '#1d0802', 1)),
    inset(43, 31, 'none', { stroke: 'url(#bevel)', strokeWidth: 6 }),
    fileNumbers(false),

    inset(112, 12, 'url(#field)'),
    group(
      { clipPath: 'url(#field-area)' },
      ...fieldGrain(),
      at(0, 3, inset(108, 12, 'none', { stroke: '#4a1f0880', strokeWidth: 18, filter: 'url(#soft)' })),
    ),
    inset(110, 14, 'none', { stroke: '#d8ab5a', strokeWidth: 4 }),
    ...carving('traditional'),
  ];
}

/** The middle of the board, to lay over it. */
export function drawSimplifiedRiver(): string[] {
  return [FIELD, inset(112, 12, 'url(#field)'), ...fieldGrain(), ...carving('simplified')];
}

/** Two bands of the frame, to lay over the board's own numbers. */
export function drawTurnedNumbers(): string[] {
  const bands = [52, HEIGHT - 100].map((y) => box(0, y, WIDTH, 48, '#000'));
  return [
    FRAME,
    tag('clipPath', { id: 'bands' }, ...bands),
    group({ clipPath: 'url(#bands)' }, inset(40, 34, 'url(#frame)'), ...grain(170, '#1d0802', 1), fileNumbers(true)),
  ];
}
