import { deepEqual, shallowEqual } from 'fast-equals';
import PQueue from 'p-queue';
import { CellSnapshot } from '../../shared/pack/cell-snapshot.ts';
import { cellCount } from '../../shared/pack/level.ts';
import type { Level, Pack, Plane } from '../../shared/pack/model.ts';
import { planesOf } from '../../shared/pack/plane.ts';
import type { Band } from '../../shared/pack/rows.ts';
import { levelEnd, type WrittenPlane } from '../../shared/pack/write.ts';
import type { NumberArray } from '../../shared/plain-data.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { sumOf } from '../../shared/sum.ts';
import { encodeText } from '../../shared/text.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';

// A stroke changes a few rows of a large map. So its text is kept in bands of rows, and only those are written again.

const CELLS_IN_BAND = 512 * 512;
const HUGE_FROM_CELLS = 4_000_000;
/** While one writes a band, the next band is copied for the other. */
const WORKERS = 2;

type BandedPlane = WrittenPlane<Uint8Array>;

export interface BandedLevel {
  level: Level;
  /** Of the snapshot that its cells were read from. */
  time: number;
  head: Uint8Array;
  planes: ReadonlyMap<Plane, BandedPlane>;
  /** The bytes of its `levelText`. */
  parts: readonly Uint8Array[];
}

interface Writer {
  workers: Pick<EditorWorkers, 'run'>;
  snapshot: CellSnapshot;
}

export function isWrittenInBands({ width, height, unread }: Level): boolean {
  return !unread && width * height > CELLS_IN_BAND;
}

/** Whether encoding all their rows takes much of the time that a recovery write has. */
export function hasHugeMaps({ levels }: Pack): boolean {
  return sumOf(levels.filter(isWrittenInBands), cellCount) >= HUGE_FROM_CELLS;
}

/** It takes from `earlier` all that has not changed since. */
export async function writeInBands(
  level: Level,
  earlier: BandedLevel | undefined,
  { workers, snapshot }: Writer,
): Promise<BandedLevel> {
  const head =
    earlier && shallowEqual(earlier.level, level)
      ? earlier.head
      : await workers.run('writeLevelHead', { ...level, planes: {} });
  const queue = new PQueue({ concurrency: WORKERS });
  const writing = planesOf(kindOf(level), level).map(async ({ spec, plane }) => {
    const format = { values: spec.values, empty: spec.empty, optional: spec.optional };
    const known = earlier?.planes.get(plane);
    const kept = known && deepEqual(known.format, format) ? known.bands : [];
    const bands = bandsOf(plane).map(async (band, index) =>
      kept[index] && !CellSnapshot.mayHaveChanged(band.cells as NumberArray, earlier?.time ?? 0)
        ? kept[index]
        : queue.add(() => workers.run('writeBand', { format, band }, { snapshot })),
    );
    return { name: spec.name, plane, written: { format, bands: await Promise.all(bands) } };
  });
  const all = await Promise.all(writing).finally(() => queue.clear());
  const planes = new Map(all.map(({ plane, written }) => [plane, written]));
  const named = all.map(({ name, written }): [string, BandedPlane] => [name, written]);
  return { level, time: snapshot.time, head, planes, parts: [head, ...levelEnd(named, encodeText)] };
}

function bandsOf({ width, height, cells }: Plane): Band[] {
  const rows = Math.ceil(CELLS_IN_BAND / width);
  return Array.from({ length: Math.ceil(height / rows) }, (_, index) => {
    const top = index * rows;
    return { top, width, cells: cells.subarray(top * width, (top + rows) * width) };
  });
}
