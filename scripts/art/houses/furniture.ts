import { hash } from '../../../shared/random.ts';
import { SHADOW } from '../classic/details.ts';
import { groundShadow, outlined } from '../classic/plants.ts';
import { at, box, circle, ellipse, group, line, path, times } from '../svg.ts';
import { flame, GOLD, INK, LIGHT_WOOD, STONE_INK, TIMBER, WOOD } from './parts.ts';

const shade = (x: number, y: number, width: number, height: number): string =>
  box(x, y, width, height, SHADOW, { rx: 10, opacity: 0.24 });

const bed = [
  shade(18, 30, 106, 214),
  box(12, 6, 104, 56, TIMBER, { rx: 16, ...outlined(INK) }),
  box(16, 36, 96, 186, '#fbf3e2', { rx: 8, ...outlined(INK) }),
  box(30, 46, 68, 38, '#ffffff', { rx: 14, ...outlined('#b9ad98', 2.5) }),
  box(14, 98, 100, 122, '#4f8fd0', { rx: 8, ...outlined('#24487a') }),
  ...times(9, (index) =>
    index % 2 ? '' : box(18 + (index % 3) * 31, 122 + Math.floor(index / 3) * 31, 30, 30, '#6fa9e2'),
  ),
  box(12, 96, 104, 24, '#dcecfb', { rx: 8, ...outlined('#24487a') }),
  box(12, 210, 104, 26, WOOD, { rx: 6, ...outlined(INK) }),
].join('');

function bookcase(): string {
  const shelves = times(3, (shelf) => {
    const y = 98 + shelf * 48;
    const books = times(6, (index) => {
      const roll = hash(5, index, shelf);
      const color = ['#c8453c', '#4f8fd0', '#5fa650', '#e9b64a', '#8b62b8'][roll % 5];
      const height = 25 + ((roll >> 6) % 10);
      return box(25 + index * 13, y - height, 12, height, color, { rx: 2, ...outlined(INK, 1.5) });
    });
    return box(22, y - 40, 84, 40, '#4d2c16') + books.join('');
  });
  return (
    shade(16, 150, 108, 72) +
    box(12, 44, 104, 166, WOOD, { rx: 4, ...outlined(INK) }) +
    shelves.join('') +
    box(7, 34, 114, 16, LIGHT_WOOD, { rx: 4, ...outlined(INK) })
  );
}

const table = [
  shade(22, 62, 224, 60),
  ...[28, 212].map((x) => box(x, 76, 16, 38, TIMBER, { rx: 3, ...outlined(INK) })),
  box(14, 22, 228, 72, '#96602f', { rx: 10, ...outlined(INK) }),
  box(14, 12, 228, 70, WOOD, { rx: 10, ...outlined(INK) }),
  box(92, 12, 72, 80, '#fbf3e2', outlined('#b9ad98', 2)) + line('M100 14V90M156 14V90', '#d9573f', 3),
  ...[54, 202].map(
    (x) => ellipse(x, 47, 22, 17, '#ffffff', outlined('#8d909f', 2.5)) + ellipse(x, 47, 12, 9, '#e9b66a'),
  ),
  ellipse(128, 52, 22, 15, TIMBER, outlined(INK, 2.5)),
  ...[
    [119, 46],
    [137, 46],
    [128, 38],
  ].map(([x, y]) => circle(x, y, 8.5, '#e3423a', outlined('#7d1f1c', 2))),
].join('');

const barrel = [
  groundShadow(68, 108, 42),
  path('M32 34Q20 70 32 104Q64 122 96 104Q108 70 96 34Z', WOOD, outlined(INK)),
  line('M48 46Q43 78 48 110M64 48V113M80 46Q85 78 80 110', TIMBER, 2),
  line('M28 56Q64 76 100 56M28 88Q64 108 100 88', '#5d6070', 6),
  ellipse(64, 34, 32, 16, LIGHT_WOOD, outlined(INK)) + ellipse(64, 34, 23, 10, 'none', outlined(WOOD, 2)),
].join('');

const crate = [
  shade(24, 70, 94, 50),
  box(20, 18, 88, 30, '#e6bd84', { rx: 3, ...outlined(INK) }),
  box(20, 44, 88, 68, LIGHT_WOOD, { rx: 3, ...outlined(INK) }),
  box(32, 55, 64, 46, WOOD, outlined(TIMBER, 2)),
  line('M36 98L92 58', TIMBER, 13) + line('M36 98L92 58', LIGHT_WOOD, 9),
].join('');

const stool = [
  groundShadow(66, 94, 30),
  line('M46 62L42 92M82 62L86 92M64 66V98', INK, 11) + line('M46 62L42 92M82 62L86 92M64 66V98', TIMBER, 5.5),
  ellipse(64, 60, 29, 19, '#96602f', outlined(INK)) + ellipse(64, 53, 29, 19, WOOD, outlined(INK)),
].join('');

const potPlant = [
  groundShadow(68, 110, 30),
  ...[-62, 62, -32, 32, 0].map((angle, index) =>
    group(
      { transform: `translate(64 78) rotate(${angle})` },
      path('M0 0C-20-22-14-52 0-66C14-52 20-22 0 0Z', index < 2 ? '#3f8f3c' : '#5fb548', outlined('#23542a', 2.5)),
      line('M0-8V-48', '#9bdc72', 2),
    ),
  ),
  path('M44 82H84L78 114H50Z', '#cf6a42', outlined('#6d2f1c')) +
    box(39, 74, 50, 14, '#e2855a', { rx: 4, ...outlined('#6d2f1c') }),
].join('');

const pillar = [
  groundShadow(70, 112, 46),
  box(28, 98, 72, 22, '#b9bcc8', { rx: 4, ...outlined(STONE_INK) }),
  box(40, 24, 48, 76, '#dcdde4', outlined(STONE_INK)) + box(72, 26, 14, 72, '#b9bcc8'),
  line('M52 38V92M64 38V92M76 38V92', '#9a9db0', 2.5),
  box(28, 6, 72, 24, '#eceef2', { rx: 4, ...outlined(STONE_INK) }),
].join('');

const rug = [
  ...times(14, (index) => line(`M14 ${37 + index * 14}H370`, '#f3e3c3', 4)),
  box(28, 26, 328, 204, '#a8483a', { rx: 8, ...outlined('#6d2a22') }),
  box(46, 44, 292, 168, '#c25a44', outlined('#e9b66a', 5)),
  path('M192 66L272 128L192 190L112 128Z', '#2f6f7d', outlined('#e9b66a', 4)),
  path('M192 102L226 128L192 154L158 128Z', '#f3e3c3'),
  ...[80, 304].flatMap((x) => [76, 180].map((y) => path(`M${x} ${y - 13}l14 13l-14 13l-14-13Z`, '#e9b66a'))),
].join('');

const runner = (top: number): string =>
  box(12, top, 104, 160, '#2b5793', { rx: 6, ...outlined('#1d2d4d') }) +
  box(24, top + 12, 80, 160, '#3a6db0', outlined(GOLD, 3));

const brazier = [
  circle(64, 54, 52, '#ffc861', { opacity: 0.16 }),
  groundShadow(66, 112, 32),
  line('M64 84V110M52 84L42 110M76 84L86 110', '#383a44', 7),
  ellipse(64, 66, 32, 10, '#33211f', outlined('#2b2d36')),
  at(64, 72, flame(1.05)),
  path('M32 66Q64 82 96 66Q90 92 64 92T32 66Z', '#5d6070', outlined('#2b2d36')),
].join('');

const sack =
  path('M-10-34L-16-48Q0-42 16-48L10-34C36-16 36 20 22 22H-22C-36 20-36-16-10-34Z', '#e3cb98', outlined('#7a5c2e')) +
  line('M-11-33H11', TIMBER, 4);

export const furniture = {
  bed,
  bookcase: bookcase(),
  table,
  barrel,
  crate,
  stool,
  potPlant,
  pillar,
  rug,
  runner: runner(-24),
  runnerEnd: runner(10),
  brazier,
  sacks: groundShadow(66, 106, 52) + at(84, 70, sack) + at(46, 88, sack),
};
