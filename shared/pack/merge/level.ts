import { describeError, InputError } from '../../errors.ts';
import { parseJson, validate } from '../../json.ts';
import { msg, type Localizable } from '../../messages.ts';
import { encodeText } from '../../text.ts';
import type { PackContext } from '../context.ts';
import { requireMarkersInside } from '../integrity.ts';
import { kindIn } from '../kind.ts';
import { withSharedLegends } from '../legend.ts';
import { requireLevelSize } from '../level.ts';
import type { Level } from '../model.ts';
import { planningOf } from '../planning.ts';
import { readLevel } from '../read.ts';
import { levelText } from '../write.ts';
import { withAddedLayersApart } from './added-layers.ts';
import { attempt } from './attempt.ts';
import { isSameLevel } from './compare.ts';
import { fieldLabel } from './field-names.ts';
import { alignLevels } from './frames.ts';
import { mergeMarkers, withMarkerUidsOf } from './markers.ts';
import { branches, mapVersions, type MergeKind, type Versions } from './model.ts';
import { mergePlanes, reinterpretedPlane } from './planes.ts';
import { mergeSequence } from './sequence.ts';
import { ValueMerger } from './values.ts';

/** The merged level, with any warning for the designer. Or the reason why it cannot be merged. */
export type LevelOutcome = { level: Level; warning?: Localizable } | { level?: undefined; reason: Localizable };

export interface LevelContexts {
  ours: PackContext;
  theirs: PackContext;
  merged: PackContext;
}

/** Merges the versions of one level. The caller chooses its uid. */
export function mergeLevel(kinds: readonly MergeKind[], given: Versions<Level>, contexts: LevelContexts): LevelOutcome {
  const { base, ours, theirs } = given;
  const kind: MergeKind = kindIn(kinds, ours);
  if (isSameLevel(kind, base, theirs) || isSameLevel(kind, ours, theirs)) return { level: ours };
  if (isSameLevel(kind, base, ours)) return { level: theirs };

  if (base.kind !== ours.kind || base.kind !== theirs.kind) return bothChanged([fieldLabel(['kind'])]);

  const levels = mapVersions(given, (level) => ({ ...withMarkerUidsOf(base, level), uid: base.uid }));
  const newErrorIn = (level: Level): Localizable | undefined => {
    const errorsIn = (each: Level, context: PackContext) =>
      kind.check?.(each, context).filter(({ severity }) => severity === 'error') ?? [];
    const old = branches.flatMap((branch) => errorsIn(given[branch], contexts[branch]));
    return errorsIn(level, contexts.merged).find(({ code }) => !old.some((error) => error.code === code))?.message;
  };
  let reason: Localizable = msg('Both sides changed it, and this version of Tilewright does not know its kind.');
  if (!ours.unread) {
    const outcome = attempt(() => mergeParts(kind, levels));
    if (outcome instanceof InputError) reason = invalid(describeError(outcome));
    else if (!outcome.level) reason = outcome.reason;
    else {
      const error = newErrorIn(outcome.level);
      if (!error) return outcome;
      reason = invalid(error);
    }
  }
  // A designer who sets up the merge driver must not get more clashes than git alone would give.
  const shared = withOneLegend(kind, levels);
  const level = shared && mergeLines(kinds, shared);
  if (!level || reinterpretedPlane(kind, shared, level.settings) !== undefined) return { reason };
  return { level, warning: newErrorIn(level) };
}

/** Each side may have given the same number to another entry of a legend. */
function withOneLegend(kind: MergeKind, { base, ours, theirs }: Versions<Level>): Versions<Level> | undefined {
  const shared = withSharedLegends(kind, [ours, base, theirs]);
  return shared ? { ours: shared[0], base: shared[1], theirs: shared[2] } : undefined;
}

function invalid(problem: Localizable): Localizable {
  return msg('The changes of the two sides would not be valid together: {problem}', { problem });
}

/** Throws an InputError if the result could not be saved. */
function mergeParts(kind: MergeKind, given: Versions<Level>): LevelOutcome {
  const shared = withOneLegend(kind, given);
  if (!shared) return { reason: msg('Together, the two sides use more different pieces than one level can hold.') };
  const levels = alignLevels(kind, { ...shared, theirs: withAddedLayersApart(kind, shared) });
  if (!levels) return { reason: msg('One side resized or turned it, and the changes of the other do not fit that.') };
  const merger = new ValueMerger();
  const field = <Name extends keyof Level>(name: Name): Versions<Level[Name]> =>
    mapVersions(levels, (level) => level[name]);
  const plain = mapVersions(levels, ({ id, name, seed, notes, settings }) => ({ id, name, seed, notes, settings }));
  const pictures = merger.mergeObjects(
    mapVersions(field('ownPictures'), (each) => each ?? {}),
    ['ownPictures'],
  );
  const { uid, width, height } = levels.ours;
  const fields = {
    ...merger.mergeObjects(plain, []),
    ...merger.mergeObjects(mapVersions(levels, planningOf), []),
    tags: merger.mergeByKey(field('tags'), (tag) => tag, ['tags']),
    properties: merger.mergeByKey(field('properties'), ({ name }) => name, ['properties']),
    markers: mergeMarkers(field('markers'), merger),
    ...(Object.keys(pictures).length > 0 && { ownPictures: pictures }),
  };
  if (merger.clashes.length > 0) return bothChanged(merger.clashes.map(fieldLabel));

  const settings = validate(kind.settingsSchema, fields.settings);
  const name = reinterpretedPlane(kind, levels, settings);
  if (name !== undefined) {
    return {
      reason: msg('One side painted on “{name}”, and the other removed it or changed what its cells mean.', { name }),
    };
  }
  const { planes, clashes } = mergePlanes(kind, levels, settings);
  if (clashes.length > 0) return bothChanged(clashes);
  const level = { ...fields, uid, kind: kind.name, width, height, settings, planes };
  requireLevelSize(kind, level);
  requireMarkersInside(level);
  return { level };
}

export function bothChanged(parts: readonly Localizable[]): { reason: Localizable } {
  const distinct = new Map(parts.map((part) => [JSON.stringify(part), part]));
  return { reason: msg('Both sides changed: {parts}.', { parts: [...distinct.values()] }) };
}

/** The level that git would make, if it would make one that opens. */
function mergeLines(kinds: readonly MergeKind[], levels: Versions<Level>): Level | undefined {
  const texts = mapVersions(levels, (level) => levelText(kindIn(kinds, level), level).split('\n'));
  const lines = mergeSequence(texts, { joinsNeighbours: true });
  if (!lines) return undefined;
  const level = attempt(() => readLevel(parseJson(encodeText(lines.join('\n'))), kinds));
  if (level instanceof InputError) return undefined;
  // JSON keeps only the last of two equal keys, such as a plane that each side added in another place.
  return keyCount(levelText(kindIn(kinds, level), level).split('\n')) < keyCount(lines) ? undefined : level;
}

function keyCount(lines: readonly string[]): number {
  return lines.filter((line) => /^\s*"[^"]*":/.test(line)).length;
}
