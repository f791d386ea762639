import { BOTTOM, LEFT, RIGHT, TOP } from '../../../shared/autotile/layouts/neighbours.ts';
import type { Point } from '../../../shared/grid/grid.ts';
import { hash, Random } from '../../../shared/random.ts';
import { at, box, CELL, group, path, round, times } from '../svg.ts';
import { regions, variantNoise, type Field } from './field.ts';

const HALF = CELL / 2;
const HALF_WIDTH = 36;
const COBBLES = 6;
const COBBLE = CELL / COBBLES;

const sides = [
  { bit: TOP, x: 0, y: -1 },
  { bit: RIGHT, x: 1, y: 0 },
  { bit: BOTTOM, x: 0, y: 1 },
  { bit: LEFT, x: -1, y: 0 },
];

/** From the road's centre line: a quarter circle on a bend, and otherwise a ray to each neighbour. */
function distanceFromCentre(arms: readonly Point[]): Field {
  const isBend = arms.length === 2 && arms[0].x !== -arms[1].x && arms[0].y !== -arms[1].y;
  return (tileX, tileY) => {
    const [x, y] = [tileX - HALF, tileY - HALF];
    if (isBend) {
      const pivot = { x: (arms[0].x + arms[1].x) * HALF, y: (arms[0].y + arms[1].y) * HALF };
      return Math.abs(Math.hypot(x - pivot.x, y - pivot.y) - HALF);
    }
    const alongArms = arms.filter((arm) => arm.x * x + arm.y * y > 0).map((arm) => Math.abs(arm.x ? y : x));
    return Math.min(Math.hypot(x, y), ...alongArms);
  };
}

function cobble(random: Random): string {
  const [width, height] = [COBBLE - 3 - random.below(3), COBBLE - 5 - random.below(3)];
  const face = (top: number, color: string): string =>
    box(-width / 2, top - height / 2, width, height, color, { rx: 6 });
  const color = random.pick(['#d9ccb4', '#cfc0a6', '#e2d7c2', '#c6b8a2']);
  return group({ transform: `rotate(${round(random.fraction() * 20 - 10)})` }, face(1.6, '#85704f'), face(-0.6, color));
}

/** Cobbles all over a tile. */
export function paving(): string {
  const cobbles = times(COBBLES * (COBBLES + 1), (index) => {
    const [column, row] = [index % (COBBLES + 1), Math.floor(index / (COBBLES + 1))];
    return at(
      (column + (row % 2) / 2) * COBBLE,
      (row + 0.5) * COBBLE,
      cobble(Random.seeded(hash(column % COBBLES, row))),
    );
  });
  return box(0, 0, CELL, CELL, '#ad9368') + cobbles.join('');
}

export function roadTile(neighbours: number): string {
  const distance = distanceFromCentre(sides.filter(({ bit }) => neighbours & bit));
  const noise = variantNoise(51, neighbours, 10);
  const bed = regions((x, y) => HALF_WIDTH - distance(x, y) + noise(x, y) * 3);
  const cobbles = times(COBBLES * (COBBLES + 1), (index) => {
    const [column, row] = [index % (COBBLES + 1), Math.floor(index / (COBBLES + 1))];
    const [x, y] = [(column + (row % 2) / 2) * COBBLE, (row + 0.5) * COBBLE];
    // A cobble that a side cuts in two must be the same in both tiles.
    const isCut = x < 1 || x > CELL - 1;
    const random = Random.seeded(isCut ? row : hash(neighbours, column, row));
    return x < CELL + 1 && distance(x, y) < HALF_WIDTH - 3 ? at(x, y, cobble(random)) : '';
  });
  return path(bed(-9), '#6b5230', { opacity: 0.22 }) + path(bed(-5), '#ad9368') + cobbles.join('');
}
