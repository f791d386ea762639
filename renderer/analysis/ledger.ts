import type { Level } from '../../shared/pack/model.ts';
import type { AnalysisOptions, Report } from '../../shared/puzzles/analysis.ts';

export type Effort = AnalysisOptions['effort'];

export interface Result {
  report: Report;
  effort: Effort;
}

/** What is known about a level. It is replaced whenever any of it changes. */
export interface Status {
  result?: Result;
  /** The result is of an earlier version of the level. */
  stale: boolean;
  /** `share` runs from 0 to 1. */
  running?: { effort: Effort; share: number };
  /** Why the last attempt gave no result. */
  failure?: string;
}

/** One version of a level's content, shared by the levels that differ only in name, notes, tags or properties. */
export interface Entry {
  status: Status;
}

/** Results are kept for undo while their levels add up to this many cells, since a report may hold one value for each. */
const RETIRED_CELLS = 3_000_000;
const LEAST_CELLS = 1000;

/**
 * Files results by content without reading a single cell. Every edit makes a new level object and undo brings the old
 * one back, so it is enough to know which edits touched the content.
 */
export class Ledger {
  private readonly entries = new WeakMap<Level, Entry>();
  /** Versions that undo may return to, oldest first, with their weights. */
  private readonly retired = new Map<Entry, number>();
  private retiredCells = 0;

  entryOf(level: Level): Entry {
    const entry = this.entries.get(level) ?? { status: { stale: false } };
    this.entries.set(level, entry);
    return entry;
  }

  /** Follows an edit, in which the levels in `painted` had cells written. Returns the entries that left the pack. */
  follow(before: readonly Level[], after: readonly Level[], painted: ReadonlySet<string>): Entry[] {
    const [had, has] = [new Set(before), new Set(after)];
    const gone = before.filter((level) => !has.has(level));
    const goneById = new Map(gone.map((level) => [level.id, level]));
    const goneByPlanes = new Map(gone.map((level) => [level.planes, level]));
    const leaving = new Map(gone.map((level) => [this.entryOf(level), level]));
    for (const level of after) {
      if (had.has(level)) continue;
      const old = goneByPlanes.get(level.planes) ?? goneById.get(level.id);
      if (old && !painted.has(level.id) && hasSameFields(old, level)) this.entries.set(level, this.entryOf(old));
      const entry = this.entryOf(level);
      if (leaving.delete(entry)) continue;
      this.unretire(entry);
      if (old?.kind === level.kind && !entry.status.result) {
        const { result } = this.entryOf(old).status;
        entry.status = { result, stale: result !== undefined };
      }
    }
    for (const [entry, level] of leaving) this.retire(entry, level);
    return [...leaving.keys()];
  }

  private retire(entry: Entry, { width, height }: Level): void {
    if (entry.status.stale) entry.status = { stale: false };
    if (!entry.status.result) return;
    const weight = Math.max(width * height, LEAST_CELLS);
    this.retired.set(entry, weight);
    this.retiredCells += weight;
    for (const oldest of this.retired.keys()) {
      if (this.retiredCells <= RETIRED_CELLS) break;
      this.unretire(oldest);
      oldest.status = { stale: false };
    }
  }

  private unretire(entry: Entry): void {
    this.retiredCells -= this.retired.get(entry) ?? 0;
    this.retired.delete(entry);
  }
}

function hasSameFields(a: Level, b: Level): boolean {
  return a.planes === b.planes && a.settings === b.settings && a.markers === b.markers && a.seed === b.seed;
}

/** Whether the status already holds a current result of at least this effort. */
export function isAnswered({ result, stale }: Status, effort: Effort): boolean {
  if (!result || stale) return false;
  return effort === 'quick' || result.effort === 'full' || result.report.verdict === 'invalid';
}
