import { hash } from '../../../shared/random.ts';
import { houseWindow } from '../classic/buildings.ts';
import { scaled, SHADOW } from '../classic/details.ts';
import { outlined } from '../classic/plants.ts';
import { at, box, circle, line, path, tag, times } from '../svg.ts';
import { courses, GOLD, INK, LIGHT_WOOD, STONE_INK, TIMBER } from './parts.ts';

// A house is three tiles wide, so that its door is on one cell: the middle one of the bottom row.

const groundShadow = box(30, 250, 350, 126, SHADOW, { rx: 22, opacity: 0.24 });
const step = box(146, 358, 92, 20, '#cfd0d4', { rx: 6, ...outlined(STONE_INK) });

function door(width: number, color: string): string {
  const [left, radius] = [192 - width / 2, width / 2];
  return [
    path(`M${left} 360V${262 + radius}a${radius} ${radius} 0 0 1 ${width} 0V360Z`, color, outlined(INK, 4)),
    line(`M${192 - width / 4} 272V357M192 266V357M${192 + width / 4} 272V357`, INK, 2, { opacity: 0.4 }),
    line(`M${left + 3} 302h20M${left + 3} 340h20`, '#383a44', 5),
    circle(left + width - 12, 320, 4.5, GOLD, outlined('#6b430a', 2)),
  ].join('');
}

function thatch(): string {
  const tiers = times(4, (fromBottom) => {
    const [y, inset] = [232 - fromBottom * 46, 10 + fromBottom * 11];
    const width = (384 - 2 * inset) / 12;
    const fringe = times(12, () => `q${-width / 2} 13 ${-width} 0`).join('');
    const straws = times(26, (index) => {
      const roll = hash(3, index, fromBottom);
      const x = inset + 14 + (index * (356 - 2 * inset)) / 25;
      return line(
        `M${x} ${y - 30 + (roll % 10)}l${(x - 192) / 55} ${16 + ((roll >> 4) % 9)}`,
        roll % 3 ? '#c9952f' : '#fbe59a',
        2.5,
      );
    });
    const color = ['#e2b449', '#e8bd54', '#edc660', '#f1cf6e'][fromBottom];
    return (
      path(`M${inset + 14} ${y - 56}H${370 - inset}L${384 - inset} ${y}${fringe}Z`, color, outlined('#8a5a1c', 3.5)) +
      straws.join('')
    );
  });
  const ties = times(9, (index) => line(`M${76 + index * 27} 32l16 16m0-16l-16 16`, '#8a5a1c', 2.5));
  return tiers.join('') + box(50, 24, 284, 32, '#d9a53c', { rx: 16, ...outlined('#6d4413', 4) }) + ties.join('');
}

function cottage(): string {
  return [
    groundShadow,
    box(28, 210, 328, 152, '#f7ead0', { rx: 4, ...outlined(INK, 4) }),
    box(30, 340, 324, 20, '#a6a0a0'),
    line('M37 220V356M347 220V356M140 220V338M244 220V338M34 338H350', TIMBER, 8),
    box(30, 212, 324, 46, INK, { opacity: 0.25 }),
    ...[88, 296].map((x) => at(x, 290, scaled(1.4, houseWindow()))),
    door(68, '#a8672f'),
    step,
    thatch(),
    box(268, 16, 36, 66, '#a6a9b5', { rx: 4, ...outlined(STONE_INK) }),
    box(263, 7, 46, 16, '#cfd0d4', { rx: 4, ...outlined(STONE_INK) }),
  ].join('');
}

function slates(): string {
  const rows = times(7, (fromBottom) => {
    const [y, inset] = [196 - fromBottom * 25, 14 + fromBottom * 5];
    const amount = 12 - (fromBottom % 2);
    const width = (384 - 2 * inset) / amount;
    return times(amount, (column) => {
      const color = ['#4f7fb8', '#5a8bc4', '#4673aa'][hash(4, column, fromBottom) % 3];
      const shape = `M0 0h${width}v22q0 10-10 10H10q-10 0-10-10Z`;
      return at(
        inset + column * width,
        y,
        path(shape, color, outlined('#28406b', 2)),
        line('M6 21q1 5 7 5', '#9cc3ec', 2),
      );
    }).join('');
  });
  const ridge = box(40, 34, 304, 17, '#3a5c92', { rx: 8, ...outlined('#1d2d4d') });
  return path('M44 42H340L373 222H11Z', '#28406b', outlined('#1d2d4d', 4)) + rows.join('') + ridge;
}

function archedWindow(): string {
  const arch = 'M-19 30V-10a19 19 0 0 1 38 0V30Z';
  return (
    line(arch, '#e3e4ea', 12) + path(arch, '#ffd98a', outlined(STONE_INK)) + line('M0-28V29M-18 2H18', STONE_INK, 3)
  );
}

function hall(): string {
  const stones = courses(384, 6, 26, ['#b9bcc8', '#aeb1bf', '#c3c5cf'], '#7c7f92');
  return [
    groundShadow,
    tag('svg', { x: 26, y: 206, width: 332, height: 156 }, stones),
    box(26, 206, 332, 156, 'none', { rx: 3, ...outlined('#383a4d', 4) }),
    box(28, 208, 328, 38, '#1d2d4d', { opacity: 0.3 }),
    ...[80, 304].map((x) => at(x, 296, archedWindow())),
    slates(),
    path('M128 362V214L192 142L256 214V362Z', '#d5d6de', outlined('#383a4d', 4)),
    line('M118 222L192 138L266 222', '#1d2d4d', 20) + line('M118 222L192 138L266 222', '#5a8bc4', 12),
    circle(192, 212, 19, GOLD, outlined(STONE_INK, 4)) + line('M192 195v34M175 212h34', STONE_INK, 3),
    line('M146 358V300a46 46 0 0 1 92 0V358', '#9a9db0', 11),
    door(80, '#8a4f26'),
    step,
  ].join('');
}

function fence(): string {
  const rail = (y: number): string => line(`M-8 ${y}H136`, INK, 14) + line(`M-8 ${y}H136`, '#b9793c', 8);
  const post = (x: number): string => path(`M${x - 10} 104V44L${x} 30L${x + 10} 44V104Z`, LIGHT_WOOD, outlined(INK));
  return box(0, 96, 128, 15, SHADOW, { opacity: 0.2 }) + rail(58) + rail(84) + post(32) + post(96);
}

export const outsides = { cottage: cottage(), hall: hall(), fence: fence() };
