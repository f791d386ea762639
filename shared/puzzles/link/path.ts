import type { Point } from '../../grid/grid.ts';
import { isTile, MOST_SPOTS, pointOf, tilesOf, type Board, type Pair } from './board.ts';

/*
 * A path with at most two turns leaves both its tiles along one axis and joins the two legs with a straight bridge
 * along the other. Legs and bridge may have no length, which gives the straight and the one-turn paths.
 */

/** Whether a path joins two spots, whatever is on them. */
export function connects({ cells, stride }: Board, a: number, b: number): boolean {
  const dy = ((b / stride) | 0) - ((a / stride) | 0);
  const dx = b - a - dy * stride;
  if (isEnclosed(cells, a, stride) || isEnclosed(cells, b, stride)) return Math.abs(dx) + Math.abs(dy) === 1;
  return hasBridge(cells, a, b, 1, dx, stride) || hasBridge(cells, a, b, stride, dy, 1);
}

/** The solver's inner loop. Unlike `bridge`, it stops at the first valid bridge, and measures no more than it must. */
function hasBridge(cells: Uint8Array, a: number, b: number, step: number, offset: number, across: number): boolean {
  if (offset < 0) return hasBridge(cells, b, a, step, -offset, across);
  const forward = freeRun(cells, a, step);
  const backward = freeRun(cells, b, -step);
  if (forward + backward < offset) return false;
  const low = backward > offset ? offset - Math.min(backward, offset + freeRun(cells, a, -step)) : offset - backward;
  const high = forward > offset ? Math.min(forward, offset + freeRun(cells, b, step)) : forward;
  for (let leg = low; leg <= high; leg++) {
    if (isClearBetween(cells, a + leg * step, b + (leg - offset) * step, across)) return true;
  }
  return false;
}

/** The ends and corners of a shortest path between two spots, or null. */
export function findPath(board: Board, a: number, b: number): Point[] | null {
  const [from, to] = [pointOf(board, a), pointOf(board, b)];
  const axes = [
    { step: 1, offset: to.x - from.x, across: board.stride },
    { step: board.stride, offset: to.y - from.y, across: 1 },
  ];
  const paths = axes.flatMap(({ step, offset, across }) => {
    const leg = bridge(board.cells, a, b, step, offset, across);
    if (leg === null) return [];
    const corners = new Set([a, a + leg * step, b + (leg - offset) * step, b]);
    return [{ corners, detour: detourOf(leg, offset) }];
  });
  const shortest = paths.sort((p, q) => p.detour - q.detour || p.corners.size - q.corners.size).at(0);
  return shortest ? [...shortest.corners].map((spot) => pointOf(board, spot)) : null;
}

/** How far from `a`, in steps, the best bridge stands. `b` is `offset` steps from `a` on the same axis. */
function bridge(cells: Uint8Array, a: number, b: number, step: number, offset: number, across: number): number | null {
  // Negating could give -0, which the JavaScript engine does not store as an integer, and which is slower.
  const low = Math.max(0 - freeRun(cells, a, -step), offset - freeRun(cells, b, -step));
  const high = Math.min(freeRun(cells, a, step), offset + freeRun(cells, b, step));
  let best: number | null = null;
  for (let leg = low; leg <= high; leg++) {
    if (best !== null && detourOf(leg, offset) >= detourOf(best, offset)) break;
    if (isClearBetween(cells, a + leg * step, b + (leg - offset) * step, across)) best = leg;
  }
  return best;
}

function isEnclosed(cells: Uint8Array, spot: number, stride: number): boolean {
  return cells[spot - 1] !== 0 && cells[spot + 1] !== 0 && cells[spot - stride] !== 0 && cells[spot + stride] !== 0;
}

function detourOf(leg: number, offset: number): number {
  return Math.abs(leg) + Math.abs(leg - offset) - Math.abs(offset);
}

function freeRun(cells: Uint8Array, from: number, step: number): number {
  let length = 0;
  for (let spot = from + step; cells[spot] === 0; spot += step) length++;
  return length;
}

function isClearBetween(cells: Uint8Array, a: number, b: number, step: number): boolean {
  const end = Math.max(a, b);
  for (let spot = Math.min(a, b) + step; spot < end; spot += step) if (cells[spot] !== 0) return false;
  return true;
}

// Scratch space: making it anew would cost more than most searches do.
const sweptAcross = new Uint8Array(MOST_SPOTS);
const sweptDown = new Uint8Array(MOST_SPOTS);
const met = new Uint8Array(MOST_SPOTS);

/** The tiles that a path of at most so many turns joins to `from`. Each run of free cells is swept only once. */
export function reachableTiles({ cells, stride }: Board, from: number, turns = 2): number[] {
  const found: number[] = [];
  for (const marks of [sweptAcross, sweptDown, met]) marks.fill(0, 0, cells.length);
  let [across, down] = [[from], [from]];
  for (let turn = 0; turn <= turns; turn++) {
    const [nextDown, nextAcross]: (number[] | undefined)[] = turn < turns ? [[], []] : [];
    sweep(cells, across, 1, sweptAcross, found, nextDown);
    sweep(cells, down, stride, sweptDown, found, nextAcross);
    [down, across] = [nextDown ?? [], nextAcross ?? []];
  }
  return found;
}

/** Scans both ways along one axis from each start. Adds the new tiles that it meets, and the free cells that it passes. */
function sweep(
  cells: Uint8Array,
  starts: number[],
  step: number,
  swept: Uint8Array,
  found: number[],
  passed: number[] | undefined,
): void {
  for (const start of starts) {
    if (swept[start]) continue;
    for (let side = -1; side <= 1; side += 2) {
      let spot = start + side * step;
      for (; cells[spot] === 0; spot += side * step) {
        swept[spot] = 1;
        passed?.push(spot);
      }
      if (met[spot] || !isTile(cells[spot])) continue;
      met[spot] = 1;
      found.push(spot);
    }
  }
}

/** The tiles that would clear with this one. */
export function partnersOf(board: Board, spot: number): number[] {
  return reachableTiles(board, spot).filter((other) => board.cells[other] === board.cells[spot]);
}

/** Every pair that can be cleared now, in reading order. */
export function openPairs(board: Board): Pair[] {
  return tilesOf(board).flatMap((a) =>
    partnersOf(board, a)
      .filter((b) => b > a)
      .sort((b, c) => b - c)
      .map((b): Pair => [a, b]),
  );
}

export function hasOpenPair(board: Board): boolean {
  return tilesOf(board).some((spot) => partnersOf(board, spot).length > 0);
}
