import { isPlainObject } from './plain-data.ts';

/**
 * How to make a value from an earlier one. A worker answers with a delta, so unchanged parts are not copied back and
 * keep their identity. Null means no change. A number in `items` is an index into the earlier list.
 */
export type Delta =
  null | { value: unknown } | { fields: [name: string, delta: Delta][] } | { items: (number | { value: unknown })[] };

/** Compares by identity, so the time depends only on how much has changed. */
export function deltaBetween(before: unknown, after: unknown): Delta {
  if (before === after) return null;
  if (Array.isArray(before) && Array.isArray(after)) {
    const places = new Map(before.map((item, index) => [item, index]));
    return { items: after.map((value: unknown) => places.get(value) ?? { value }) };
  }
  if (!isPlainObject(before) || !isPlainObject(after)) return { value: after };
  return { fields: Object.entries(after).map(([name, value]) => [name, deltaBetween(before[name], value)]) };
}

export function withDelta<Value>(before: Value, delta: Delta): Value {
  if (!delta) return before;
  if ('value' in delta) return delta.value as Value;
  const parts = before as Record<string, unknown>;
  if ('items' in delta)
    return delta.items.map((item) => (typeof item === 'number' ? parts[item] : item.value)) as Value;
  return Object.fromEntries(delta.fields.map(([name, inner]) => [name, withDelta(parts[name], inner)])) as Value;
}
