import { deepEqual, shallowEqual } from 'fast-equals';
import { CellSnapshot } from '../../shared/pack/cell-snapshot.ts';
import type { Level, Plane } from '../../shared/pack/model.ts';
import { planesOf } from '../../shared/pack/plane.ts';
import type { Band } from '../../shared/pack/rows.ts';
import { levelEnd, type WrittenPlane } from '../../shared/pack/write.ts';
import type { NumberArray } from '../../shared/plain-data.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { encodeText } from '../../shared/text.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';

// A stroke changes a few rows of a large map. So its text is kept in bands of rows, and only those are written again.

const CELLS_IN_BAND = 512 * 512;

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
  const planes = new Map<Plane, BandedPlane>();
  const named: [string, BandedPlane][] = [];
  for (const { spec, plane } of planesOf(kindOf(level), level)) {
    const format = { values: spec.values, empty: spec.empty, optional: spec.optional };
    const known = earlier?.planes.get(plane);
    const kept = known && deepEqual(known.format, format) ? known.bands : [];
    const all = bandsOf(plane);
    const stale = all.filter(
      ({ cells }, index) => !kept[index] || CellSnapshot.mayHaveChanged(cells as NumberArray, earlier?.time ?? 0),
    );
    const made = stale.length > 0 ? await workers.run('writeBands', { format, bands: stale }, { snapshot }) : [];
    const written = { format, bands: all.map((band, index) => made[stale.indexOf(band)] ?? kept[index]) };
    planes.set(plane, written);
    named.push([spec.name, written]);
  }
  return { level, time: snapshot.time, head, planes, parts: [head, ...levelEnd(named, encodeText)] };
}

function bandsOf({ width, height, cells }: Plane): Band[] {
  const rows = Math.ceil(CELLS_IN_BAND / width);
  return Array.from({ length: Math.ceil(height / rows) }, (_, index) => {
    const top = index * rows;
    return { top, width, cells: cells.subarray(top * width, (top + rows) * width) };
  });
}
