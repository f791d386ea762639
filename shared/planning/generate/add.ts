import { freeId } from '../../free-id.ts';
import { requireLevelCount } from '../../limits.ts';
import { t, translate, type Localizable } from '../../messages.ts';
import { contextOf } from '../../pack/context.ts';
import { countOn } from '../../pack/counting.ts';
import { nextId } from '../../pack/ids.ts';
import { joinPack } from '../../pack/join.ts';
import { idToFollow } from '../../pack/level-list.ts';
import { createLevel } from '../../pack/level.ts';
import type { Level, Pack, PackContent } from '../../pack/model.ts';
import { contentFor } from '../../pack/references.ts';
import { levelsInOrder } from '../../pack/variants.ts';
import { identityOf, kindOf, kinds } from '../../puzzles/registry.ts';
import type { Candidate } from './search.ts';

export interface Destination {
  /** What the candidates refer to. The pack gets the part that they use, unless it has it. */
  source: Omit<PackContent, 'levels'>;
  group?: string;
  /** The level that they follow, after any variants of it. The last by default. */
  after?: Level;
  /** Makes them variants of `after`. */
  asVariants?: boolean;
}

export interface Addition {
  pack: Pack;
  /** In the order of the candidates. */
  levels: Level[];
  notes: Localizable[];
}

/** Gives the candidates ids, names and their targets, and puts them in the pack. */
export function withCandidates(pack: Pack, candidates: readonly Candidate[], destination: Destination): Addition {
  requireLevelCount(pack.levels.length + candidates.length);
  const { source, after } = destination;
  const family = after && (after.variantOf ?? after.uid);
  const index =
    pack.levels.findLastIndex(({ uid, variantOf }) => !family || uid === family || variantOf === family) + 1;
  const levels = finished(pack, index, candidates, destination);
  const joined = joinPack(pack, contentFor({ ...source, levels }, levels, kinds), kinds);
  const added = joined.pack.levels.slice(pack.levels.length);
  return { ...joined, pack: { ...joined.pack, levels: pack.levels.toSpliced(index, 0, ...added) }, levels: added };
}

function finished(pack: Pack, index: number, candidates: readonly Candidate[], destination: Destination): Level[] {
  const { group, after, asVariants } = destination;
  const ids = new Set(pack.levels.map(({ id }) => id));
  const names = new Set(pack.levels.map(({ name }) => name));
  const earlier = levelsInOrder(pack.levels.slice(0, index));
  const original = asVariants ? (pack.levels.find(({ uid }) => uid === after?.variantOf) ?? after) : undefined;
  let id = candidates.length > 0 ? seriesId(earlier, candidates[0].level, pack, destination) : '';
  return candidates.map(({ level, target, names: wished = [] }, place) => {
    id = original ? freeId(original.id, ids) : nextId(id, ids);
    const numbered = t('Level {number}', { number: earlier.length + place + 1 });
    const choices = after ? [after.name] : wished.length > 0 ? wished.map(translate) : [numbered];
    const name = original ? variantName(original, names) : nameAmong(choices, names);
    ids.add(id);
    names.add(name);
    const { width, height, seed, tags, properties, settings, planes, markers, ownPictures } = level;
    const content = { width, height, seed, tags, properties, settings, planes, markers, ownPictures };
    return createLevel(kindOf(level), {
      ...content,
      id,
      name,
      target,
      group: group?.trim() || undefined,
      variantOf: original?.uid,
    });
  });
}

/** The id that the new ones count on from. After a level such as `island`, they start a series of their own. */
function seriesId(earlier: readonly Level[], level: Level, pack: Pack, { source }: Destination): string {
  const context = contextOf({ ...pack, definitions: [...pack.definitions, ...source.definitions] });
  const previous = idToFollow(earlier, level, { kinds, context });
  return countOn(previous) === undefined ? `${identityOf(level, context).name}-00` : previous;
}

/** The first that is free, or else the first with a number. */
function nameAmong(choices: readonly string[], taken: ReadonlySet<string>): string {
  const [first] = choices;
  return choices.find((name) => !taken.has(name)) ?? nextId(countOn(first) === undefined ? `${first} 1` : first, taken);
}

function variantName({ name }: Level, taken: ReadonlySet<string>): string {
  for (let number = 1; ; number++) {
    const numbered = t('{name}, variant {number}', { name, number });
    if (!taken.has(numbered)) return numbered;
  }
}
