import { deepEqual } from 'fast-equals';
import { InputError } from '../errors.ts';
import { boundsOf } from '../grid/rect.ts';
import { msg } from '../messages.ts';
import type { LevelFormat } from './kind.ts';
import type { LevelEdit } from './level-edit.ts';
import type { Level } from './model.ts';
import { planesOf } from './plane.ts';

// A legend is a list in a level's settings. In a plane that names it, the value n stands for its nth entry.

export const MAX_LEGEND = 255;

export function legendOf({ settings }: Level, legend: string): readonly unknown[] {
  return (settings as Record<string, unknown[] | undefined>)[legend] ?? [];
}

/** The value that stands for an entry. A new entry is added to the legend, in place of an unused one if it is full. */
export function legendValue(edit: LevelEdit, legend: string, entry: unknown): number {
  const entries = legendOf(edit.level, legend);
  const known = entries.findIndex((other) => deepEqual(other, entry));
  if (known >= 0) return known + 1;
  const used = entries.length < MAX_LEGEND ? null : usedValues(edit.kind, edit.level, legend);
  const free = used ? entries.findIndex((_, index) => !used.has(index + 1)) : entries.length;
  if (free < 0) {
    throw new InputError(msg('A level can hold at most {most} different pieces and values.', { most: MAX_LEGEND }));
  }
  edit.update({ settings: withLegend(edit.level, legend, entries.toSpliced(free, 1, entry)) });
  return free + 1;
}

export function legendNames(kind: LevelFormat, { settings }: Level): string[] {
  return [...new Set(kind.planes(settings).flatMap(({ legend }) => legend ?? []))];
}

/** A copy of the level whose settings hold only the legend entries that its cells use. */
export function cellsAlone(kind: LevelFormat, level: Level): Level {
  const legends = legendNames(kind, level);
  const pruned = legends.reduce(
    (each, legend) => renumbered(kind, each, legend, usedEntries(kind, each, legend)),
    level,
  );
  const kept = Object.entries(pruned.settings as object).filter(([name]) => legends.includes(name));
  return { ...pruned, settings: { ...(kind.defaultSettings as object), ...Object.fromEntries(kept) } };
}

/** A copy whose legends hold only the entries in use, in an order that does not depend on what was painted first. */
export function withCanonicalLegends(kind: LevelFormat, level: Level): Level {
  return legendNames(kind, level).reduce((each, legend) => {
    const entries = usedEntries(kind, each, legend).sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    return { ...renumbered(kind, each, legend, entries), settings: withLegend(each, legend, entries) };
  }, level);
}

/** The entries that some cell holds. */
function usedEntries(kind: LevelFormat, level: Level, legend: string): unknown[] {
  const entries = legendOf(level, legend);
  if (entries.length === 0) return [];
  const used = usedValues(kind, level, legend);
  return entries.filter((_, index) => used.has(index + 1));
}

/** Makes `entries` the legend. Cells keep their meaning, and those whose entry is gone are emptied. */
export function replaceLegend(edit: LevelEdit, legend: string, entries: readonly unknown[]): void {
  const values = renumbering(legendOf(edit.level, legend), entries);
  for (const { spec } of planesOf(edit.kind, edit.level)) {
    if (spec.legend !== legend) continue;
    edit.write(spec.name, boundsOf(edit.level), ({ cells }) => cells.set(cells.map((value) => values[value] ?? 0)));
  }
  edit.update({ settings: withLegend(edit.level, legend, entries) });
}

/**
 * Versions of one level, rewritten so that all have the same legends. Their cells can then be compared and merged as
 * plain numbers. The first keeps its numbers if there is room. Null if together they use more than a legend holds.
 */
export function withSharedLegends(kind: LevelFormat, versions: readonly Level[]): Level[] | null {
  let shared = [...versions];
  const legends = new Set(versions.flatMap((level) => legendNames(kind, level)));
  for (const legend of legends) {
    const used = versions.flatMap((level) => usedEntries(kind, level, legend));
    const entries = [[...legendOf(versions[0], legend), ...used], used]
      .map((list) => list.filter((entry, index) => list.findIndex((other) => deepEqual(other, entry)) === index))
      .find(({ length }) => length <= MAX_LEGEND);
    if (!entries) return null;
    shared = shared.map((level) => renumbered(kind, level, legend, entries));
  }
  return shared;
}

function renumbered(kind: LevelFormat, level: Level, legend: string, entries: readonly unknown[]): Level {
  if (deepEqual(legendOf(level, legend), entries)) return level;
  const values = renumbering(legendOf(level, legend), entries);
  const planes = { ...level.planes };
  for (const { spec, plane } of planesOf(kind, level)) {
    if (spec.legend === legend)
      planes[spec.name] = { ...plane, cells: Uint8Array.from(plane.cells, (value) => values[value] ?? 0) };
  }
  return { ...level, planes, settings: withLegend(level, legend, entries) };
}

/** For each old value, the new one. */
function renumbering(before: readonly unknown[], after: readonly unknown[]): number[] {
  return [0, ...before.map((entry) => after.findIndex((other) => deepEqual(other, entry)) + 1)];
}

function usedValues(kind: LevelFormat, level: Level, legend: string): Set<number> {
  const planes = planesOf(kind, level).filter(({ spec }) => spec.legend === legend);
  return new Set(planes.flatMap(({ plane }) => [...new Set<number>(plane.cells)]));
}

/** An empty legend is left out. */
function withLegend({ settings }: Level, legend: string, entries: readonly unknown[]): unknown {
  const others = Object.entries(settings as object).filter(([name]) => name !== legend);
  return Object.fromEntries(entries.length > 0 ? [...others, [legend, entries]] : others);
}
