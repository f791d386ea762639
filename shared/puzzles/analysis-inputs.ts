import { deepEqual, shallowEqual } from 'fast-equals';
import { memoize } from '../memoize.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { contentFor } from '../pack/references.ts';
import { kindOf, kinds } from './registry.ts';

// A report depends on a level's cells, on the fields compared here, on what the level refers to, and on the levels
// that are linked to it. Nothing else.

/** The definitions and tilesets that the level refers to, directly or through each other. Analysis sees no others. */
export function contextFor(level: Level, context: PackContext): PackContext {
  if (context.linked) return narrowedForGroup(context);
  if (context.tilesets.length + context.definitions.length === 0) return context;
  const { tilesets, definitions } = contentFor({ ...context, images: [], levels: [] }, [level], kinds);
  return { tilesets, definitions };
}

const narrowedForGroup = memoize((context: PackContext): PackContext => {
  const { linked = [] } = context;
  const { tilesets, definitions } = contentFor({ ...context, images: [], levels: [] }, linked, kinds);
  return { tilesets, definitions, linked };
});

export function isSameContext(a: PackContext, b: PackContext): boolean {
  return (
    shallowEqual(a.linked, b.linked) && deepEqual(a.definitions, b.definitions) && deepEqual(a.tilesets, b.tilesets)
  );
}

/** Whether two versions of a level have the same report, given that no cell was written between them. */
export function isSameForAnalysis(a: Level, b: Level): boolean {
  return (
    a.kind === b.kind &&
    a.width === b.width &&
    a.height === b.height &&
    shallowEqual(a.planes, b.planes) &&
    a.seed === b.seed &&
    deepEqual(a.markers, b.markers) &&
    (a.settings === b.settings || deepEqual(settingsRead(a), settingsRead(b)))
  );
}

export function settingsRead(level: Level): unknown {
  const ignored: readonly string[] | undefined = kindOf(level).analysis?.ignoredSettings;
  if (!ignored) return level.settings;
  return Object.fromEntries(Object.entries(level.settings as object).filter(([name]) => !ignored.includes(name)));
}
