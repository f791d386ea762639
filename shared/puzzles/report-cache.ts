import { memoize } from '../memoize.ts';
import type { PackContext } from '../pack/context.ts';
import type { Level } from '../pack/model.ts';
import { planesOf } from '../pack/plane.ts';
import { encodeText } from '../text.ts';
import { contextFor, settingsRead } from './analysis-inputs.ts';
import type { AnalysisOptions, Report } from './analysis.ts';
import { canonicalDefinition, canonicalLevel } from './canonical.ts';
import { withSortedKeys } from './fingerprint.ts';
import { kindOf } from './registry.ts';

export interface AnalysisInput {
  level: Level;
  context: PackContext;
}

/**
 * Reports that are kept after the pack is closed. No method throws: a report that cannot be read or saved is just made
 * again.
 */
export interface ReportCache {
  /** See `inputDigester`. */
  digestOf(input: AnalysisInput, signal?: AbortSignal): Promise<string>;
  find(key: string): Promise<Report | null>;
  keep(key: string, report: Report): Promise<void>;
}

export function reportKey(digest: string, { effort, seed, runs, depth }: AnalysisOptions): string {
  return [digest, effort, seed, runs, depth].join(' ');
}

export const EFFORTS_BEST_FIRST: readonly AnalysisOptions['effort'][] = ['full', 'quick'];

/** The keys of a level's analyses with no other options, in the order of `EFFORTS_BEST_FIRST`. */
export function usualKeys(digest: string, { seed }: Level): string[] {
  return EFFORTS_BEST_FIRST.map((effort) => reportKey(digest, { effort, seed }));
}

/** An invalid level is quick to check again, and its script may only have run out of time on a busy machine. */
export function isWorthKeeping({ verdict }: Report): boolean {
  return verdict !== 'invalid';
}

/** The part of Web Crypto that is needed. Node and the window both have it. */
interface Digests {
  digest(algorithm: string, bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer>;
}

/**
 * Makes the function that hashes all that a report depends on. A level has the same hash after saving and reopening.
 */
export function inputDigester(digests: Digests): (input: AnalysisInput) => Promise<string> {
  const ofBytes = async ({ buffer }: { buffer: ArrayBufferLike }): Promise<string> => {
    const digest = await digests.digest('SHA-256', new Uint8Array(buffer as ArrayBuffer));
    return btoa(String.fromCharCode(...new Uint8Array(digest)));
  };
  const ofJson = (value: object): Promise<string> => ofBytes(encodeText(JSON.stringify(value, withSortedKeys)));
  // Many levels share a script, a tileset or a world.
  const ofShared = memoize(ofJson);
  const canonicalIn = memoize((context: PackContext) => memoize((level: Level) => canonicalLevel(level, context)));
  const ofLevel = memoize(async (level: Level) => {
    const kind = kindOf(level);
    const { id, uid, name, width, height, seed, markers } = level;
    // A file leaves out a plane that is empty.
    const painted = planesOf(kind, level).filter(({ spec, plane }) =>
      plane.cells.some((value) => value !== (spec.empty ?? 0)),
    );
    const planes = painted.map(async ({ spec, plane }) => [spec.name, await ofBytes(plane.cells.slice())]);
    return ofJson({
      ...{ kind: level.kind, width, height, seed, markers, settings: settingsRead(level) },
      planes: await Promise.all(planes),
      // The report of a game with linked levels includes their names.
      ...(kind.linking && { id, uid, name }),
    });
  });
  return async ({ level, context }) => {
    const canonical = canonicalIn(context);
    const { definitions, tilesets, linked = [] } = contextFor(canonical(level), context);
    const parts = [
      ...[level, ...linked].map((each) => ofLevel(canonical(each))),
      ...[...definitions.map(canonicalDefinition), ...tilesets].map(ofShared),
    ];
    return ofJson(await Promise.all(parts));
  };
}
