import { hash, type Random } from '../random.ts';
import { encodeText } from '../text.ts';
import type { Level, Marker, NewMarker } from './model.ts';

// A uid says which level, definition or marker this is, through every rename, export and merge. Users never see one.

/**
 * For something that a designer has just made. It is random, so that two designers who do the same thing get different
 * uids.
 */
export function randomUid(random: Random): string {
  return spell(random.fraction() * 2 ** 32, random.fraction() * 2 ** 32);
}

/** The same parts give the same uid on any machine. Saved packs depend on that, so the arithmetic must not change. */
export function derivedUid(...parts: (string | ArrayLike<number>)[]): string {
  let first = 0x811c9dc5;
  let second = 0x2545f491;
  for (const part of parts) {
    const values = typeof part === 'string' ? encodeText(part) : part;
    for (let index = 0; index < values.length; index++) {
      first = Math.imul(first ^ values[index], 0x01000193);
      second = Math.imul(((second << 5) | (second >>> 27)) ^ values[index], 0x9e3779b1);
    }
    [first, second] = [hash(first, second, values.length), hash(second, values.length, first)];
  }
  return spell(first, second);
}

/** For a level that comes from a program or a file without a uid. The same content gives the same pack every time. */
export function contentUid({ id, name, kind, width, seed, settings, planes }: Omit<Level, 'uid' | 'markers'>): string {
  const cells = Object.values(planes).map((plane) => plane.cells);
  return derivedUid(JSON.stringify([id, name, kind, width, seed, settings]), ...cells);
}

export function freeUid(wanted: string, taken: ReadonlySet<string>): string {
  let uid = wanted;
  while (taken.has(uid)) uid = derivedUid(uid, String(taken.size));
  return uid;
}

/** Gives a uid to each item that has none, or that repeats an earlier one's. If none needs it, the list is the same. */
export function withDistinctUids<Item extends { uid?: string }>(
  items: readonly Item[],
  uidFor: (item: Item) => string,
): readonly (Item & { uid: string })[] {
  const taken = new Set(items.flatMap(({ uid }) => uid ?? []));
  if (taken.size === items.length) return items as readonly (Item & { uid: string })[];
  const unused = new Set(taken);
  return items.map((item) => {
    if (item.uid !== undefined && unused.delete(item.uid)) return item as Item & { uid: string };
    const uid = freeUid(uidFor(item), taken);
    taken.add(uid);
    return { ...item, uid };
  });
}

/** A marker's uid is distinct within its level. */
export function identifyMarkers(markers: readonly NewMarker[]): readonly Marker[] {
  return withDistinctUids(markers, ({ type, name, x, y }) => derivedUid(type, name, [x, y]));
}

function spell(...halves: number[]): string {
  return halves.map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
