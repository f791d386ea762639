import type { Random } from '../../../shared/random.ts';
import { circle, ellipse, group, line, path, round, times } from '../svg.ts';

// Small things that lie on the ground, each drawn around 0, 0.

export const SHADOW = '#1d2b3a';

export function scaled(scale: number, ...children: string[]): string {
  return group({ transform: `scale(${round(scale)})` }, ...children);
}

/** In a random size, and facing either way. */
export function varied(random: Random, least: number, most: number, drawing: string): string {
  const scale = round(least + random.fraction() * (most - least));
  return group({ transform: `scale(${random.pick([scale, -scale])} ${scale})` }, drawing);
}

export function tuft(color: string): string {
  return path('M-5 4Q-5-1-8-4Q-3-3-2 1Q-2-4 0-8Q3-4 2 1Q4-3 8-3Q5 0 5 4Q0 5.5-5 4Z', color);
}

export function flower(petal: string, heart = '#ffc531'): string {
  const petals = times(5, (index) => {
    const angle = (index * 2 * Math.PI) / 5;
    return circle(3 * Math.sin(angle), -3 * Math.cos(angle), 2.2, petal);
  });
  return ellipse(1, 3, 5.5, 3.5, '#3f8a33', { opacity: 0.6 }) + petals.join('') + circle(0, 0, 1.8, heart);
}

export function pebble(dark: string, light: string): string {
  return [
    ellipse(1, 1.8, 5.4, 3.4, SHADOW, { opacity: 0.14 }),
    ellipse(0, 0, 5, 3.6, dark),
    ellipse(-0.6, -0.9, 3.9, 2.4, light),
  ].join('');
}

/** A faceted stone about 40 pixels wide. */
export function stone(): string {
  const outline = 'M-19 6L-15-8L-5-15L9-13L18-3L19 8L9 14L-10 14Z';
  return [
    ellipse(3, 11, 21, 7, SHADOW, { opacity: 0.22 }),
    path(outline, '#8d909f', { stroke: '#4f5166', strokeWidth: 2, strokeLinejoin: 'round' }),
    path('M18-3L18.3 7.5L9 13.2L4 2L11-4Z', '#70738a'),
    path('M-18.2 6L-14.5-7.5L-9 0L-9.7 13.2Z', '#a6a9b5'),
    path('M-14.5-7.5L-4.8-14.2L8.7-12.2L17-3L11-4L4 2L-9 0Z', '#cfd0d4'),
    line('M-11-7L-4-11.5L5-10.5', '#f1f0ec', 1.6),
  ].join('');
}

export function ripple(color: string, opacity: number): string {
  return line('M-12 0q4-3.5 8 0t8 0t8 0', color, 2.4, { opacity });
}
