import { memoize } from '../memoize.ts';
import { arrayLike, type NumberArray } from '../plain-data.ts';
import type { Steps } from '../steps.ts';

/** How many bytes are saved, or copied, at a time. */
const CHUNK = 65_536;

const openSnapshots = new Set<CellSnapshot>();

/** Counts the writes to any cells. */
let clock = 0;
/** When each chunk was last written. Cells that fit one chunk are not followed. */
const writeTimesOf = memoize<ArrayBufferLike, number[]>(() => []);

/**
 * The cells of every level as they were when it was made. Making one copies nothing: an edit saves what it is about to
 * overwrite. So a huge map can be copied a little at a time, while the designer goes on painting it.
 */
export class CellSnapshot {
  /** For `mayHaveChanged`. */
  readonly time = clock;
  /** Overwritten chunks, by their numbers. */
  private readonly saved = new Map<ArrayBufferLike, Uint8Array[]>();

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
  static beforeWrite({ buffer, byteOffset, BYTES_PER_ELEMENT: size }: NumberArray, from: number, to: number): void {
    const times = buffer.byteLength > CHUNK ? writeTimesOf(buffer) : undefined;
    for (let chunk = Math.floor((byteOffset + from * size) / CHUNK); chunk * CHUNK < byteOffset + to * size; chunk++) {
      if (times) times[chunk] = ++clock;
      for (const { saved } of openSnapshots) {
        const copies = saved.get(buffer) ?? [];
        copies[chunk] ??= chunkOf(buffer, chunk).slice();
        saved.set(buffer, copies);
      }
    }
  }

  /** False only if these cells, which may be a part of a plane, are as they were at a snapshot's `time`. */
  static mayHaveChanged(cells: NumberArray, time: number): boolean {
    const { buffer } = cells;
    return buffer.byteLength <= CHUNK || chunksOf(cells).some((chunk) => writeTimesOf(buffer)[chunk] > time);
  }

  /** Whether these cells can be read directly, as no edit has written them. */
  isCurrent({ buffer }: NumberArray): boolean {
    return !this.saved.has(buffer);
  }

  /** A plane's cells, or a part of them. */
  copy(cells: NumberArray): Steps<NumberArray> {
    return copyCells(cells, (chunk) => this.saved.get(cells.buffer)?.[chunk]);
  }
}

/** `savedAt` gives the saved chunks, which are used instead of the current `cells`. */
export function* copyCells(
  cells: NumberArray,
  savedAt?: (chunk: number) => Uint8Array | undefined,
): Steps<NumberArray> {
  const copy = arrayLike(cells, cells.length);
  const bytes = new Uint8Array(copy.buffer);
  for (const chunk of chunksOf(cells)) {
    const source = savedAt?.(chunk) ?? chunkOf(cells.buffer, chunk);
    const start = chunk * CHUNK - cells.byteOffset;
    bytes.set(source.subarray(Math.max(0, -start), bytes.length - start), Math.max(0, start));
    yield;
  }
  return copy;
}

/** The numbers of the chunks of its buffer that an array lies in. */
function chunksOf({ byteOffset, byteLength }: NumberArray): number[] {
  const chunks: number[] = [];
  for (let chunk = Math.floor(byteOffset / CHUNK); chunk * CHUNK < byteOffset + byteLength; chunk++) chunks.push(chunk);
  return chunks;
}

function chunkOf(buffer: ArrayBufferLike, chunk: number): Uint8Array {
  return new Uint8Array(buffer).subarray(chunk * CHUNK, (chunk + 1) * CHUNK);
}
