import { deepEqual } from 'fast-equals';
import type { Point, Rect, Size } from '../../grid/grid.ts';
import { FLIP_DIAGONAL } from '../../grid/orientation.ts';
import { boundsOf, contains, intersect } from '../../grid/rect.ts';
import type { LevelFormat } from '../kind.ts';
import type { Level } from '../model.ts';
import { optionalPlane, planesOf } from '../plane.ts';
import { contentBounds, reframed, turned } from '../reframe.ts';
import { anchoredFrame } from '../reshape.ts';
import { differingFields, forEachDifference, specsOf } from './compare.ts';
import { branches, mapVersions, type Versions } from './model.ts';

/** Every offset is tried while offsets times cells stay under this. Larger maps try the Resize dialog's anchors. */
const SEARCH_BUDGET = 50_000_000;
const ANCHORS = [0, 0.5, 1];
const QUARTER_TURNS = [0, 2, 4, 6].map((flips) => flips | FLIP_DIAGONAL);

/**
 * Brings three versions of a level to one size, so that the same cell is in the same place in each. Undefined if the
 * sides resized it in ways that clash, or if one cut off what the other changed.
 */
export function alignLevels(kind: LevelFormat, levels: Versions<Level>): Versions<Level> | undefined {
  const base = boundsOf(levels.base);
  const [ours, theirs] = branches.map((branch) => resizeFrame(kind, levels.base, levels[branch]));
  if (!ours || !theirs) return undefined;
  const [across, down] = (
    [
      ['x', 'width'],
      ['y', 'height'],
    ] as const
  ).map(([start, length]) => mergeSpan(mapVersions({ base, ours, theirs }, (frame) => [frame[start], frame[length]])));
  if (!across || !down) return undefined;

  const frames = { base, ours, theirs };
  const views = mapVersions(frames, ({ x, y }) => ({
    x: across[0] - x,
    y: down[0] - y,
    width: across[1],
    height: down[1],
  }));
  const isCutOff = branches.some((branch) =>
    hasChangeOutside(kind, levels.base, frames[branch], levels[branch], views[branch]),
  );
  return isCutOff ? undefined : mapVersions(levels, (level, version) => seenThrough(kind, level, views[version]));
}

function mergeSpan({ base, ours, theirs }: Versions<number[]>): number[] | undefined {
  if (deepEqual(ours, base)) return theirs;
  return deepEqual(theirs, base) || deepEqual(theirs, ours) ? ours : undefined;
}

/** Unlike `reframed`, it keeps the markers that fall outside, so that their merge can tell a move from a deletion. */
function seenThrough(kind: LevelFormat, level: Level, view: Rect): Level {
  if (deepEqual(view, boundsOf(level))) return level;
  const markers = level.markers.map((marker) => ({ ...marker, x: marker.x - view.x, y: marker.y - view.y }));
  return { ...reframed(kind, level, view), markers };
}

function hasChangeOutside(kind: LevelFormat, base: Level, frame: Rect, side: Level, view: Rect): boolean {
  if (deepEqual(intersect(view, boundsOf(side)), boundsOf(side))) return false;
  const unchanged = reframed(kind, base, frame);
  // Settings may hold things that have a position, such as a map's objects.
  const changesBy = (see: (level: Level) => Level): number =>
    differingFields(see(side).settings, see(unchanged).settings).length;
  if (changesBy((level) => reframed(kind, level, view)) < changesBy((level) => level)) return true;
  return specsOf(kind, [side]).some((spec) => {
    const extra = spec.onVertices ? 1 : 0;
    const kept = { ...view, width: view.width + extra, height: view.height + extra };
    let isFound = false;
    forEachDifference(side, unchanged, spec, (x, y) => (isFound ||= !contains(kept, x, y)));
    return isFound;
  });
}

/** Where `side` lies in the cells of `base`. Undefined if it was turned or redrawn, and not only resized. */
function resizeFrame(kind: LevelFormat, base: Level, side: Level): Rect | undefined {
  if (base.width === side.width && base.height === side.height) return boundsOf(base);
  const { frame, misses } = bestFrame(kind, base, side);
  const isTurned =
    base.width === side.height &&
    base.height === side.width &&
    QUARTER_TURNS.some((turn) => countMisses(kind, turned(kind, base, turn), side, boundsOf(side), misses) < misses);
  const overlap = intersect(frame, boundsOf(base));
  const shared = { ...overlap, x: overlap.x - frame.x, y: overlap.y - frame.y };
  const half = (overlap.width * overlap.height) / 2;
  const isRedrawn = misses > half && countMisses(kind, base, reframed(kind, side, shared), overlap, Infinity) > half;
  return isTurned || isRedrawn ? undefined : frame;
}

/** The frame, with the size of `to`, in which `from` looks most like `to`. The top left wins a tie. */
export function bestFrame(kind: LevelFormat, from: Level, to: Level): { frame: Rect; misses: number } {
  let best = { frame: boundsOf(to), misses: Infinity };
  for (const { x, y } of offsetsToTry(kind, from, to)) {
    const frame = { ...boundsOf(to), x, y };
    const misses = countMisses(kind, from, to, frame, best.misses);
    if (misses < best.misses) best = { frame, misses };
    if (misses === 0) break;
  }
  return best;
}

function* offsetsToTry(kind: LevelFormat, from: Level, to: Size): Generator<Point> {
  for (const y of ANCHORS) for (const x of ANCHORS) yield anchoredFrame(from, to, { x, y });
  yield contentBounds(kind, from);
  const [across, down] = [from.width - to.width, from.height - to.height];
  if ((Math.abs(across) + 1) * (Math.abs(down) + 1) * to.width * to.height > SEARCH_BUDGET) return;
  for (let y = Math.min(0, down); y <= Math.max(0, down); y++) {
    for (let x = Math.min(0, across); x <= Math.max(0, across); x++) yield { x, y };
  }
}

/** It stops counting at `enough`. */
function countMisses(kind: LevelFormat, from: Level, to: Level, frame: Point, enough: number): number {
  const places = new Map(from.markers.map((marker) => [marker.uid, marker]));
  let misses = to.markers.filter(({ uid, x, y }) => {
    const before = places.get(uid);
    return before && (before.x !== x + frame.x || before.y !== y + frame.y);
  }).length;
  for (const { spec, plane } of planesOf(kind, to)) {
    const source = optionalPlane(from, spec.name);
    for (let y = 0; source && y < plane.height && misses < enough; y++) {
      const row = y + frame.y;
      for (let x = 0; x < plane.width; x++) {
        const column = x + frame.x;
        const isInside = row >= 0 && row < source.height && column >= 0 && column < source.width;
        const value = isInside ? source.cells[row * source.width + column] : (spec.empty ?? 0);
        if (value !== plane.cells[y * plane.width + x]) misses++;
      }
    }
  }
  return misses;
}
