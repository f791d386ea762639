import { arrayLike, type NumberArray } from '../plain-data.ts';
import type { Steps } from '../steps.ts';

/** How many cells are saved, or copied, at a time. */
const CHUNK = 65_536;

const openSnapshots = new Set<CellSnapshot>();

/**
 * The cells of every level as they were when it was made. Making one copies nothing: an edit saves what it is about to
 * overwrite. So a huge map can be copied a little at a time, while the designer goes on painting it.
 */
export class CellSnapshot {
  /** Overwritten chunks, by where they start. */
  private readonly saved = new Map<NumberArray, Map<number, NumberArray>>();

  /** The snapshot lasts until `work` ends. */
  static async during<Result>(work: (snapshot: CellSnapshot) => Promise<Result>): Promise<Result> {
    const snapshot = new CellSnapshot();
    openSnapshots.add(snapshot);
    try {
      return await work(snapshot);
    } finally {
      openSnapshots.delete(snapshot);
    }
  }

  /** Call this before writing a level's cells, with the range of indices that may change. */
  static beforeWrite(cells: NumberArray, from: number, to: number): void {
    for (const { saved } of openSnapshots) {
      const chunks = saved.get(cells) ?? new Map<number, NumberArray>();
      saved.set(cells, chunks);
      for (let start = from - (from % CHUNK); start < to; start += CHUNK) {
        if (!chunks.has(start)) chunks.set(start, cells.slice(start, start + CHUNK));
      }
    }
  }

  copy(cells: NumberArray): Steps<NumberArray> {
    return copyCells(cells, (start) => this.saved.get(cells)?.get(start));
  }
}

/** `savedAt` gives the saved chunks, which are used instead of the current `cells`. */
export function* copyCells(
  cells: NumberArray,
  savedAt?: (start: number) => NumberArray | undefined,
): Steps<NumberArray> {
  const copy = arrayLike(cells, cells.length);
  for (let start = 0; start < cells.length; start += CHUNK) {
    copy.set(savedAt?.(start) ?? cells.subarray(start, start + CHUNK), start);
    yield;
  }
  return copy;
}
