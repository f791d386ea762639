import type { Localizable } from '../../../messages.ts';
import { joinPack } from '../../join.ts';
import { definitionTypeIn, type LevelKind } from '../../kind.ts';
import type { Definition, Level, Pack, PackContent } from '../../model.ts';
import { contentFor, referencesIn } from '../../references.ts';
import { artLists, itemsOf, keyOf, type ArtItem } from '../art-lists.ts';
import type { Action, ImportPlan, Offer } from './model.ts';

export interface AppliedImport {
  pack: Pack;
  /** The ids that these levels have in the pack. */
  added: string[];
  updated: string[];
  notes: Localizable[];
}

/** An updated level keeps its place and its uid. New levels come last. */
export function applyImport(
  original: Pack,
  plan: ImportPlan,
  actionFor: (offer: Offer) => Action,
  kinds: readonly LevelKind[],
): AppliedImport {
  let pack = original;
  let { content } = plan;
  const updates = new Map<string, Level>();
  const wanted = new Set(plan.added);
  for (const offer of plan.offers) {
    const action = actionFor(offer);
    if (offer.subject === 'level') {
      // Two files may hold the same level. Only one can replace it, and the other must not be lost.
      if (action === 'update' && !updates.has(offer.ours.uid)) updates.set(offer.ours.uid, offer.updated);
      else if (action !== 'skip') wanted.add(offer.theirs);
    } else if (action === 'update') {
      pack = withItem(pack, offer.subject, keyOf(offer.theirs), offer.theirs);
    } else if (action === 'skip') {
      content = withItem(content, offer.subject, keyOf(offer.theirs), offer.ours);
    }
  }

  const added = content.levels.filter((level) => wanted.has(level));
  const others = pack.levels.filter(({ uid }) => !updates.has(uid));
  const arriving = [...updates.values(), ...added];
  const ownerOf = ({ type, data }: Definition): string | undefined => definitionTypeIn(kinds, type)?.belongsTo?.(data);
  const owners = new Set([undefined, ...arriving.map(({ uid }) => uid)]);
  const comesAlong = (definition: Definition): boolean => owners.has(ownerOf(definition));
  const brought = content.definitions.filter(comesAlong);
  const incoming = withoutArtOfOthers({ ...content, definitions: brought }, arriving, kinds, plan.offers);
  const isReplaced = (old: Definition): boolean =>
    updates.has(ownerOf(old) ?? '') && brought.some((each) => each.type === old.type && ownerOf(each) === ownerOf(old));
  const definitions = pack.definitions.some(isReplaced)
    ? pack.definitions.filter((old) => !isReplaced(old))
    : pack.definitions;
  const joined = joinPack({ ...pack, definitions, levels: others }, incoming, kinds, { isPack: plan.isOtherPack });
  const arrived = joined.pack.levels.slice(others.length);
  const [changed, appended] = [arrived.slice(0, updates.size), arrived.slice(updates.size)];
  const replacements = new Map([...updates.keys()].map((uid, index) => [uid, changed[index]]));
  const levels = [...pack.levels.map((level) => replacements.get(level.uid) ?? level), ...appended];
  const idsOf = (list: readonly Level[]): string[] => list.map(({ id }) => id);
  return { pack: { ...joined.pack, levels }, added: idsOf(appended), updated: idsOf(changed), notes: joined.notes };
}

function withItem<Content extends PackContent>(
  content: Content,
  subject: keyof typeof artLists,
  key: string,
  item: ArtItem | undefined,
): Content {
  const list = artLists[subject];
  const items = itemsOf(content, list);
  const index = items.findIndex((other) => keyOf(other) === key);
  return { ...content, [list.field]: items.toSpliced(index < 0 ? items.length : index, 1, ...(item ? [item] : [])) };
}

/** Leaves out the art that only skipped levels use, unless the designer was asked about it. */
function withoutArtOfOthers(
  content: PackContent,
  levels: readonly Level[],
  kinds: readonly LevelKind[],
  offers: readonly Offer[],
): PackContent {
  const needed = contentFor(content, levels, kinds);
  const staysBehind = content.levels.length !== levels.length || content.levels.some((each, at) => each !== levels[at]);
  const used = staysBehind ? contentFor(content, content.levels, kinds) : needed;
  const offered = new Set<unknown>(offers.map(({ theirs }) => theirs));
  const keep = <Item>(field: (each: PackContent) => readonly Item[]): Item[] =>
    field(content).filter((item) => !field(used).includes(item) || field(needed).includes(item) || offered.has(item));
  const [tilesets, definitions] = [keep((each) => each.tilesets), keep((each) => each.definitions)];
  const named = referencesIn({ tilesets, definitions }, kinds).image;
  const images = new Set([...keep((each) => each.images), ...content.images.filter(({ id }) => named.has(id))]);
  return { levels, tilesets, definitions, images: content.images.filter((image) => images.has(image)) };
}
