import { deepEqual } from 'fast-equals';
import { describeError, InputError } from '../../../errors.ts';
import { requireCellCount, requireLevelCount } from '../../../limits.ts';
import type { Localizable } from '../../../messages.ts';
import type { LevelFormat } from '../../kind.ts';
import { cellCount } from '../../level.ts';
import type { Level, Pack } from '../../model.ts';
import { currentForm, readLevel, readPackJson } from '../../read.ts';
import type { PackLocation } from '../../write.ts';
import { attempt } from '../attempt.ts';
import { isObject, type JsonObject } from '../values.ts';
import type { Line } from './hunks.ts';
import { parseLoosely } from './loose-json.ts';

/** One level of a rebuilt file, which may not be readable as it stands. */
export interface Draft {
  json: JsonObject;
  hasUid: boolean;
  level?: Level;
  problem?: Localizable;
  /** Its first and last line in the marked file. */
  start: number;
  end: number;
}

export interface Rebuilt {
  /** Everything but the levels, or why that cannot be read. */
  head: Pack | InputError;
  drafts: Draft[];
}

/** Reads one version out of a marked file, level by level. */
export function rebuild(lines: readonly Line[], kinds: readonly LevelFormat[], location?: PackLocation): Rebuilt {
  const { root, spans } = parseLoosely(lines);
  const stored: unknown[] = Array.isArray(root.levels) ? root.levels : [];
  requireLevelCount(stored.length);
  const migrated = currentForm(root).levels as unknown[];
  let cells = 0;
  const drafts = stored.map((original, index): Draft => {
    const current = migrated[index];
    const json = isObject(current) ? current : { lines: current };
    const draft = { json, hasUid: isObject(original) && 'uid' in original, start: 0, end: 0, ...spans.get(original) };
    const level = attempt(() => readLevel(json, kinds));
    if (level instanceof InputError) return { ...draft, problem: describeError(level) };
    requireCellCount((cells += cellCount(level)));
    return { ...draft, level };
  });
  const head = attempt(() =>
    readPackJson({ ...root, levels: Array.isArray(root.levels) ? [] : root.levels }, kinds, location),
  );
  return { head, drafts };
}

export function isVersionOf(a: Draft, b: Draft): boolean {
  return a.hasUid && b.hasUid && a.json.uid === b.json.uid ? true : a.json.id === b.json.id;
}

/**
 * Where one side moved a level that the other edited, git takes the moved copy into every version, and marks only the
 * old place. The editing side and the base then have the level twice. This puts their own copy in the new place.
 */
export function withoutMovedCopies(versions: { ours: Draft[]; theirs: Draft[]; base?: Draft[] }): void {
  const { ours, theirs, base } = versions;
  const isCopy = (a: Draft, b: Draft): boolean => a !== b && a.json.id === b.json.id && a.json.uid === b.json.uid;
  for (const [mover, editor] of [
    [ours, theirs],
    [theirs, ours],
  ]) {
    const counts = new Map<unknown, number>();
    for (const { json } of editor) counts.set(json.id, (counts.get(json.id) ?? 0) + 1);
    for (const moved of mover.filter(({ json }) => counts.get(json.id) === 2)) {
      const places = [editor, ...(base ? [base] : [])].map((list) => {
        const copy = list.find(({ json }) => deepEqual(json, moved.json));
        return { list, copy, own: copy && list.find((draft) => isCopy(draft, copy)) };
      });
      if (mover.some((draft) => isCopy(draft, moved)) || places.some(({ own }) => !own)) continue;
      for (const { list, copy, own } of places) {
        if (!copy || !own) continue;
        list.splice(list.indexOf(own), 1);
        list[list.indexOf(copy)] = own;
      }
    }
  }
}
