import { contours } from 'd3-contour';
import { createNoise4D } from 'simplex-noise';
import { clamp } from '../../../shared/clamp.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { Random } from '../../../shared/random.ts';
import { CELL, times } from '../svg.ts';

/**
 * A height at each pixel of a tile. Shapes are its contours, so tiles meet without a seam as long as the field along
 * a side depends only on what the two tiles share.
 */
export type Field = (x: number, y: number) => number;

const HALF = CELL / 2;

/** Rises smoothly from 0 on a tile's sides to 1 at `margin` pixels in. */
export function inwards(position: number, margin: number): number {
  const amount = clamp((HALF - Math.abs(position - HALF)) / margin, 0, 1);
  return amount * amount * (3 - 2 * amount);
}

/** From about -1 to 1, with features of about this size, repeating with every tile. */
function repeatingNoise(seed: number, width: number, height: number): Field {
  const random = Random.seeded(seed);
  const noise = createNoise4D(() => random.fraction());
  const turn = (2 * Math.PI) / CELL;
  const [across, down] = [0.5 / (turn * width), 0.5 / (turn * height)];
  return (x, y) =>
    noise(
      across * Math.cos(x * turn),
      across * Math.sin(x * turn),
      down * Math.cos(y * turn),
      down * Math.sin(y * turn),
    );
}

/** Noise that is a variant's own inside the tile, and common to all variants along its sides. */
export function variantNoise(common: number, variant: number, width: number, height = width): Field {
  const shared = repeatingNoise(common, width, height);
  const own = repeatingNoise(variant + common, width, height);
  return (x, y) => {
    const angle = (inwards(x, width) * inwards(y, height) * Math.PI) / 2;
    return Math.cos(angle) * shared(x, y) + Math.sin(angle) * own(x, y);
  };
}

/** A variant's own bends in the shore. It is flat along the tile's sides, so that no bend repeats with every tile. */
export function wander(variant: number): Field {
  const noise = repeatingNoise(variant, 52, 52);
  const bulge = Random.seeded(variant).fraction() - 0.5;
  return (x, y) => (noise(x, y) + bulge) * inwards(x, 44) * inwards(y, 44);
}

/** Roughly how many pixels a point lies inside the terrain that holds the `filled` corners, up to half a tile. */
export function cornerDepth(filled: readonly boolean[]): Field {
  const corners = [0, 1, 2, 3];
  const amount = filled.filter(Boolean).length;
  // Between a circle and a diamond: single patches are round, and diagonal coasts do not turn into stairs.
  const roundness = 1.8;
  const near = (corner: number, x: number, y: number): number => {
    const across = corner === 0 || corner === 3 ? x : CELL - x;
    const down = corner < 2 ? y : CELL - y;
    return HALF - (across ** roundness + down ** roundness) ** (1 / roundness);
  };
  const depth: Field = (x, y) => {
    if (amount === 3) return -near(filled.indexOf(false), x, y);
    if (amount === 4) return HALF;
    if (amount === 2 && filled[0] === filled[1]) return filled[0] ? HALF - y : y - HALF;
    if (amount === 2 && filled[0] === filled[3]) return filled[0] ? HALF - x : x - HALF;
    return Math.max(...corners.map((corner) => (filled[corner] ? near(corner, x, y) : -HALF)));
  };
  return (x, y) => clamp(depth(x, y), -HALF, HALF);
}

/** Moves a depth's contours by the noise, and leaves its deepest parts level. */
export function roughen(depth: Field, noise: Field, pixels: number): Field {
  return (x, y) => depth(x, y) + noise(x, y) * pixels * (1 - (depth(x, y) / HALF) ** 2);
}

/** Slides a field within the tile. Its sides stay put, because what lies beyond them is unknown. */
export function slide(field: Field, right: number, down: number): Field {
  return (x, y) => field(x - right * inwards(x, 32), y - down * inwards(y, 32));
}

/** The outlines of where a field, sampled every `step` pixels, is above each level. They run on past the tile. */
export function outlines(field: Field, step: number): (level: number) => Point[][] {
  const side = CELL / step + 3;
  const position = (index: number): number => clamp((index - 1) * step, 0, CELL);
  const values = times(side * side, (index) => field(position(index % side), position(Math.floor(index / side))));
  const trace = contours().size([side, side]);
  return (level) =>
    trace
      .contour(values, level)
      .coordinates.flat()
      .map((ring) => ring.map(([x, y]) => ({ x: (x - 1.5) * step, y: (y - 1.5) * step })));
}

export function pathOf(rings: readonly (readonly Point[])[]): string {
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  const isBend = (point: Point, index: number, ring: readonly Point[]): boolean =>
    (['x', 'y'] as const).every(
      (axis) => ring[index - 1]?.[axis] !== point[axis] || ring[index + 1]?.[axis] !== point[axis],
    );
  const written = rings.map((ring) => ring.filter(isBend).map(({ x, y }) => `${tenths(x)} ${tenths(y)}`));
  return written.map((points) => `M${points.join(' ')}Z`).join('');
}

/** Path data for where a field is above each level. */
export function regions(field: Field, step = 4): (level: number) => string {
  const above = outlines(field, step);
  return (level) => pathOf(above(level));
}

/** Up to `amount` points at least `radius` from the tile's sides and twice that from each other, top first. */
export function scatter(random: Random, amount: number, radius: number, fits: (point: Point) => boolean): Point[] {
  const points: Point[] = [];
  const position = (): number => radius + random.fraction() * (CELL - 2 * radius);
  for (let attempt = 0; attempt < amount * 3 && points.length < amount; attempt++) {
    const point = { x: position(), y: position() };
    if (points.every(({ x, y }) => Math.hypot(x - point.x, y - point.y) > 2 * radius)) points.push(point);
  }
  return points.filter(fits).sort((a, b) => a.y - b.y);
}
