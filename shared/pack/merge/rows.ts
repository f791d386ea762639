import { runSteps, type Steps } from '../../steps.ts';
import type { Branch, Versions } from './model.ts';
import { mergeOrder } from './order.ts';

/** One item of a list, in each version that has it. */
export type Row<Item> = Partial<Versions<Item>>;

/** One way to tell that two items are the same one: their keys are equal, and `accepts` agrees. */
export interface Match<Item> {
  key: (item: Item) => string;
  accepts?: (left: Item, right: Item) => boolean;
}

/** Gives each item of `right` its partner in `left`, if it has one. Earlier matches choose first. */
export function pairUp<Item>(
  left: readonly Item[],
  right: readonly Item[],
  matches: readonly Match<Item>[],
): Map<Item, Item> {
  return runSteps(pairingUp(left, right, matches));
}

export function* pairingUp<Item>(
  left: readonly Item[],
  right: readonly Item[],
  matches: readonly Match<Item>[],
): Steps<Map<Item, Item>> {
  const partners = new Map<Item, Item>();
  for (const { key, accepts = () => true } of matches) {
    const taken = new Set(partners.values());
    const free = new Map<string, Item[]>();
    for (const item of left.filter((each) => !taken.has(each))) {
      if (!free.get(key(item))?.push(item)) free.set(key(item), [item]);
      yield;
    }
    for (const item of right.filter((each) => !partners.has(each))) {
      const candidates = free.get(key(item)) ?? [];
      const index = candidates.findIndex((candidate) => accepts(candidate, item));
      if (index >= 0) partners.set(item, candidates.splice(index, 1)[0]);
      yield;
    }
  }
  return partners;
}

export interface Matches<Item> {
  withBase: (branch: Branch) => readonly Match<Item>[];
  /** How to match items that are not in the base. */
  between: readonly Match<Item>[];
}

/** Lines up the three lists, in their merged order. What both sides deleted has no row. */
export function rowsOf<Item>(lists: Versions<readonly Item[]>, { withBase, between }: Matches<Item>): Row<Item>[] {
  const baseRows = new Map(lists.base.map((base): [Item | undefined, Row<Item>] => [base, { base }]));
  const [ourBases, theirBases] = [
    pairUp(lists.base, lists.ours, withBase('ours')),
    pairUp(lists.base, lists.theirs, withBase('theirs')),
  ];
  const ourRows = new Map<Item | undefined, Row<Item>>(
    lists.ours.map((ours) => [ours, Object.assign(baseRows.get(ourBases.get(ours)) ?? {}, { ours })]),
  );
  const partners = pairUp(
    lists.ours.filter((item) => !ourBases.has(item)),
    lists.theirs.filter((item) => !theirBases.has(item)),
    between,
  );
  const theirRows = lists.theirs.map((theirs) =>
    Object.assign(baseRows.get(theirBases.get(theirs)) ?? ourRows.get(partners.get(theirs)) ?? {}, { theirs }),
  );
  // Without a base, their order is used as the base, so our order wins.
  const base = lists.base.length > 0 ? [...baseRows.values()] : theirRows;
  return mergeOrder({ base, ours: [...ourRows.values()], theirs: theirRows });
}

/** For items that have one id throughout. */
export function rowsByKey<Item>(lists: Versions<readonly Item[]>, key: (item: Item) => string): Row<Item>[] {
  return rowsOf(lists, { withBase: () => [{ key }], between: [{ key }] });
}
