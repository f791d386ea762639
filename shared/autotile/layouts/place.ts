import type { Point } from '../../grid/grid.ts';
import { boundsOf, forEachCell } from '../../grid/rect.ts';
import { freeId } from '../../free-id.ts';
import type { AutoSet, CornerSet } from '../sheet.ts';
import type { Layout } from './layouts.ts';
import { assignTile, NOTHING_AT_ALL, transitionPattern, variantsOf, type Transition } from './slots.ts';
import { addTerrain, isSamePair, transitionsOf } from './terrains.ts';

// eslint-disable-next-line lingui/no-unlocalized-strings -- names that are stored in the pack
const setNames: Record<AutoSet['type'], string> = { corner: 'Terrain', edge: 'Roads', blob: 'Walls', a2: 'Floor' };

/** The transition that a new corner set starts with. */
export const FIRST_TRANSITION: Transition = { inner: 1, outer: 0 };

function freeIdentity(type: AutoSet['type'], others: readonly AutoSet[]): Pick<AutoSet, 'id' | 'name'> {
  const stem = setNames[type].toLowerCase();
  const id = freeId(stem, new Set(others.map((set) => set.id)));
  return { id, name: setNames[type] + id.slice(stem.length).replace('-', ' ') };
}

/** A copy of the set, with a name that none of `others` has. */
export function copyOfSet(set: AutoSet, others: readonly AutoSet[]): AutoSet {
  return { ...set, ...freeIdentity(set.type, others) };
}

/** A corner set before its first terrain. No sheet may hold it until it has one. */
export function unstartedSet(others: readonly AutoSet[]): CornerSet {
  return { type: 'corner', ...freeIdentity('corner', others), terrains: [], base: 0, tiles: [] };
}

/** A set with no tiles yet, with a name that none of `others` has. */
export function createSet(type: AutoSet['type'], others: readonly AutoSet[]): AutoSet {
  const { id, name } = freeIdentity(type, others);
  if (type === 'a2') return { type, id, name, column: 0, row: 0 };
  if (type !== 'corner') return { type, id, name, tiles: [] };
  return addTerrain(addTerrain(unstartedSet(others)));
}

/** Fills the slots that a layout covers from the tiles whose top left is at `origin`. Other slots stay as they are. */
export function placeLayout(set: AutoSet, layout: Layout, origin: Point, transition: Transition): AutoSet {
  if (set.type === 'a2') return { ...set, column: origin.x, row: origin.y };
  const kept = set.type === 'corner' ? [NOTHING_AT_ALL, ...sharedSolids(set, transition)] : [];
  let placed: AutoSet = set;
  forEachCell(boundsOf(layout), (x, y) => {
    const shows = layout.rows[y][x];
    if (shows === null) return;
    const pattern = set.type === 'corner' ? transitionPattern(transition, shows) : shows;
    if (!kept.includes(pattern)) placed = assignTile(placed, pattern, { x: origin.x + x, y: origin.y + y });
  });
  return placed;
}

/** Solid tiles that the set's other transitions already rely on. */
function sharedSolids(set: CornerSet, transition: Transition): number[] {
  return transitionsOf(set)
    .filter((other) => !isSamePair(other, transition))
    .flatMap((other) => [transitionPattern(other, 0), transitionPattern(other, 15)])
    .filter((pattern) => variantsOf(set, pattern).length > 0);
}
