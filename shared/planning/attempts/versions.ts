import { memoize } from '../../memoize.ts';
import type { PackContext } from '../../pack/context.ts';
import type { Level, Pack } from '../../pack/model.ts';
import { fingerprintOf } from '../../puzzles/fingerprint.ts';
import { contextIn } from '../../puzzles/linked-levels.ts';

const known = memoize<Level, WeakMap<PackContext, string>>(() => new WeakMap());

/** The level's fingerprint. It is worked out again only when the level, or what it plays with, has changed. */
export function versionOf(level: Level, pack: Pack): string {
  const context = contextIn(pack, level);
  const version = known(level).get(context) ?? fingerprintOf(level, pack);
  known(level).set(context, version);
  return version;
}
