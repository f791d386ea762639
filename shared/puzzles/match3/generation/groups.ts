import { sumOf } from '../../../sum.ts';
import type { Place } from '../definitions/piece.ts';
import type { Draft, Spot } from './draft.ts';
import { companions, patterns, type Pattern, type Use } from './patterns.ts';

export interface Group {
  /** From its centre outward. */
  layers: Spot[][];
  name?: Pattern['name'];
}

const TRIES = 16;
/** A group may be this many times larger or smaller than was asked, since a layer is never cut short. */
const SIZE_SLACK = 1.45;
/** If more of a pattern is blocked by other pieces, it no longer looks like a pattern. */
const MOST_BLOCKED = 0.15;
/** Obstacles stand side by side, and few of them where they would stop the refills. */
const LEAST_JOINED = 0.8;
const MOST_ON_TOP = 0.25;

/** A weighted choice. `fraction` runs from 0 up to 1. */
export function pickWeighted<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  fraction: number,
): Item | undefined {
  let rest = fraction * sumOf(items, weightOf);
  return items.find((item) => (rest -= weightOf(item)) < 0);
}

export function pickPattern(draft: Draft, use: Use): (Omit<Pattern, 'name'> & Partial<Pattern>) | undefined {
  const { symmetry, random } = draft.setting;
  const fits = (other: Pattern['symmetry']): boolean =>
    symmetry === 'none' || ['any', 'both', symmetry].includes(other) || (symmetry === 'both' && other === 'mirror');
  const all = [...patterns, ...(draft.groups.length > 0 ? companions : [])];
  return pickWeighted(all, (pattern) => (fits(pattern.symmetry) ? (pattern.suits[use] ?? 0) : 0), random.fraction());
}

/** About `size` cells that have room for a piece, in a pattern that keeps the board's symmetry. */
export function findGroup(draft: Draft, use: Use, where: Place, size: number): Group | undefined {
  const free = new Set(draft.spots.filter((spot) => draft.hasRoom(where, spot)));
  const unlocked = draft.spots.filter((spot) => !draft.isLocked(spot));
  for (let tries = 0; tries < TRIES; tries++) {
    const pattern = pickPattern(draft, use);
    if (!pattern) break;
    const whole = layersUpTo(unlocked, pattern.ranking(draft, draft.setting.random), size);
    const layers = whole.map((layer) => layer.filter((spot) => free.has(spot))).filter(({ length }) => length > 0);
    const cells = layers.flat();
    const isNearSize = cells.length >= size / SIZE_SLACK && cells.length <= size * SIZE_SLACK;
    const isWhole = cells.length >= (use === 'gems' ? 1 : 1 - MOST_BLOCKED) * whole.flat().length;
    if (isNearSize && isWhole && looksMeant(draft, use, cells)) return { layers, name: pattern.name };
  }
  return undefined;
}

/** Whole layers, as many as bring the count nearest to `size`. */
function layersUpTo(spots: readonly Spot[], rankOf: (spot: Spot) => number, size: number): Spot[][] {
  const ranks = spots.map(rankOf);
  const layers: Spot[][] = [];
  let count = 0;
  for (const rank of [...new Set(ranks)].filter(Number.isFinite).sort((a, b) => a - b)) {
    const layer = spots.filter((_, index) => ranks[index] === rank);
    if (count > 0 && count * (count + layer.length) > size * size) break;
    layers.push(layer);
    count += layer.length;
  }
  return layers;
}

function looksMeant(draft: Draft, use: Use, cells: readonly Spot[]): boolean {
  const shareOf = (test: (cell: Spot) => boolean): number => cells.filter(test).length / cells.length;
  const hasNeighbour = (cell: Spot, reach: number): boolean =>
    cells.some((other) => other !== cell && Math.hypot(other.x - cell.x, other.y - cell.y) <= reach);
  // A piece that touches no other of its group looks like an accident.
  if (shareOf((cell) => hasNeighbour(cell, Math.SQRT2 + 0.01)) < 1) return false;
  if (use === 'gems') return [0, 1].includes(shareOf((cell) => draft.hasRoom('under', cell)));
  if (use === 'carpet' || use === 'cover') return true;
  return shareOf((cell) => hasNeighbour(cell, 1)) >= LEAST_JOINED && shareOf(({ above }) => above === 0) <= MOST_ON_TOP;
}
