import type { CellSnapshot } from '../../shared/pack/cell-snapshot.ts';
import { isNumberArray, isPlainObject, type NumberArray } from '../../shared/plain-data.ts';
import type { Steps } from '../../shared/steps.ts';

// A message is copied in one go, which would stall the window for a huge map. So its cells are copied beforehand, a
// little at a time, and then moved to the other thread, which costs nothing.

/** A message with fewer bytes of cells than this is quick to copy whole. */
const MOVED_FROM_BYTES = 2_000_000;

/** These hold no cells, unless a plane has such a name, and may hold thousands of objects. */
const JSON_FIELDS = new Set<unknown>(['settings', 'markers', 'properties', 'definitions', 'tilesets', 'playtests']);

/** The typed arrays in plain data. */
export function arraysIn(data: unknown): Set<NumberArray> {
  const found = new Set<NumberArray>();
  mapArrays(data, (array) => (found.add(array), array), new Map());
  return found;
}

export function areWorthMoving(arrays: ReadonlySet<NumberArray>): boolean {
  let bytes = 0;
  // A message takes the whole buffer of a view.
  for (const buffer of new Set([...arrays].map((array) => array.buffer))) bytes += buffer.byteLength;
  return bytes >= MOVED_FROM_BYTES;
}

/** A copy of the data with new arrays, whose content comes from the snapshot. */
export function* withOwnArrays(data: unknown, snapshot: CellSnapshot): Steps<unknown> {
  const copies = new Map<NumberArray, NumberArray>();
  for (const array of arraysIn(data)) copies.set(array, yield* snapshot.copy(array));
  return mapArrays(data, (array) => copies.get(array) ?? array, new Map());
}

/** What to move with a message. The sender must not need its arrays of `leastBytes` or more any longer. */
export function buffersToMove(data: unknown, leastBytes = MOVED_FROM_BYTES / 8): Transferable[] {
  const large = [...arraysIn(data)].filter(({ byteLength }) => byteLength >= leastBytes);
  return [...new Set(large.map(({ buffer }) => buffer as ArrayBuffer))];
}

/** Objects without a changed array keep their identity, and shared objects stay shared. */
function mapArrays(data: unknown, change: (array: NumberArray) => NumberArray, seen: Map<unknown, unknown>): unknown {
  if (isNumberArray(data)) return change(data);
  if (!(Array.isArray(data) || data instanceof Map || isPlainObject(data))) return data;
  if (seen.has(data)) return seen.get(data);
  const entries: [unknown, unknown][] = isPlainObject(data) ? Object.entries(data) : [...data.entries()];
  let hasChanged = false;
  for (const entry of entries) {
    if (JSON_FIELDS.has(entry[0]) && !(isPlainObject(entry[1]) && 'cells' in entry[1])) continue;
    const mapped = mapArrays(entry[1], change, seen);
    hasChanged ||= !Object.is(mapped, entry[1]);
    entry[1] = mapped;
  }
  const rebuilt = (): unknown => {
    if (Array.isArray(data)) return entries.map(([, value]) => value);
    return data instanceof Map ? new Map(entries) : Object.fromEntries(entries);
  };
  seen.set(data, hasChanged ? rebuilt() : data);
  return seen.get(data);
}
