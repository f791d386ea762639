import { deepEqual } from 'fast-equals';
import { mapVersions, type Versions } from './model.ts';
import { rowsByKey } from './rows.ts';
import { mergeSequence } from './sequence.ts';

export type JsonObject = Record<string, unknown>;

/** The keys, ids and places in lists that lead to a value. */
export type Path = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The field that names every item of these lists, if there is one. */
export function idFieldOf(lists: readonly (readonly unknown[])[]): string | undefined {
  const namesItems = (list: readonly unknown[], field: string): boolean => {
    const ids = list.map((item) => (isObject(item) ? item[field] : undefined));
    return ids.every((id) => typeof id === 'string') && new Set(ids).size === ids.length;
  };
  return ['uid', 'id'].find((field) => lists.every((list) => namesItems(list, field)));
}

/** A member's step in a path. Designers never see a uid, so an item that has one goes by its name. */
export function stepTo(key: string | number, member: unknown): string | number {
  if (!isObject(member) || member.uid !== key) return key;
  return typeof member.name === 'string' && member.name !== '' ? member.name : '…';
}

/** Merges plain JSON field by field. Where the sides clash it gives our value, and notes the place. */
export class ValueMerger {
  readonly clashes: Path[] = [];

  /** An undefined value is one that the version does not have. */
  merge<Value>(values: Versions<Value>, path: Path = []): Value {
    const { base, ours, theirs } = values;
    if (deepEqual(ours, theirs) || deepEqual(base, theirs)) return ours;
    if (deepEqual(base, ours)) return theirs;
    let merged: unknown;
    if (Array.isArray(base) && Array.isArray(ours) && Array.isArray(theirs)) {
      merged = this.mergeLists({ base, ours, theirs }, path);
    } else if (isObject(base) && isObject(ours) && isObject(theirs) && ours.type === theirs.type) {
      // Fields cannot be merged between objects of different types.
      merged = this.mergeObjects({ base, ours, theirs }, path);
    }
    if (merged === undefined) this.clashes.push(path);
    return (merged ?? ours) as Value;
  }

  mergeObjects<Value extends object>(values: Versions<Value>, path: Path): Value {
    const fields = mapVersions(values, (value) => new Map<string, unknown>(Object.entries(value)));
    // Merged as one value, because our x with their y would be a place that neither side chose.
    const places = mapVersions(fields, (each) => JSON.stringify([each.get('x'), each.get('y')]));
    this.merge(places, path);
    const keys = new Set([...fields.ours.keys(), ...fields.theirs.keys()]);
    const merged = [...keys].map((key) => {
      const versions = mapVersions(fields, (each) => each.get(key));
      return [key, this.merge(versions, [...path, key])] as const;
    });
    return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Value;
  }

  mergeByKey<Item>(lists: Versions<readonly Item[]>, key: (item: Item) => string, path: Path): Item[] {
    // Each item is wrapped in an object, because equal strings are still separate items.
    const boxed = mapVersions(lists, (list) => list.map((item) => ({ item, key: key(item) })));
    return rowsByKey(boxed, (box) => box.key).flatMap(({ base, ours, theirs }) => {
      const versions = { base: base?.item, ours: ours?.item, theirs: theirs?.item };
      const merged = this.merge(versions, [
        ...path,
        stepTo((ours ?? theirs)?.key ?? '', versions.ours ?? versions.theirs),
      ]);
      return merged === undefined ? [] : [merged];
    });
  }

  private mergeLists(lists: Versions<readonly unknown[]>, path: Path): unknown[] | undefined {
    const field = idFieldOf(Object.values(lists));
    if (field) return this.mergeByKey(lists, (item) => String((item as JsonObject)[field]), path);
    const byPlace = (run: Versions<readonly unknown[]>): unknown[] | undefined => {
      if (run.ours.length !== run.base.length || run.theirs.length !== run.base.length) return undefined;
      return run.base.map((_, index) =>
        this.merge(
          mapVersions(run, (list) => list[index]),
          path,
        ),
      );
    };
    // In a list of numbers the index has a meaning, as with the scores for one, two and three stars.
    const areNumbers = lists.base.every((item) => typeof item === 'number' || item === null);
    return (
      (areNumbers ? byPlace(lists) : undefined) ?? mergeSequence(lists, { joinsNeighbours: false, mergeRun: byPlace })
    );
  }
}
