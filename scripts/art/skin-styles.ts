import { at, circle, ellipse, group, line, path, times } from './svg.ts';

/** One step of a moulding's profile. Each pair runs from its outside to its crest. */
interface Band {
  colors: readonly string[];
  widths: [number, number];
  /** How far it is shifted toward the light. */
  drift: [number, number];
}

/** Ornaments are drawn around 0, 0. */
export interface SkinStyle {
  bands: readonly Band[];
  floors: readonly string[];
  /** On the middle of a level edge. */
  edgeOrnament: string;
  /** On a corner. */
  boss: string;
  /** Where two cells touch diagonally. */
  knot: string;
}

function leaf(angle: number, length: number): string {
  return group(
    { transform: `rotate(${angle}) scale(${length / 20})` },
    path('M0 0Q8-10 20 0Q8 10 0 0Z', '#58b23c', { stroke: '#23561f', strokeWidth: 1.6, strokeLinejoin: 'round' }),
    path('M2-.4Q8.5-8 18-.4Z', '#93dd5c'),
  );
}

function blossom(radius: number, petal: string, shade: string): string {
  const petals = (size: number, color: string): string[] =>
    times(5, (index) => group({ transform: `rotate(${index * 72})` }, circle(0, -6, size, color)));
  return group(
    { transform: `scale(${radius / 12})` },
    at(0.4, 1, ...petals(5.8, '#4a2410')),
    ...petals(5, shade),
    at(-0.3, -0.7, ...petals(4.2, petal)),
    circle(0, 0, 3.9, '#e08a12'),
    circle(-0.3, -0.5, 3.1, '#ffd23f'),
  );
}

const grain = ['M-62-4q14-2 30 0t26 0', 'M-44 4q18 2 34 0', 'M8 3q14-2 26 0t26 0', 'M16-5q14 2 30 0'];

export const garden: SkinStyle = {
  bands: [
    { colors: ['#4a2a12', '#4a2a12'], widths: [30, 30], drift: [0, 0] },
    { colors: ['#8a5222', '#b3742f'], widths: [26, 22], drift: [0, 0.6] },
    { colors: ['#e0a85a', '#ffe0a0'], widths: [20, 17], drift: [2.4, 3] },
    { colors: ['#c98a3e', '#dfa555', '#e8b466'], widths: [17, 5], drift: [0, 1.6] },
  ],
  floors: ['#35594f', '#2d4d45'],
  edgeOrnament: [
    ...grain.map((d) => line(d, '#9c6128', 1.3, { opacity: 0.5 })),
    ellipse(0, 0, 4.5, 2.2, 'none', { stroke: '#9c6128', strokeWidth: 1.2, opacity: 0.55 }),
  ].join(''),
  boss: times(4, (index) => leaf(45 + index * 90, 18.5)).join('') + blossom(12, '#ffffff', '#e3d5dc'),
  knot: times(6, (index) => leaf(15 + index * 60, 26)).join('') + blossom(16, '#ffb3c7', '#e8799d'),
};

function jewel(radius: number, [dark, middle, light]: readonly string[]): string {
  return group(
    { transform: `scale(${radius / 14})` },
    circle(0, 0.5, 14, '#2a1a08'),
    circle(0, 0, 12.5, '#b07a1e'),
    circle(-0.4, -0.8, 11.4, '#ffe08a'),
    circle(0, 0, 9, '#5c3a0c'),
    circle(0, 0, 7.8, dark),
    circle(0.4, 1, 6, middle),
    ellipse(-2.4, -3, 3, 2, light, { transform: 'rotate(-20)' }),
  );
}

export const twilight: SkinStyle = {
  bands: [
    { colors: ['#21143a', '#21143a'], widths: [30, 30], drift: [0, 0] },
    { colors: ['#9a6618', '#c8922e'], widths: [27, 25], drift: [0, 0] },
    { colors: ['#f3c65a', '#fff0b0'], widths: [24, 20], drift: [1, 1.8] },
    { colors: ['#d9a53c', '#d9a53c'], widths: [19, 19], drift: [0, 0] },
    { colors: ['#2b1758', '#5a35a8', '#8358d8'], widths: [15, 4], drift: [0, -1.5] },
  ],
  floors: ['#3b3a6b', '#32315c'],
  edgeOrnament: [
    path('M-11 0L0-6L11 0L0 6Z', '#ffe08a', { stroke: '#2b1758', strokeWidth: 1.2 }),
    path('M-9.5 0H9.5L0 5.2Z', '#d9a53c'),
    circle(-19, 0, 2.2, '#ffe08a'),
    circle(19, 0, 2.2, '#ffe08a'),
  ].join(''),
  boss: jewel(15, ['#0b7f9c', '#35d0e6', '#e6fdff']),
  knot: jewel(19, ['#a3124f', '#ff5c93', '#ffe6ef']),
};
