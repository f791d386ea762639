// Writes assets/vector/sokoban. Run `npm run art -- sokoban` after it.
import { box, CELL, circle, ellipse, gradient, group, line, path, writeSvg } from './svg.ts';

function draw(name: string, ...shapes: string[]): void {
  writeSvg(`sokoban/${name}`, { x: 0, y: 0, width: CELL, height: CELL }, ...shapes);
}

function brick(x: number, y: number, fill: string): string {
  return [
    box(x + 2, y + 2, 60, 39, '#39405c', { rx: 7 }),
    box(x + 2, y + 2, 60, 34, fill, { rx: 7 }),
    line(`M${x + 10} ${y + 8}H${x + 40}`, '#fff', 3, { opacity: 0.22 }),
  ].join('');
}

function crate(light: string, dark: string, edge: string): string[] {
  const stroke = { stroke: edge, strokeWidth: 3 };
  return [
    gradient('wood', [light, dark]),
    box(12, 18, 104, 104, '#000', { rx: 12, opacity: 0.28 }),
    box(12, 10, 104, 106, edge, { rx: 11 }),
    box(12, 10, 104, 100, 'url(#wood)', { rx: 11, ...stroke }),
    box(28, 26, 72, 68, dark, { rx: 3, ...stroke }),
    box(28, 26, 72, 68, '#000', { rx: 3, opacity: 0.14 }),
    line('M46 27V93M64 27V93M82 27V93', edge, 2, { opacity: 0.55 }),
    path('M28 82 87 26H100V38L41 94H28Z', 'url(#wood)', { ...stroke, strokeLinejoin: 'round' }),
    line('M30 17H70', '#fff', 3, { opacity: 0.5 }),
    ...[20, 108].flatMap((x) => [18, 102].map((y) => circle(x, y, 2.8, edge))),
  ];
}

draw(
  'floor',
  gradient('slab', ['#eadfc6', '#e0d2b4']),
  box(0, 0, CELL, CELL, '#cdbd9b'),
  box(2, 2, 124, 124, 'url(#slab)', { rx: 8 }),
  ...[
    [30, 36],
    [92, 24],
    [74, 96],
    [22, 100],
    [104, 70],
  ].map(([x, y]) => ellipse(x, y, 3.5, 2, '#c9b893', { opacity: 0.6 })),
);

// Half bricks at both sides are the same, so that walls join.
draw(
  'wall',
  box(0, 0, CELL, CELL, '#272c42'),
  brick(0, 0, '#66729b'),
  brick(64, 0, '#5d688f'),
  ...[-32, 96].map((x) => brick(x, 42.67, '#616d96')),
  brick(32, 42.67, '#6d79a3'),
  brick(0, 85.33, '#5a658b'),
  brick(64, 85.33, '#69759e'),
);

// The corners show around a box or the player.
draw(
  'goal',
  box(5, 5, 118, 118, '#45b957', { rx: 14, opacity: 0.25 }),
  line(
    'M6 32V16Q6 6 16 6H32M96 6H112Q122 6 122 16V32M122 96V112Q122 122 112 122H96M32 122H16Q6 122 6 112V96',
    '#259a48',
    7,
  ),
  circle(64, 64, 23, 'none', { stroke: '#259a48', strokeWidth: 6 }),
  circle(64, 64, 10, '#259a48'),
);

draw('box', ...crate('#f6bd6a', '#d98a36', '#7a4414'));

const outline = { stroke: '#232842', strokeWidth: 3, strokeLinejoin: 'round' };
draw(
  'player',
  gradient('suit', ['#5aa9ff', '#2c6fd6']),
  gradient('hat', ['#ffe066', '#f5a91f']),
  ellipse(64, 114, 35, 8, '#000', { opacity: 0.25 }),
  ...[41, 67].map((x) => box(x, 102, 20, 14, '#5b3d27', { rx: 6, ...outline })),
  ...[-1, 1].map((way) =>
    group(
      { transform: `translate(64 0) scale(${way} 1)` },
      line('M20 74 31 88', '#232842', 17),
      line('M20 74 31 88', '#ef5a4f', 11),
      circle(33, 93, 7.5, '#ffd2a8', outline),
    ),
  ),
  box(40, 64, 48, 30, '#ef5a4f', { rx: 12, ...outline }),
  path('M47 67H54V80H74V67H81L88 90V99Q88 107 80 107H48Q40 107 40 99V90Z', 'url(#suit)', outline),
  ...[52, 76].map((x) => circle(x, 85, 2.8, '#ffe066')),
  ellipse(64, 50, 27, 24, '#ffd2a8', outline),
  ...[53, 75].flatMap((x) => [ellipse(x, 53, 3.6, 4.8, '#232842'), circle(x + 1.2, 51, 1.3, '#fff')]),
  ...[45, 83].map((x) => ellipse(x, 60, 4.5, 3, '#ff8f7a', { opacity: 0.6 })),
  line('M58 63Q64 68 70 63', '#232842', 2.6),
  path('M36 39C36 3 92 3 92 39Z', 'url(#hat)', outline),
  box(58, 9, 12, 28, '#ffe98f', { rx: 5, ...outline }),
  box(30, 35, 68, 9, '#f5a91f', { rx: 4.5, ...outline }),
);
