import { arrayLike, isNumberArray, isPlainObject, type NumberArray } from '../shared/plain-data.ts';

// A page receives a message in one go, which for a large pack stalls it for seconds. So the long lists of a large
// answer are left out of it, and the page then asks for them a piece at a time.

/** A stretch of the list that belongs at `path`. */
export interface Piece {
  path: (string | number)[];
  start: number;
  items: unknown[] | NumberArray;
  /** Of the whole list. */
  length: number;
}

/** Counted in values. A page receives this many in about half a frame. */
const PIECE_WEIGHT = 5000;
const BYTES_PER_VALUE = 400;
/** What a typed array costs beside its bytes. */
const ARRAY_WEIGHT = 5;

/** `rest` is the value without its long lists. The pieces of a list come before those of the lists inside it. */
export function cutIntoPieces(whole: unknown): { rest: unknown; pieces: Piece[] } {
  const pieces: Piece[] = [];
  const path: Piece['path'] = [];
  const add = (items: Piece['items'], start: number, length: number): number =>
    pieces.push({ path: [...path], start, items, length });

  const cut = (value: unknown): [rest: unknown, weight: number] => {
    if (isNumberArray(value)) {
      const step = (PIECE_WEIGHT * BYTES_PER_VALUE) / value.BYTES_PER_ELEMENT;
      if (value.length <= step) return [value, ARRAY_WEIGHT + value.byteLength / BYTES_PER_VALUE];
      for (let start = 0; start < value.length; start += step)
        add(value.subarray(start, start + step), start, value.length);
      return [null, 1];
    }
    if (Array.isArray(value)) return cutList(value.map(cutMember));
    if (!isPlainObject(value)) return [value, 1];
    let [rest, weight] = [value, 1];
    for (const key in value) {
      // Skipped, as a path with this key would reach the prototype.
      if (key === '__proto__') continue;
      const [member, more] = cutMember(value[key], key);
      if (!Object.is(member, value[key])) rest = { ...rest, [key]: member };
      weight += more;
    }
    return [rest, weight];
  };

  const cutMember = (member: unknown, key: string | number): ReturnType<typeof cut> => {
    path.push(key);
    const result = cut(member);
    path.pop();
    return result;
  };

  const cutList = (members: ReturnType<typeof cut>[]): ReturnType<typeof cut> => {
    const items = members.map(([member]) => member);
    let [start, weight] = [0, 1];
    members.forEach(([, more], index) => {
      weight += more;
      if (weight < PIECE_WEIGHT) return;
      add(items.slice(start, index + 1), start, items.length);
      [start, weight] = [index + 1, 1];
    });
    if (start === 0) return [items, weight];
    add(items.slice(start), start, items.length);
    return [null, 1];
  };

  const [{ whole: rest }] = cut({ whole }) as [{ whole: unknown }, number];
  return { rest, pieces: pieces.sort((a, b) => a.path.length - b.path.length) };
}

/** Fills `rest` in place, and returns the whole value. */
export async function joinPieces(rest: unknown, next: () => Promise<Piece | null>): Promise<unknown> {
  type Holder = Record<string | number, unknown>;
  const root: Holder = { whole: rest };
  for (let piece = await next(); piece; piece = await next()) {
    const { path, start, items, length } = piece;
    const holder = path.slice(0, -1).reduce((outer, key) => outer[key] as Holder, root);
    const list = (holder[path[path.length - 1]] ??= Array.isArray(items) ? [] : arrayLike(items, length));
    if (Array.isArray(items)) (list as unknown[]).push(...items);
    else (list as NumberArray).set(items, start);
  }
  return root.whole;
}
