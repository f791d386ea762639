import { deepEqual } from 'fast-equals';
import { freeId } from '../free-id.ts';
import { countOn } from './counting.ts';

/** The first free id that follows `previous`: `007` is followed by `008`, and `cave` by `cave-2`. */
export function nextId(previous: string, taken: ReadonlySet<string>): string {
  let id = previous;
  for (let next = countOn(id); next !== undefined; next = countOn(id)) {
    id = next;
    if (!taken.has(id)) return id;
  }
  return freeId(id, taken);
}

/**
 * `nextId` for many ids in turn, each of which is then taken. It remembers where it stopped, so it skips each taken id
 * only once.
 */
export function idCounter(taken: Set<string>): (previous: string) => string {
  const shortcuts = new Map<string, string>();
  const after = (id: string): string | undefined => shortcuts.get(id) ?? countOn(id);
  return (previous) => {
    const passed: string[] = [];
    let last = previous;
    for (let next = after(last); next !== undefined && taken.has(next); next = after(last)) {
      passed.push(last);
      last = next;
    }
    for (const id of passed) shortcuts.set(id, last);
    const free = nextId(last, taken);
    taken.add(free);
    return free;
  };
}

export interface Joined<Item> {
  all: readonly Item[];
  /** The added items' old ids, with their new ones. */
  renamed: Map<string, string>;
}

/** Adds the items that are not there yet. One whose id is taken or reserved gets a free id. */
export function joinById<Item extends { id: string }>(
  present: readonly Item[],
  added: readonly Item[],
  reserved: readonly string[] = [],
): Joined<Item> {
  let all = present;
  const renamed = new Map<string, string>();
  for (const item of added) {
    const isTwin = (other: Item): boolean =>
      other.id.startsWith(item.id) && deepEqual(other, { ...item, id: other.id });
    const twin = all.find(isTwin);
    const id = twin?.id ?? freeId(item.id, new Set([...reserved, ...all.map((other) => other.id)]));
    if (!twin) all = [...all, { ...item, id }];
    if (id !== item.id) renamed.set(item.id, id);
  }
  return { all, renamed };
}
