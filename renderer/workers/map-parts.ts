import { isPlainObject } from '../../shared/plain-data.ts';

/**
 * Passes the objects, lists and maps in plain data through `change`, outermost first, each with the key that it stands
 * under. Where that gives a result, it is not searched further. Whatever holds no changed part keeps its identity, and
 * shared parts stay shared.
 */
export function mapParts(whole: unknown, change: (part: object, key: unknown) => object | undefined): unknown {
  const seen = new Map<object, unknown>();
  const visit = (data: unknown, key?: unknown): unknown => {
    if (!(Array.isArray(data) || data instanceof Map || isPlainObject(data))) return data;
    const known = seen.get(data) ?? change(data, key);
    if (known) return (seen.set(data, known), known);

    const before: [unknown, unknown][] = isPlainObject(data) ? Object.entries(data) : [...data.entries()];
    const after = before.map(([name, value]) => visit(value, name));
    if (after.every((value, index) => Object.is(value, before[index][1]))) return data;
    const entries = before.map(([name], index) => [name, after[index]] as const);
    seen.set(data, Array.isArray(data) ? after : data instanceof Map ? new Map(entries) : Object.fromEntries(entries));
    return seen.get(data);
  };
  return visit(whole);
}
