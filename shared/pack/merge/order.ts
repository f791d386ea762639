import type { Versions } from './model.ts';

/**
 * Orders every item that either side has. What one side moved or added stays after the item that it follows there.
 * Where both put something in the same place, ours comes first. An item that both moved stays where ours has it.
 */
export function mergeOrder<Item>({ base, ours, theirs }: Versions<readonly Item[]>): Item[] {
  const [inOurs, inTheirs] = [new Set(ours), new Set(theirs)];
  const common = base.filter((item) => inOurs.has(item) && inTheirs.has(item));
  const [oursLeft, theirsLeft] = [unmoved(common, ours), unmoved(common, theirs)];
  const isAnchor = (item: Item): boolean => oursLeft.has(item) && theirsLeft.has(item);

  // Moved and added items, by the unmoved item that they follow.
  const followers = new Map<Item | undefined, Item[]>();
  const place = (list: readonly Item[], isPlaced: (item: Item) => boolean): void => {
    let anchor: Item | undefined;
    for (const item of list) {
      if (isAnchor(item)) anchor = item;
      else if (isPlaced(item) && !followers.get(anchor)?.push(item)) followers.set(anchor, [item]);
    }
  };
  place(ours, (item) => !oursLeft.has(item));
  place(theirs, (item) => oursLeft.has(item) || !inOurs.has(item));
  const anchored = common.filter(isAnchor).flatMap((anchor) => [anchor, ...(followers.get(anchor) ?? [])]);
  return [...(followers.get(undefined) ?? []), ...anchored];
}

/** The most items of `list` that are still in the order of `base`: a longest increasing subsequence. */
function unmoved<Item>(base: readonly Item[], list: readonly Item[]): Set<Item> {
  interface Link {
    place: number;
    previous?: Link;
  }
  const places = new Map(base.map((item, place) => [item, place]));
  const ends: Link[] = [];
  for (const item of list) {
    const place = places.get(item);
    if (place === undefined) continue;
    const length = ends.findLastIndex((end) => end.place < place) + 1;
    ends[length] = { place, previous: ends[length - 1] };
  }
  const items = new Set<Item>();
  for (let link = ends.at(-1); link; link = link.previous) items.add(base[link.place]);
  return items;
}
