import { isPlainObject } from '../../shared/plain-data.ts';

type Fields = Record<string, unknown>;

/**
 * Passes the objects in plain data through `change`, outermost first. Where that gives a result, it is not searched
 * further. Whatever holds no changed object keeps its identity, and shared objects stay shared.
 */
export function mapParts(
  data: unknown,
  change: (part: Fields) => object | undefined,
  seen = new Map<object, unknown>(),
): unknown {
  if (!(Array.isArray(data) || data instanceof Map || isPlainObject(data))) return data;
  const known = seen.get(data) ?? (isPlainObject(data) ? change(data) : undefined);
  if (known) return (seen.set(data, known), known);

  const before: unknown[] = isPlainObject(data) ? Object.values(data) : [...data.values()];
  const after = before.map((value) => mapParts(value, change, seen));
  if (after.every((value, index) => Object.is(value, before[index]))) return data;
  const entries = (keys: unknown[]): [unknown, unknown][] => keys.map((key, index) => [key, after[index]]);
  if (Array.isArray(data)) seen.set(data, after);
  else if (data instanceof Map) seen.set(data, new Map(entries([...data.keys()])));
  else seen.set(data, Object.fromEntries(entries(Object.keys(data))));
  return seen.get(data);
}
