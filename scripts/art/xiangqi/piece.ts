import type { Side } from '../../../shared/puzzles/xiangqi/pieces.ts';
import { at, circle, gradient, path, tag } from '../svg.ts';
import { outline } from './lettering.ts';

/** Red is carved in pale boxwood and Black inlaid in ebony, so the sides differ in tone as well as colour. */
const FINISHES = [
  {
    face: ['#fffaea', '#f7e3b8', '#e2bd80'],
    edge: '#a9763a',
    rim: '#6f4319',
    ink: '#c01f1a',
    cut: '#fff',
    weight: 2.2,
  },
  {
    face: ['#5c6470', '#30353e', '#1b1e24'],
    edge: '#101216',
    rim: '#050608',
    ink: '#f6dfa4',
    cut: '#000',
    weight: 1.6,
  },
];

/** The middle of the top face, which lies above the cell's because the piece has thickness. */
const X = 64;
const Y = 59;

export function drawPiece(side: Side, character: string): string[] {
  const { face, edge, rim, ink, cut, weight } = FINISHES[side];
  const stops = face.map((stopColor, index) => tag('stop', { offset: [0, 0.55, 1][index], stopColor }));
  const isLatin = /\w/.test(character);
  const lettering = outline(character, X, Y, isLatin ? 72 : 68);
  const strokeWidth = isLatin ? weight + 3 : weight;
  const engraving = (color: string, opacity: number): string =>
    circle(X, Y, 44.5, 'none', { stroke: color, strokeWidth: 2.4, opacity: 0.85 * opacity }) +
    path(lettering, color, { stroke: color, strokeWidth, strokeLinejoin: 'round', opacity });
  return [
    tag('radialGradient', { id: 'face', cx: 0.38, cy: 0.28, r: 0.8 }, ...stops),
    gradient('edge', [edge, face[2], edge], { x2: 1, y2: 0 }),
    gradient('bevel', ['#ffffffc0', '#ffffff0d', '#00000038'], { x1: 0.3, x2: 0.7 }),
    tag('filter', { id: 'soft' }, tag('feGaussianBlur', { stdDeviation: 2.4 })),
    circle(65.5, 69.5, 53, '#2a1404', { opacity: 0.55, filter: 'url(#soft)' }),
    path(`M10 ${Y}a54 54 0 0 1 108 0v7a54 54 0 0 1-108 0z`, 'url(#edge)', { stroke: rim, strokeWidth: 1.4 }),
    circle(X, Y, 53.3, 'url(#face)'),
    circle(X, Y, 51.6, 'none', { stroke: 'url(#bevel)', strokeWidth: 3.4 }),
    at(0.5, 1.4, engraving(cut, 0.8)),
    engraving(ink, 1),
  ];
}
