import type { Localizable } from '../../shared/messages.ts';
import { contextOf, type PackContext } from '../../shared/pack/context.ts';
import { createPack, type Level, type Pack } from '../../shared/pack/model.ts';
import { contextFor, isSameContext, isSameForAnalysis } from '../../shared/puzzles/analysis-inputs.ts';
import type { AnalysisOptions, Report } from '../../shared/puzzles/analysis.ts';
import { contextIn, linkedLevels } from '../../shared/puzzles/linked-levels.ts';

export type Effort = AnalysisOptions['effort'];

export interface Result {
  report: Report;
  effort: Effort;
}

/** What is known about a level. It is replaced whenever any of it changes. */
export interface Status {
  result?: Result;
  /** The result is of an earlier version of the level, or of something that it refers to. */
  stale: boolean;
  /** `share` runs from 0 to 1. It is unknown until a job has ended, so throughout an analysis that is one search. */
  running?: { effort: Effort; share?: number };
  /** Why the last attempt gave no result. */
  failure?: Localizable;
}

/** One version of a level's content, with one version of what it refers to and is linked to. */
export interface Entry {
  status: Status;
  readonly context: PackContext;
  /** All entries with the same level content, including this one. */
  readonly siblings: Set<Entry>;
}

/** Results are kept for undo while their levels add up to this many cells, since a report may hold one value for each. */
const RETIRED_CELLS = 3_000_000;
const LEAST_CELLS = 1000;

/**
 * Stores results by level content, without reading any cells. Every edit makes a new level object and undo brings the
 * old one back, so it is enough to know which edits touched the content.
 */
export class Ledger {
  /** Levels that differ in nothing that analysis reads share one set. */
  private readonly contents = new WeakMap<Level, Set<Entry>>();
  /** The entries that have been looked up in the present context. */
  private entries = new WeakMap<Level, Entry>();
  /** Versions that undo may return to, oldest first, with their weights. */
  private readonly retired = new Map<Entry, number>();
  private retiredCells = 0;

  constructor(private pack = createPack('')) {}

  entryOf(level: Level): Entry {
    const entry = this.entries.get(level) ?? this.findEntry(level);
    this.entries.set(level, entry);
    return entry;
  }

  /**
   * Follows an edit, in which the levels with the `painted` ids had cells written. Returns the entries that are now
   * stale.
   */
  follow(before: Pack, after: Pack, painted: ReadonlySet<string>): Entry[] {
    const isSameArt = contextOf(after) === contextOf(this.pack);
    const hasSameLinks = (level: Level): boolean => linkedLevels(after, level) === linkedLevels(this.pack, level);
    // Most edits leave most levels in their place, and these need none of the searching below.
    const isSettled = after.levels.map(
      (level, index) => isSameArt && hasSameLinks(level) && this.handOver(before.levels.at(index), level, painted),
    );
    const [earlier, later] = [before, after].map(({ levels }) => levels.filter((_, index) => !isSettled[index]));
    const untouched = new Set(isSameArt ? later.filter(hasSameLinks) : []);
    const touched = earlier.filter((level) => !untouched.has(level) && this.contents.has(level));
    const previous = new Map(touched.map((level) => [level.uid, { level, entry: this.entryOf(level) }]));
    // A variant that is promoted hands its content to another level.
    const byCells = new Map([...previous.values()].map((old) => [old.level.planes, old]));
    if (!isSameArt) this.entries = new WeakMap();
    this.pack = after;

    const had = new Set(earlier);
    for (const level of later) {
      const own = previous.get(level.uid);
      const old = own?.level.planes === level.planes ? own : (byCells.get(level.planes) ?? own);
      if (!old && (had.has(level) || !this.contents.has(level))) continue;
      if (old && !painted.has(level.id) && !painted.has(old.level.id) && isSameForAnalysis(old.level, level)) {
        this.contents.set(level, old.entry.siblings);
      }
      this.entries.delete(level);
      const entry = this.entryOf(level);
      this.unretire(entry);
      if (entry === old?.entry) previous.delete(old.level.uid);
      else if (old?.level.kind === level.kind && !entry.status.result) {
        const { result } = old.entry.status;
        entry.status = { result, stale: result !== undefined };
      }
    }
    for (const { entry, level } of previous.values()) this.retire(entry, level);
    return [...previous.values()].map(({ entry }) => entry);
  }

  /** Gives a level the entry of its earlier version, if they plainly have the same content. */
  private handOver(old: Level | undefined, level: Level, painted: ReadonlySet<string>): boolean {
    if (old === level) return true;
    const entry = old?.uid === level.uid && this.entries.get(old);
    if (!entry || painted.has(old.id) || painted.has(level.id)) return false;
    const hasSameReferences =
      old.settings === level.settings && old.properties === level.properties && old.ownPictures === level.ownPictures;
    if (!hasSameReferences || !isSameForAnalysis(old, level)) return false;
    this.contents.set(level, entry.siblings);
    this.entries.set(level, entry);
    return true;
  }

  private findEntry(level: Level): Entry {
    const siblings = this.contents.get(level) ?? new Set();
    const context = contextFor(level, contextIn(this.pack, level));
    const known = [...siblings].find((entry) => isSameContext(entry.context, context));
    const entry = known ?? { status: { stale: false }, context, siblings };
    this.contents.set(level, siblings.add(entry));
    return entry;
  }

  private retire(entry: Entry, { width, height }: Level): void {
    if (entry.status.stale || !entry.status.result) return this.forget(entry);
    const weight = Math.max(width * height, LEAST_CELLS);
    this.retired.set(entry, weight);
    this.retiredCells += weight;
    for (const oldest of this.retired.keys()) {
      if (this.retiredCells <= RETIRED_CELLS) break;
      this.forget(oldest);
    }
  }

  private forget(entry: Entry): void {
    this.unretire(entry);
    entry.siblings.delete(entry);
    entry.status = { stale: false };
  }

  private unretire(entry: Entry): void {
    this.retiredCells -= this.retired.get(entry) ?? 0;
    this.retired.delete(entry);
  }
}

/** Whether the status already holds a current result of at least this effort. */
export function isAnswered({ result, stale }: Status, effort: Effort): boolean {
  if (!result || stale) return false;
  return effort === 'quick' || result.effort === 'full' || result.report.verdict === 'invalid';
}
