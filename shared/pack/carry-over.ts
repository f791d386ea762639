import { deepEqual } from 'fast-equals';

/**
 * Carries the change from `before` to `after` over to another list: what was removed goes, what was added or changed
 * is set, and the rest of that list stays. So one edit of tags or properties suits every selected level.
 */
export function carryOver<Item>(
  before: readonly Item[],
  after: readonly Item[],
  list: readonly Item[],
  keyOf: (item: Item) => string,
): Item[] {
  const previous = new Map(before.map((item) => [keyOf(item), item]));
  const kept = new Set(after.map(keyOf));
  const items = new Map(list.map((item) => [keyOf(item), item]));
  for (const key of previous.keys()) if (!kept.has(key)) items.delete(key);
  for (const item of after) if (!deepEqual(previous.get(keyOf(item)), item)) items.set(keyOf(item), item);
  return [...items.values()];
}
