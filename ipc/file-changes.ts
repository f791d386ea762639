import { z } from 'zod';
import { requireFileSize } from '../shared/limits.ts';
import { sumOf } from '../shared/sum.ts';

// An edit changes little of a large file. So the window sends only the new bytes, and names the rest.

const count = z.int().nonnegative();

/** Bytes of the earlier file, and the place in the new bytes where they belong. */
export const keptRangeSchema = z.object({ at: count, from: count, length: count });

export type KeptRange = z.infer<typeof keptRangeSchema>;

export interface FileChanges {
  added: Uint8Array[];
  kept: KeptRange[];
}

/** Parts are compared by identity. */
export function changesBetween(earlier: readonly Uint8Array[], later: readonly Uint8Array[]): FileChanges {
  const starts = [0];
  for (const [index, { length }] of earlier.entries()) starts.push(starts[index] + length);
  const places = new Map(earlier.map((part, index) => [part, index]));
  const changes: FileChanges = { added: [], kept: [] };
  let [at, next] = [0, -1];
  for (const part of later) {
    const last = changes.kept.at(-1);
    const place = places.get(part);
    if (last && earlier[next] === part) {
      last.length += part.length;
      next++;
    } else if (place !== undefined) {
      changes.kept.push({ at, from: starts[place], length: part.length });
      next = place + 1;
    } else {
      changes.added.push(part);
      at += part.length;
      next = -1;
    }
  }
  return changes;
}

/** The later file, in parts. */
export function withChanges(earlier: Uint8Array, added: Uint8Array, kept: readonly KeptRange[]): Uint8Array[] {
  requireFileSize(added.length + sumOf(kept, ({ length }) => length));
  let used = 0;
  const parts = kept.flatMap(({ at, from, length }) => {
    if (at < used || at > added.length || from + length > earlier.length)
      throw new Error('The changes do not fit the earlier file');
    return [added.subarray(used, (used = at)), earlier.subarray(from, from + length)];
  });
  return [...parts, added.subarray(used)];
}
