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
import { namesOfVariant } from '../../pack/variant-edits.ts';
import { levelsInOrder, originalOf } from '../../pack/variants.ts';
import { identityOf, kindOf, kinds } from '../../puzzles/registry.ts';
import type { Candidate } from './search.ts';

export interface Destination {
  /** What the candidates refer to. The pack gets the part that they use, unless it has it. */
  source: Omit<PackContent, 'levels'>;
  /** By default, that of `after`. */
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
  const original = after && (originalOf(pack.levels, after) ?? after);
  const owner = asVariants ? original : undefined;
  let lastId = candidates.length > 0 ? seriesId(earlier, candidates[0].level, pack, destination) : '';
  return candidates.map(({ level, target, names: wished = [] }, place) => {
    const numbered = t('Level {number}', { number: earlier.length + place + 1 });
    const choices = original ? [original.name] : wished.length > 0 ? wished.map(translate) : [numbered];
    const { id, name } = owner
      ? namesOfVariant(owner, ids)
      : { id: nextId(lastId, ids), name: nameAmong(choices, names) };
    lastId = id;
    ids.add(id);
    names.add(name);
    const { width, height, seed, tags, properties, settings, planes, markers, ownPictures } = level;
    const content = { width, height, seed, tags, properties, settings, planes, markers, ownPictures };
    return createLevel(kindOf(level), {
      ...content,
      id,
      name,
      target,
      group: owner ? undefined : group?.trim() || original?.group,
      variantOf: owner?.uid,
    });
  });
}

/** The id that the new ids continue from. After a level such as `island`, they start a new series. */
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
