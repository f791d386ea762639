import type { Point } from '../../../shared/grid/grid.ts';
import type { Random } from '../../../shared/random.ts';
import { at, CELL, line, path, ramp, times } from '../svg.ts';
import { pebble, scaled, SHADOW, stone, tuft, varied } from './details.ts';
import { inwards, outlines, pathOf, roughen, slide, variantNoise, wander, type Field } from './field.ts';
import { fill, mottle, sprinkle, upright, type Patch } from './patch.ts';

const BROW = 16;
const FOOT = -15;
const OUTLINE = '#484a60';

function raise({ x, y }: Point, height: number, isometric: boolean): Point {
  return { x: isometric ? x - height * inwards(x, 36) : x, y: y - height * inwards(y, 36) };
}

function facet(points: readonly Point[], color: string): string {
  return path(pathOf([points]), color, { stroke: color, strokeWidth: 0.7, strokeLinejoin: 'round' });
}

/** The faces of a cliff that look toward the viewer, each shaded by the way it turns. */
function cliffFaces(rings: Point[][], isometric: boolean): string {
  const seen = ({ x, y }: Point): Point => (isometric ? { x: x - y, y: x + y } : { x, y });
  const up = (point: Point, height: number): Point => raise(point, height, isometric);
  return rings
    .flatMap((ring) => ring.slice(1).map((to, index) => ({ from: ring[index], to })))
    .filter(({ from, to }) => seen(to).x > seen(from).x && (isometric || from.y < CELL))
    .sort((a, b) => seen(a.from).y - seen(b.from).y)
    .map(({ from, to }) => {
      // A face that touches a side goes on in the next tile, so both halves take the middle shade.
      const isCut = from.x < 4 || to.x > CELL - 4;
      const light = 0.5 + (isCut ? 0 : Math.atan2(seen(to).y - seen(from).y, seen(to).x - seen(from).x) * 0.62);
      const band = (top: number, bottom: number, shade: number): string =>
        facet(
          [up(from, top), up(to, top), up(to, bottom), up(from, bottom)],
          ramp(['#52556d', '#76788c', '#a09fa9'], light - shade),
        );
      return band(BROW, FOOT, 0) + band(FOOT + 10, FOOT, 0.16);
    })
    .join('');
}

function slab(random: Random, radius: number): string {
  const sides = 5 + random.below(2);
  const corners = times(sides, (index) => {
    const angle = ((index + random.fraction() * 0.7) / sides) * 2 * Math.PI;
    return { x: Math.cos(angle) * (radius - 3), y: Math.sin(angle) * (radius - 3) * 0.7 };
  });
  const face = (color: string): string => line(pathOf([corners]), color, 4, { fill: color });
  return at(0.5, 3, face('#94929c')) + face(random.pick(['#b6b2b0', '#bcb8b4', '#b1adad']));
}

/** About 80 pixels wide. */
function peak(): string {
  const outline = 'M-39 22L-30-2L-21-6L-8-34L4-30L17-6L25-10L39 20L22 29L-18 29Z';
  return [
    path('M-40 22L46 14L48 27L26 35L-18 33Z', SHADOW, { opacity: 0.18 }),
    path(outline, '#8a8a99', { stroke: OUTLINE, strokeWidth: 4, strokeLinejoin: 'round', paintOrder: 'stroke' }),
    path('M-8-34L4-30L17-6L13 10L22 29L2 29L5 4L-4-12Z', '#686b82'),
    path('M25-10L39 20L22 29L27 10Z', '#5e617a'),
    path('M-8-34L-4-12L-13 4L-10 16L-21-6Z', '#d3d0cd'),
    path('M-30-2L-21-6L-24 12L-39 22Z', '#bebbbb'),
    path('M17-6L25-10L27 10L13 10Z', '#aaa8b0'),
  ].join('');
}

export function rock(patch: Patch): string {
  const { seed, random, rare, isometric } = patch;
  const depth = roughen(roughen(patch.depth, wander(seed), 17), variantNoise(45, seed, 9), 9);
  // Few samples make straight, broken edges.
  const crag = outlines(depth, 16);
  const lifted = (level: number, height: number): string =>
    pathOf(crag(level).map((ring) => ring.map((point) => raise(point, height, isometric))));
  const plateau: Field = (x, y) => slide(depth, isometric ? -BROW : 0, -BROW)(x, y) - 8;
  const scree: Field = (x, y) => 16 - Math.abs(slide(depth, isometric ? -FOOT : 0, -FOOT)(x, y) + 12);
  const outcrop = at(
    58 + random.below(12),
    56 + random.below(16),
    upright(patch, scaled(0.85 + random.fraction() * 0.3, peak())),
  );
  return [
    fill(lifted(-11, FOOT - 4), '#5b4630', 0.25),
    ...[FOOT, -7, 0, 8, BROW].map((height) => fill(lifted(-3.5, height), OUTLINE)),
    cliffFaces(crag(0), isometric),
    fill(lifted(0, BROW), '#dcd8d2'),
    fill(lifted(4.5, BROW), '#aba8aa'),
    mottle(variantNoise(44, seed, 16, 12), (x, y) => plateau(x, y) - 6, '#aeabac', '#a6a3a7'),
    ...[17, 13, 10].map((radius) => sprinkle(patch, 1 + random.below(2), radius, plateau, () => slab(random, radius))),
    sprinkle(patch, 3, 7, plateau, () => varied(random, 0.5, 0.9, pebble('#8a8a99', '#cdcac7'))),
    sprinkle(patch, random.below(2), 9, plateau, () => varied(random, 0.7, 1, tuft('#7f9f58'))),
    sprinkle(patch, 12, 9, scree, () => scaled(0.22 + random.fraction() * 0.16, stone())),
    rare ? outcrop : '',
  ].join('');
}
