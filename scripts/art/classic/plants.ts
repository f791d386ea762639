import { Random } from '../../../shared/random.ts';
import { at, box, circle, ellipse, group, line, path, times } from '../svg.ts';
import { flower, scaled, SHADOW, tuft } from './details.ts';

/** Outline, shade, body, light and glint. */
type Foliage = readonly [string, string, string, string, string];

const green: Foliage = ['#1f5130', '#2c7439', '#41973f', '#66b84a', '#9bdb66'];
const autumn: Foliage = ['#6e2c17', '#b8501f', '#e07d27', '#f5a93a', '#ffd668'];
const BARK = '#4a2c18';

export function outlined(stroke: string, strokeWidth = 3): Record<string, string | number> {
  return { stroke, strokeWidth, strokeLinejoin: 'round' };
}

export function groundShadow(x: number, y: number, width: number, height = width * 0.32): string {
  return ellipse(x, y, width, height, SHADOW, { opacity: 0.24 });
}

/** A ball of leaves around 0, 0, lit from the top left. */
function crown(radius: number, [outline, shade, body, light, glint]: Foliage, seed: number): string {
  const random = Random.seeded(seed);
  const lobes = Math.round(6 + radius / 12);
  const cloud = (size: number, shift: number): ((color: string, grow?: number) => string) => {
    const puffs = times(lobes, (index) => {
      const angle = ((index + random.fraction() * 0.5) / lobes) * 2 * Math.PI;
      return { x: Math.cos(angle) * 0.7, y: Math.sin(angle) * 0.6, r: 0.27 + random.fraction() * 0.08 };
    });
    return (color, grow = 0) =>
      [{ x: 0, y: 0, r: 0.68 }, ...puffs]
        .map(({ x, y, r }) =>
          circle((x * size - shift * 0.6) * radius, (y * size - shift) * radius, r * size * radius + grow, color),
        )
        .join('');
  };
  const whole = cloud(1, 0);
  const marks = times(lobes, (index) => {
    const [angle, reach] = [index * 2.4, radius * 0.72 * Math.sqrt((index + 0.5) / lobes)];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.85];
    return at(x, y - 3, line('M-4.5 0q4.5 5 9 0', x * 0.6 + y < -radius * 0.1 ? glint : shade, 2.4));
  });
  return whole(outline, 3) + whole(shade) + cloud(0.84, 0.12)(body) + cloud(0.54, 0.3)(light) + marks.join('');
}

const trunk =
  path('M-7-34V-10Q-8-3-15 1Q-7 4 0 2Q7 4 15 1Q8-3 7-10V-34Z', '#96602f', outlined(BARK)) +
  path('M1-34H6V-10Q7-3 11 .5L2 1Z', '#744522');

function fruit(points: readonly (readonly number[])[], radius: number, color: string): string {
  const one =
    circle(0, 0, radius, color, outlined('#5c1622', 1.5)) + circle(-radius / 3, -radius / 3, radius / 3, '#ffe3dc');
  return points.map(([x, y]) => at(x, y, one)).join('');
}

function leafyTree(foliage: Foliage, seed: number): string {
  return groundShadow(69, 111, 42) + at(64, 112, trunk) + at(64, 53, crown(49, foliage, seed));
}

/** Stands on 0, 0. */
function conifer(): string {
  const tier = (top: number, half: number, height: number): string => {
    const hem = `Q${half * 0.7} ${height + 6} ${half * 0.36} ${height + 2}Q0 ${height + 11} ${-half * 0.36} ${height + 2}`;
    const shape = `M0 0Q${half * 0.4} ${height * 0.6} ${half} ${height}${hem}Q${-half * 0.7} ${height + 6} ${-half} ${height}Q${-half * 0.4} ${height * 0.6} 0 0Z`;
    const lit = `M-1 4Q${-half * 0.4} ${height * 0.64} ${4 - half} ${height - 1}Q${-half * 0.6} ${height + 2} ${-half * 0.36} ${height - 2}L-1 ${height}Z`;
    return at(0, top, path(shape, '#27754c', outlined('#16442f')), path(lit, '#47a260'));
  };
  const stem = box(-6, -20, 12, 20, '#855229', { rx: 3, ...outlined(BARK) });
  return groundShadow(5, -2, 34) + stem + tier(-68, 42, 46) + tier(-88, 33, 40) + tier(-108, 23, 34);
}

function palm(): string {
  const frond =
    path('M0 0Q22-22 50 4L40 1L39 7L30 0L27 6L19-1L15 4Z', green[2], outlined(green[0], 2.5)) +
    line('M5-3Q23-14 42-2', green[4], 2);
  const fronds = [40, -48, -4].flatMap((angle) =>
    [1, -1].map((side) =>
      group({ transform: `scale(${side} 1) rotate(${angle}) scale(${angle === -4 ? 1 : 0.82})` }, frond),
    ),
  );
  const stem = 'M54 112Q52 76 66 48';
  return [
    groundShadow(66, 114, 32),
    line(stem, BARK, 16),
    line(stem, '#b9854a', 11),
    line(stem, '#8a5a2c', 11, { strokeDasharray: '3 8', strokeLinecap: 'butt' }),
    at(
      66,
      47,
      ...fronds,
      circle(-5, 5, 6, '#7a4a24', outlined(BARK, 2)),
      circle(6, 6, 6, '#8d592c', outlined(BARK, 2)),
    ),
  ].join('');
}

function bush(seed: number): string {
  return groundShadow(68, 94, 44) + at(82, 76, crown(25, green, seed)) + at(53, 70, crown(33, green, seed + 1));
}

function flowerBed(petal: string, heart: string): string {
  const spots = [
    [44, 36],
    [86, 44],
    [26, 70],
    [62, 68],
    [100, 82],
    [48, 100],
    [78, 102],
  ];
  return spots
    .map(([x, y]) => at(x, y, at(0, 7, scaled(1.6, tuft(green[2]))), scaled(1.9, flower(petal, heart))))
    .join('');
}

function mushroom(): string {
  return [
    groundShadow(3, 0, 18),
    path('M-6-18L-8-2Q0 3 8-2L6-18Z', '#f6ead2', outlined('#6b4a32', 2.5)),
    path('M-21-16Q-19-38 0-38Q19-38 21-16Q0-8-21-16Z', '#e2473c', outlined('#6e1c1c', 2.5)),
    circle(-9, -26, 4, '#fff6e6') + circle(5, -30, 3, '#fff6e6') + circle(11, -20, 3.4, '#fff6e6'),
  ].join('');
}

function lilyPad(x: number, y: number, scale: number): string {
  const pad = 'M0 0L17-9A21 16 0 1 0 21 2Z';
  return at(
    x,
    y,
    scaled(scale, at(1, 3, path(pad, SHADOW, { opacity: 0.2 })), path(pad, green[3], outlined(green[1], 2))),
  );
}

function reed(x: number, y: number, lean: number): string {
  const head = line(`M${lean * 0.8} -42L${lean} -56`, '#7a4722', 8);
  return at(x, y, line(`M0 0Q0-30 ${lean * 1.1} -63`, green[1], 3), head, at(0, -7, scaled(2.1, tuft(green[2]))));
}

function crops(): string {
  const cabbage = circle(0, 0, 10, green[2], outlined(green[0], 2)) + circle(-1, -2, 6, green[4]);
  const furrows = times(3, (row) => {
    const y = 30 + row * 34;
    return line(`M20 ${y + 3}H108`, '#6f4726', 20) + times(3, (column) => at(32 + column * 32, y, cabbage)).join('');
  });
  return box(4, 6, 120, 118, '#96673a', { rx: 12, ...outlined('#7a5029') }) + furrows.join('');
}

export const plants = {
  oak: [
    groundShadow(138, 222, 92),
    at(128, 226, scaled(2, trunk)),
    at(128, 76, crown(64, green, 7)),
    at(180, 122, crown(58, green, 8)),
    at(76, 120, crown(60, green, 9)),
    at(128, 128, crown(52, green, 10)),
  ].join(''),
  tree: leafyTree(green, 1),
  appleTree:
    leafyTree(green, 2) +
    fruit(
      [
        [42, 40],
        [74, 28],
        [90, 56],
        [62, 62],
        [36, 68],
      ],
      5.5,
      '#ec4438',
    ),
  autumnTree: leafyTree(autumn, 3),
  pine: at(64, 115, conifer()),
  pines: at(86, 92, scaled(0.78, conifer())) + at(44, 117, scaled(0.86, conifer())),
  palm: palm(),
  bush: bush(4),
  berryBush:
    bush(6) +
    fruit(
      [
        [38, 66],
        [56, 54],
        [60, 78],
        [88, 70],
        [80, 86],
      ],
      4.5,
      '#d8386e',
    ),
  redFlowers: flowerBed('#f2544e', '#ffe27a'),
  yellowFlowers: flowerBed('#ffe04f', '#e07d27'),
  mushrooms: at(50, 80, mushroom()) + at(84, 98, scaled(0.68, mushroom())),
  stump: [
    groundShadow(68, 92, 36),
    path('M42 58V80Q40 88 32 92Q44 98 52 94Q64 102 76 94Q86 98 96 92Q88 88 86 80V58Z', '#96602f', outlined(BARK)),
    line('M54 74v14M74 75v13', '#744522', 3),
    ellipse(64, 58, 22, 13, '#ecc98c', outlined(BARK)),
    ellipse(64, 58, 12, 6.5, 'none', outlined('#c59a58', 2)),
  ].join(''),
  lilies: lilyPad(44, 48, 1.1) + lilyPad(90, 66, 0.8) + lilyPad(58, 94, 0.9) + at(42, 44, scaled(2, flower('#ffc2d9'))),
  reeds: reed(66, 84, 3) + reed(40, 102, -7) + reed(86, 108, 8),
  crops: crops(),
};
