import { at, box, CELL, circle, ellipse, gradient, group, line, path, round, tag, times, writeSvg } from './svg.ts';

// Writes assets/vector/mines. Run `npm run art -- mines` after it.

const digits = [
  { color: '#1f62d6', stroke: 'M52 43 68 31V89' },
  { color: '#1b873f', stroke: 'M46 46C47 26 82 25 82 47C82 61 58 72 46 89H84' },
  { color: '#d92f35', stroke: 'M47 39C55 26 81 29 81 45C81 54 72 59 62 59C74 59 83 64 83 74C83 92 53 95 45 80' },
  { color: '#5a35b8', stroke: 'M75 89V31L42 74H87' },
  { color: '#a34a12', stroke: 'M80 31H52L49 58C62 49 83 53 83 71C83 92 54 95 45 81' },
  { color: '#0b8590', stroke: 'M78 34C58 23 45 42 45 66C45 97 83 96 83 71C83 50 52 48 45 68' },
  { color: '#2a2d3a', stroke: 'M45 31H83C72 48 63 66 59 89' },
  { color: '#b02a84', stroke: 'M64 58C41 58 42 30 64 30C86 30 87 58 64 58C38 58 39 90 64 90C89 90 90 58 64 58Z' },
];

function draw(name: string, ...shapes: string[]): void {
  writeSvg(`mines/${name}`, { x: 0, y: 0, width: CELL, height: CELL }, ...shapes);
}

function glow(id: string, colors: readonly string[], attributes = {}): string {
  const stops = colors.map((stopColor, index) => tag('stop', { offset: index / (colors.length - 1), stopColor }));
  return tag('radialGradient', { id, ...attributes }, ...stops);
}

/** The flat stone that an open cell's number or mine lies on. */
function plate(top: string, bottom: string, edge: string): string {
  return [
    gradient('plate', [top, bottom]),
    box(6, 9, 116, 115, '#000', { rx: 20, opacity: 0.25 }),
    box(6, 6, 116, 115, edge, { rx: 20 }),
    box(6, 6, 116, 110, 'url(#plate)', { rx: 20 }),
    box(9, 9, 110, 104, 'none', { rx: 17, stroke: '#fff', strokeWidth: 2, opacity: 0.5 }),
  ].join('');
}

function mine(): string {
  const spike = (index: number): string =>
    group(
      { transform: `rotate(${index * 45})` },
      path('M-7-28-4-42H4L7-28Z', '#2b3044'),
      circle(0, -42, 5.5, '#4a526e', { stroke: '#1a1d2b', strokeWidth: 2 }),
    );
  return at(
    64,
    61,
    glow('iron', ['#7d88ad', '#343b55', '#151826'], { cx: 0.36, cy: 0.3, r: 0.78 }),
    glow('lamp', ['#ffe9a8', '#ff5a3c', '#b8161d']),
    ellipse(0, 39, 34, 9, '#000', { opacity: 0.2 }),
    ...times(8, spike),
    circle(0, 0, 33, 'url(#iron)', { stroke: '#12141f', strokeWidth: 2.5 }),
    line('M27 9A29 29 0 0 1 3 28', '#93a0cc', 2.5, { opacity: 0.45 }),
    circle(0, 0, 11, '#12141f'),
    circle(0, 0, 8, 'url(#lamp)'),
    ellipse(0, -22, 11, 4.5, '#fff', { opacity: 0.7, transform: 'rotate(-38)' }),
  );
}

function flag(top: string, bottom: string, edge: string): string {
  return [
    gradient('cloth', [top, bottom]),
    gradient('pole', ['#fff6dc', '#c79a52'], { x2: 1, y2: 0 }),
    ellipse(54, 100, 27, 7, '#0b2550', { opacity: 0.35 }),
    path('M31 99C33 84 65 84 67 99C58 104 40 104 31 99Z', '#3a3f58', { stroke: '#1c2033', strokeWidth: 2.5 }),
    box(44.5, 22, 9, 72, 'url(#pole)', { rx: 4, stroke: '#5b3d17', strokeWidth: 2.5 }),
    path('M53 27C69 22 80 39 105 43C88 53 72 68 53 67Z', 'url(#cloth)', {
      stroke: edge,
      strokeWidth: 3,
      strokeLinejoin: 'round',
    }),
    line('M59 33C68 33 75 39 85 43', '#fff', 3.5, { opacity: 0.55 }),
    circle(49, 20, 7, '#ffd23f', { stroke: '#5b3d17', strokeWidth: 2.5 }),
  ].join('');
}

function burst(outer: number, inner: number, fill: string): string {
  const points = times(24, (index) => {
    const radius = index % 2 ? inner : outer - (index % 4) * 4;
    const angle = (index * Math.PI) / 12;
    return `${round(64 + radius * Math.sin(angle))} ${round(62 - radius * Math.cos(angle))}`;
  });
  return path(`M${points.join(' ')}Z`, fill);
}

for (const [index, { color, stroke }] of digits.entries()) {
  draw(
    `number-${index + 1}`,
    plate('#fffaf0', '#efe0c2', '#c4ab7e'),
    at(0, 4, line(stroke, '#c9b48c', 15, { opacity: 0.7 })),
    at(0, 1, line(stroke, color, 15)),
    at(-1.5, -1.5, line(stroke, '#fff', 3, { opacity: 0.22 })),
  );
}

draw(
  'cover',
  gradient('rim', ['#b4e4ff', '#3f92e6']),
  gradient('face', ['#74c3fb', '#459cee']),
  box(3, 7, 122, 120, '#000', { rx: 21, opacity: 0.3 }),
  box(3, 3, 122, 121, '#2360b0', { rx: 21 }),
  box(3, 3, 122, 111, 'url(#rim)', { rx: 21 }),
  box(11, 10, 106, 97, 'url(#face)', { rx: 15 }),
  path('M11 62V25Q11 10 26 10H92C70 20 34 36 11 62Z', '#fff', { opacity: 0.16 }),
  line('M20 34V28Q20 19 29 19H40', '#fff', 5, { opacity: 0.7 }),
);

draw('mine', plate('#ffc9b8', '#f59a86', '#bd5f52'), mine());
draw('blast', plate('#f2453d', '#b81a22', '#7a0f18'), burst(64, 38, '#ff9d2b'), burst(54, 34, '#ffe873'), mine());
draw('flag', flag('#ff6a58', '#d41f2c', '#7d0f1a'));

const cross = 'M34 32 94 92M94 32 34 92';
draw('wrong-flag', flag('#d9dce6', '#9298ab', '#4b5063'), line(cross, '#fff', 18), line(cross, '#d41f2c', 11));

draw(
  'start',
  gradient('badge', ['#7df09a', '#1ea352']),
  circle(64, 65, 38, '#000', { opacity: 0.28 }),
  circle(64, 60, 38, '#fff'),
  circle(64, 60, 32, 'url(#badge)', { stroke: '#137a3b', strokeWidth: 2 }),
  path('M55 47 80 62 55 77Z', '#137a3b', { stroke: '#137a3b', strokeWidth: 7, strokeLinejoin: 'round' }),
  path('M55 45 80 60 55 75Z', '#fff', { stroke: '#fff', strokeWidth: 7, strokeLinejoin: 'round' }),
);
