import { memoize } from '../memoize.ts';
import type { Level, Pack } from '../pack/model.ts';
import { contentFor } from '../pack/references.ts';
import { canonicalDefinition, canonicalLevel } from './canonical.ts';
import { linkedLevels } from './linked-levels.ts';
import { kindOf, kinds } from './registry.ts';
import { hash } from '../random.ts';
import { encodeText } from '../text.ts';

/** Changes when the level, a definition that it uses or a level linked to it would play differently. */
export function fingerprintOf(level: Level, pack: Pack): string {
  const linked = linkedLevels(pack, level);
  return linked ? groupFingerprints(pack)(linked) : ownFingerprint(level, pack);
}

const groupFingerprints = memoize((pack: Pack) =>
  memoize((linked: readonly Level[]) =>
    checksum(encodeText(linked.map((level) => ownFingerprint(level, pack)).join())).toString(36),
  ),
);

/** Its name, notes, tags and look do not count. */
function ownFingerprint(stored: Level, pack: Pack): string {
  const level = canonicalLevel(stored, pack);
  const { kind, width, height, seed } = level;
  const settings = playedSettings(level);
  const markers = level.markers.map(({ type, x, y, properties }) => [type, x, y, properties]);
  const definitions = contentFor(pack, [level], kinds).definitions.map((each) => canonicalDefinition(each).data);
  // A missing plane equals an empty one, and the order of keys does not matter.
  const planes = Object.entries(level.planes)
    .map(([name, { cells }]) => [name, checksum(cells)] as const)
    .filter(([, sum]) => sum !== 0);
  const content = { kind, width, height, seed, settings, markers, definitions, planes: Object.fromEntries(planes) };
  return checksum(encodeText(JSON.stringify(content, withSortedKeys))).toString(36);
}

function playedSettings(level: Level): unknown {
  const { unplayedSettings, defaultSettings } = kindOf(level);
  if (!unplayedSettings) return level.settings;
  const usual = unplayedSettings.map((name) => [name, (defaultSettings as Record<string, unknown>)[name]] as const);
  return { ...(level.settings as object), ...Object.fromEntries(usual) };
}

function checksum(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) if (values[index]) sum = hash(sum, index, values[index]);
  return sum;
}

export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
