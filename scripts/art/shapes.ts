// Writes assets/vector/shapes, the plain pictures of a designer's own pieces. Run `npm run art -- shapes` after it.
import { shapeColors, shapeNames } from '../../shared/puzzles/scripted/pictures.ts';
import { box, CELL, circle, gradient, group, line, path, ramp, round, times, writeSvg } from './svg.ts';

const colors: Record<(typeof shapeColors)[number], string> = {
  blue: '#3f8cf0',
  orange: '#f59232',
  green: '#45b957',
  purple: '#a062e8',
  red: '#e84a4f',
  yellow: '#ffcf33',
  cyan: '#35c4d4',
  grey: '#78819a',
};

const starPoints = times(10, (index) => {
  const [radius, angle] = [index % 2 ? 22 : 43, (index * Math.PI) / 5];
  return `${round(64 + radius * Math.sin(angle))} ${round(65 - radius * Math.cos(angle))}`;
});

const outlines: Record<(typeof shapeNames)[number], { shape: string; shine: string }> = {
  disc: { shape: 'M22 62a42 42 0 1 0 84 0a42 42 0 1 0-84 0Z', shine: 'M35 52A31 31 0 0 1 56 32' },
  block: {
    shape: 'M20 7H108Q121 7 121 20V104Q121 117 108 117H20Q7 117 7 104V20Q7 7 20 7Z',
    shine: 'M18 38V25Q18 18 25 18H44',
  },
  ring: {
    shape: 'M10 62a54 54 0 1 0 108 0a54 54 0 1 0-108 0ZM27 62a37 37 0 1 1 74 0a37 37 0 1 1-74 0Z',
    shine: 'M22 45A45 45 0 0 1 47 20',
  },
  diamond: { shape: 'M64 9 117 62 64 115 11 62Z', shine: 'M34 55 57 32' },
  star: { shape: `M${starPoints.join(' ')}Z`, shine: 'M56 51 63 38' },
};

function draw(name: string, ...shapes: string[]): void {
  writeSvg(`shapes/${name}`, { x: 0, y: 0, width: CELL, height: CELL }, ...shapes);
}

for (const name of shapeNames) {
  for (const color of shapeColors) {
    const tone = (amount: number): string => ramp(['#141626', colors[color], '#ffffff'], amount);
    const { shape, shine } = outlines[name];
    const edge = { strokeWidth: 4, strokeLinejoin: 'round' };
    draw(
      `${name}-${color}`,
      gradient('face', [tone(0.66), tone(0.46)]),
      group({ transform: 'translate(0 5)', opacity: 0.25 }, path(shape, '#000', { ...edge, stroke: '#000' })),
      path(shape, 'url(#face)', { ...edge, stroke: tone(0.28) }),
      line(shine, '#fff', 5, { opacity: 0.6 }),
    );
  }
}

draw('ground', box(0, 0, CELL, CELL, '#262b40'), box(3, 3, 122, 122, '#313752', { rx: 12 }));
draw(
  'unknown',
  box(14, 14, 100, 100, '#e935c133', { rx: 16, stroke: '#e935c1', strokeWidth: 5, strokeDasharray: '14 9' }),
  line('M48 50C48 30 81 30 81 50C81 63 64 61 64 76', '#fff', 9),
  circle(64, 93, 6, '#fff'),
);
