import { hash } from '../../../shared/random.ts';
import { outlined } from '../classic/plants.ts';
import { at, box, CELL, circle, line, path, tag, times } from '../svg.ts';
import { courses, flame, GOLD, INK, LIGHT_WOOD, STONE_INK, TIMBER } from './parts.ts';

// A room is a floor, the face of its far wall, and a frame: the tops of the walls all round.

const FRAME = 34;

function planks(seed: number): string {
  const boards = times(4, (row) => {
    const roll = hash(seed, row);
    const [y, joint] = [row * 32, 18 + (roll % 92)];
    return [
      box(0, y, CELL, 32, ['#d2a060', '#cb9856', '#d6a768', '#c89452'][row]),
      box(0, y, CELL, 2.5, '#96652f'),
      box(0, y + 2.5, CELL, 2, '#e6bd84'),
      (row + seed) % 2
        ? box(joint, y, 2.5, 32, '#96652f') + [-7, 10].map((x) => circle(joint + x, y + 17, 1.8, '#8a5a2a')).join('')
        : '',
      line(`M${8 + ((roll >> 8) % 70)} ${y + 12 + ((roll >> 16) % 12)}h${20 + ((roll >> 12) % 22)}`, '#b9833f', 2),
    ].join('');
  });
  return boards.join('');
}

const flagstones = courses(CELL, 2, 64, ['#b4b2b8', '#aaa9b2', '#bcbabe'], '#8b8a98');

const plaster = [
  box(0, 0, CELL, CELL, '#f3e3c3'),
  box(0, 88, CELL, 40, '#a8672f'),
  ...times(4, (index) => box(index * 32 + 15, 88, 2.5, 40, TIMBER)),
  box(0, 82, CELL, 9, '#c48d4c') + box(0, 91, CELL, 3, INK, { opacity: 0.35 }),
  box(0, 120, CELL, 8, '#5f381b'),
  box(0, 0, CELL, 14, INK, { opacity: 0.2 }),
].join('');

const masonry =
  courses(CELL, 4, 32, ['#8a8da3', '#80839a', '#9396aa'], '#5a5c73') +
  box(0, 120, CELL, 8, '#43455a') +
  box(0, 0, CELL, 14, '#1d1f30', { opacity: 0.3 });

const window = [
  box(30, 20, 68, 54, '#8fd8f2', { rx: 4, ...outlined(INK) }),
  path('M34 60L70 23H84L36 71Z', '#d6f4ff'),
  line('M64 22V72M32 47H96', TIMBER, 4),
  ...['M22 16H46Q44 46 32 52L36 76H22Z', 'M106 16H82Q84 46 96 52L92 76H106Z'].map((d) =>
    path(d, '#d9573f', outlined('#7d2a22', 2.5)),
  ),
  line('M17 16H111', TIMBER, 5),
].join('');

const banner = [
  path('M36 18H92V104L64 88L36 104Z', '#b8323a', outlined('#5e1a20')),
  line('M43 22V92L64 80L85 92V22', GOLD, 2.5),
  path('M51 62V42L58 50L64 38L70 50L77 42V62Z', GOLD),
  line('M28 18H100', INK, 7) + line('M28 18H100', LIGHT_WOOD, 3),
].join('');

const hearth = [
  tag('svg', { x: 8, y: 0, width: 112, height: 128 }, courses(CELL, 6, 22, ['#b9bcc8', '#a6a9b5'], '#70738a')),
  box(8, -4, 112, 130, 'none', outlined(STONE_INK)),
  path('M28 126V86a36 30 0 0 1 72 0V126Z', '#33211f', outlined(STONE_INK)),
  line('M44 120L84 114M44 114L84 120', '#96602f', 8),
  at(64, 116, flame(0.9)),
  box(2, 36, 124, 13, '#a8672f', { rx: 4, ...outlined(INK) }),
].join('');

const torch = [
  ...[46, 32].map((radius) => circle(64, 52, radius, '#ffc861', { opacity: 0.16 })),
  path('M56 62H72L67 100H61Z', TIMBER, outlined(INK, 2.5)),
  at(64, 62, flame(0.7)),
  box(52, 60, 24, 9, '#383a44', { rx: 3 }),
].join('');

/** The line runs along the middle of the wall's top, and on past the tile's sides. */
function frame(d: string): string {
  const stroke = (color: string, width: number): string => line(d, color, width, { strokeLinecap: 'butt' });
  return stroke('#2e1b12', FRAME) + stroke('#96602f', FRAME - 8) + stroke(TIMBER, FRAME - 16);
}

const [NEAR, FAR] = [FRAME / 2, CELL - FRAME / 2];

const doorway = [
  box(10, 0, 108, 92, '#cfd0d4', { rx: 8, ...outlined(STONE_INK) }),
  box(12, -2, 104, 54, '#e3dccb'),
  box(30, 8, 68, 36, '#a8483a', { rx: 6, ...outlined('#6d2a22', 2.5) }),
  box(38, 16, 52, 20, 'none', { rx: 3, ...outlined('#e9b66a', 2) }),
  line('M12 54H116', '#9a9db0', 3),
  ...[2, 108].map((x) => box(x, -6, 18, 62, '#96602f', { rx: 4, ...outlined('#2e1b12', 4) })),
].join('');

export const rooms = {
  planks: planks(1),
  wornPlanks: planks(2),
  flagstones,
  wornFlagstones: flagstones + line('M78 12l9 14l-5 9l11 13M46 92l12 5l7 14', '#8b8a98', 2),
  plaster,
  window: plaster + window,
  hearth: plaster + hearth,
  masonry,
  banner: masonry + banner,
  torch: masonry + torch,
  topLeft: frame(`M${FAR} 140V${FAR}H140`),
  top: frame(`M-12 ${FAR}H140`),
  topRight: frame(`M-12 ${FAR}H${NEAR}V140`),
  left: frame(`M${FAR} -12V140`),
  right: frame(`M${NEAR} -12V140`),
  bottomLeft: frame(`M${FAR} -12V${NEAR}H140`),
  bottom: frame(`M-12 ${NEAR}H140`),
  bottomRight: frame(`M${NEAR} -12V${NEAR}H-12`),
  doorway,
};
