import type { Point } from '../../../shared/grid/grid.ts';
import { Random } from '../../../shared/random.ts';
import { at, box, CELL, circle, line, path, ramp, times } from '../svg.ts';
import { flower, pebble, ripple, scaled, stone, tuft, varied } from './details.ts';
import {
  clamp,
  cornerDepth,
  inwards,
  outlines,
  pathOf,
  regions,
  roughen,
  scatter,
  slide,
  variantNoise,
} from './field.ts';
import type { Field } from './field.ts';

interface Patch {
  /** Pixels inside the terrain; negative on the earth around it. */
  depth: Field;
  seed: number;
  random: Random;
  /** A rare variant may hold something that catches the eye. */
  rare: boolean;
}

function fill(d: string, color: string, opacity?: number): string {
  return d && path(d, color, { opacity });
}

function sprinkle({ random }: Patch, amount: number, radius: number, where: Field, draw: () => string): string {
  const points = scatter(random, amount, radius, ({ x, y }) => where(x, y) > radius);
  return points.map(({ x, y }) => at(x, y, draw())).join('');
}

/** Faint light and dark blotches, wherever `where` is positive. */
function mottle(noise: Field, where: Field, light: string, dark: string): string {
  const blotches = (sign: number): string => regions((x, y) => Math.min(sign * noise(x, y) - 0.3, where(x, y) / 30))(0);
  return fill(blotches(1), light) + fill(blotches(-1), dark);
}

function earth(patch: Patch): string {
  const { depth, seed, random } = patch;
  const clear: Field = (x, y) => -depth(x, y) - 14;
  return [
    box(0, 0, CELL, CELL, '#e6c78c'),
    mottle(variantNoise(11, seed, 22, 13), () => 30, '#e9cc93', '#e3c286'),
    sprinkle(patch, 16, 3, clear, () => circle(0, 0, 1 + random.fraction(), random.pick(['#d2ad70', '#f4dfae']))),
    sprinkle(patch, random.below(3), 8, clear, () => varied(random, 0.6, 1.1, pebble('#c3a06c', '#f0dcb2'))),
  ].join('');
}

function water(patch: Patch): string {
  const { seed, random, rare } = patch;
  const depth = roughen(roughen(patch.depth, variantNoise(23, seed, 44), 17), variantNoise(22, seed, 15), 3.5);
  const shore = regions(depth);
  const shelf = regions(roughen(depth, variantNoise(24, seed, 20), 6));
  const foam = regions(roughen(depth, variantNoise(25, seed, 7), 3.5), 2);
  const surfGaps = variantNoise(26, seed, 15);
  const surf = regions((x, y) => Math.min(2, surfGaps(x, y) * 6 + 0.8) - Math.abs(depth(x, y) - 13), 2);
  const open: Field = (x, y) => depth(x, y) - 50;
  const bank = slide(depth, 0, 5);
  const wet = regions((x, y) => Math.min(depth(x, y), bank(x, y)) + 4, 2);
  const shades = ['#7fdcdc', '#55c3dd', '#3fa9dc', '#3597d6'];
  return [
    fill(shelf(-20), '#dcb97c', 0.55),
    fill(shore(-11), '#cba468'),
    fill(shore(-6), '#a97f4c'),
    fill(wet(0), '#f6fffd'),
    fill(regions((x, y) => Math.min(depth(x, y), bank(x, y) + 1), 4)(5), shades[0]),
    fill(foam(3.5), shades[0], 0.55),
    ...times(7, (step) => fill(shelf(11 + step * 7), ramp(shades, (step + 1) / 7))),
    fill(surf(0), '#ffffff', 0.7),
    mottle(variantNoise(27, seed, 24, 9), open, '#399cd9', '#3393d3'),
    sprinkle(
      patch,
      random.below(3),
      14,
      (x, y) => depth(x, y) - 26,
      () => varied(random, 0.7, 1.1, ripple('#a5e2f7', 0.5)),
    ),
    rare ? sprinkle(patch, 2, 16, depth, () => varied(random, 0.9, 1.2, ripple('#ffffff', 0.75))) : '',
  ].join('');
}

function grass(patch: Patch): string {
  const { seed, random, rare } = patch;
  const lawn = roughen(patch.depth, variantNoise(31, seed, 40), 16);
  const leaves = variantNoise(32, seed, 5.5);
  const depth = roughen(lawn, (x, y) => Math.abs(leaves(x, y)) + 0.5, 8);
  const inside: Field = (x, y) => depth(x, y) - 4;
  const edge = regions(depth, 2);
  const petal = random.pick(['#ffffff', '#ffe36b', '#ffc2d4']);
  const verge: Field = (x, y) => 16 - Math.abs(depth(x, y) + 13);
  return [
    fill(regions(slide(lawn, 2, 7))(-9), '#8a6a35', 0.25),
    fill(regions(slide(depth, 0, 5), 2)(-1.5), '#3f8434'),
    fill(edge(-1.5), '#4a9438'),
    fill(edge(1), '#8fd157'),
    fill(regions(roughen(lawn, variantNoise(33, seed, 9), 6))(5), '#82c84e'),
    fill(regions(roughen(lawn, variantNoise(34, seed, 12), 9))(17), '#76bf48'),
    mottle(variantNoise(35, seed, 17, 12), (x, y) => lawn(x, y) - 22, '#7bc34b', '#71ba45'),
    sprinkle(patch, 9, 8, inside, () => varied(random, 0.6, 1, tuft(random.pick(['#5ea83d', '#65af40', '#8fd157'])))),
    sprinkle(patch, 14, 7, verge, () => varied(random, 0.55, 0.85, tuft('#5ea83d'))),
    rare ? sprinkle(patch, 2 + random.below(3), 9, inside, () => varied(random, 0.8, 1.1, flower(petal))) : '',
  ].join('');
}

/** The faces of a cliff that look toward the viewer, each shaded by the way it turns. */
function cliffFaces(rings: Point[][], foot: (point: Point) => Point, brow: (point: Point) => Point): string {
  const faces = rings.flatMap((ring) => ring.slice(1).map((to, index) => ({ from: ring[index], to })));
  return faces
    .filter(({ from, to }) => to.x > from.x && from.y < CELL)
    .sort((a, b) => a.from.y - b.from.y)
    .map(({ from, to }) => {
      const facing = Math.atan2(to.y - from.y, to.x - from.x);
      const color = ramp(['#565971', '#75788c', '#9b9daa'], 0.5 + facing * 0.62);
      return path(pathOf([[brow(from), brow(to), foot(to), foot(from)]]), color, { stroke: color, strokeWidth: 0.6 });
    })
    .join('');
}

function crack(random: Random): string {
  const d = random.pick(['M-13-3l8 4l6-3l11 5M1-2l2-6', 'M-11 4l7-5l8 2l7-5', 'M-9-6l5 6l9 1l5 6M-4 0l-5 5']);
  return varied(random, 0.7, 1, at(0, 1.5, line(d, '#cbcbcc', 1.6)) + line(d, '#8e909c', 1.6));
}

function rock(patch: Patch): string {
  const { seed, random, rare } = patch;
  const depth = roughen(roughen(patch.depth, variantNoise(41, seed, 40), 13), variantNoise(42, seed, 9), 9);
  // Few samples make straight, broken edges.
  const crag = outlines(depth, 16);
  const raised = (height: number) => (point: Point) => ({ x: point.x, y: point.y - height * inwards(point.y, 34) });
  const [foot, brow] = [raised(-13), raised(15)];
  const lifted = (level: number, move: (point: Point) => Point): string =>
    pathOf(crag(level).map((ring) => ring.map(move)));
  const plateau: Field = (x, y) => slide(depth, 0, -15)(x, y) - 8;
  const slabs = variantNoise(43, seed, 20, 15);
  const slab = outlines(
    (x, y) => Math.min(slabs(x, y) - 0.32, (plateau(x, y) - 10) / 30, inwards(x, 20) * inwards(y, 20) - 0.4),
    8,
  )(0);
  const scree: Field = (x, y) => 15 - Math.abs(slide(depth, 0, 13)(x, y) + 13);
  return [
    fill(regions(slide(depth, 7, 17), 8)(-5), '#5b4630', 0.27),
    ...[-13, -6, 0, 7, 15].map((height) => fill(lifted(-3, raised(height)), '#484a60')),
    cliffFaces(crag(0), foot, brow),
    fill(lifted(0, brow), '#dcdbd8'),
    fill(lifted(4.5, brow), '#b1b2b8'),
    mottle(variantNoise(44, seed, 16, 12), (x, y) => plateau(x, y) - 6, '#b5b6bb', '#adaeb5'),
    at(0.5, 3, fill(pathOf(slab), '#9799a5')),
    fill(pathOf(slab), '#bfc0c3'),
    sprinkle(patch, random.below(3), 15, plateau, () => crack(random)),
    sprinkle(patch, 3, 7, plateau, () => varied(random, 0.5, 0.9, pebble('#9092a0', '#d0d0d2'))),
    sprinkle(patch, 12, 8, scree, () => scaled(clamp(random.fraction() * 0.4, 0.2, 0.33), stone())),
    rare ? sprinkle(patch, 2, 20, plateau, () => scaled(0.5 + random.fraction() * 0.3, stone())) : '',
  ].join('');
}

const painters = [water, grass, rock];

/** A tile of the ground set. Its corners hold earth and at most one other terrain. */
export function groundTile(corners: readonly number[], seed: number, rare: boolean): string {
  const filled = corners.map((terrain) => terrain < painters.length);
  const patch = { depth: cornerDepth(filled), seed, random: Random.seeded(seed), rare };
  const painter = painters.at(Math.min(...corners));
  return (filled.includes(false) ? earth(patch) : '') + (painter?.(patch) ?? '');
}
