import { deepEqual } from 'fast-equals';
import type { Steps } from '../../../steps.ts';
import { definitionTypeIn, kindIn, type LevelKind } from '../../kind.ts';
import type { Level, Pack, PackContent } from '../../model.ts';
import { withPlanning } from '../../planning.ts';
import { referencesIn, withReferencesRenamed } from '../../references.ts';
import { artLists, itemsOf, keyOf } from '../art-lists.ts';
import { isSameLevel } from '../compare.ts';
import { updatedFromMap, updatedFromPart, withStatedFields } from './from-export.ts';
import { counterpartsIn, type Counterpart } from './match-levels.ts';
import type { ArtOffer, ImportHost, ImportPlan, Incoming, Origin } from './model.ts';
import { withSharedArt } from './shared-art.ts';

/** Sorts what was imported into what the pack has, what it has in another version, and what is new. */
export function* planningImport(
  pack: Pack,
  incoming: Incoming,
  kinds: readonly LevelKind[],
  host: ImportHost,
): Steps<ImportPlan> {
  const unrelated: Level[] = [];
  for (const level of incoming.levels) {
    const origin = incoming.origins[level.uid];
    if (origin && origin.packName === undefined && !levelOfFile(pack, level, origin, host)) unrelated.push(level);
    yield;
  }
  const shared = withSharedArt(pack, incoming, unrelated, kinds, host);
  yield;
  const counterparts = yield* findCounterparts(pack, shared, kinds, host);
  yield;
  const uids = new Map(
    [...counterparts].flatMap(([uid, { ours, suggested }]) => (suggested === 'update' ? [[uid, ours.uid]] : [])),
  );
  const content = withReferencesRenamed(shared, kinds, { level: uids });
  const isRelated = counterparts.size > 0;
  const isOtherPack = !isRelated && Object.values(incoming.origins).some((origin) => origin?.packName !== undefined);
  const plan: ImportPlan = { content, offers: [], added: [], unchanged: 0, isOtherPack };

  const byName = new Map<string, Level[]>();
  for (const level of pack.levels) if (!byName.get(level.name)?.push(level)) byName.set(level.name, [level]);
  for (const [index, theirs] of content.levels.entries()) {
    yield index / content.levels.length;
    const kind = kindIn(kinds, theirs);
    const origin = incoming.origins[theirs.uid];
    const { ours, suggested } = counterparts.get(theirs.uid) ?? {};
    const updated = ours && origin && updatedLevel(kind, ours, theirs, origin, pack, host);
    // An earlier import may have added it under a different id.
    const isCopy = (level: Level): boolean =>
      level !== ours &&
      (level.id === theirs.id || level.id.startsWith(`${theirs.id}-`)) &&
      isSameLevel(kind, level, { ...theirs, id: level.id }) &&
      (!isOtherPack || hasSameArt(pack, content, theirs, kinds));
    if ((updated && isSameLevel(kind, ours, updated)) || (origin && byName.get(theirs.name)?.some(isCopy))) {
      plan.unchanged++;
    } else if (updated && suggested) {
      plan.offers.push({ subject: 'level', key: `level ${theirs.uid}`, ours, theirs, updated, origin, suggested });
    } else {
      plan.added.push(theirs);
    }
  }
  return isRelated ? { ...plan, offers: [...plan.offers, ...artOffers(pack, content, kinds)] } : plan;
}

/** By the imported level's uid. */
function* findCounterparts(
  pack: Pack,
  { levels, origins }: Incoming,
  kinds: readonly LevelKind[],
  host: ImportHost,
): Steps<Map<string, Counterpart>> {
  const found = new Map<string, Counterpart>();
  const packs = new Map<string, { name: string; levels: Level[] }>();
  for (const level of levels) {
    const origin = origins[level.uid];
    if (origin?.packName !== undefined) {
      const other = packs.get(origin.path) ?? { name: origin.packName, levels: [] };
      other.levels.push({ ...level, id: origin.id });
      packs.set(origin.path, other);
    } else if (origin) {
      const ours = levelOfFile(pack, level, origin, host);
      if (ours) found.set(level.uid, { ours, suggested: 'update' });
      yield;
    }
  }
  for (const other of packs.values()) {
    for (const [theirs, counterpart] of yield* counterpartsIn(pack, other, kinds)) found.set(theirs.uid, counterpart);
  }
  return found;
}

/** Our version of a level that came from a file of its own. */
function levelOfFile(pack: Pack, level: Level, origin: Origin, host: ImportHost): Level | undefined {
  const alike = pack.levels.filter(({ kind }) => kind === level.kind);
  return alike.find(({ id }) => id === origin.id) ?? alike.find((each) => host.isFileOf(origin, each));
}

function updatedLevel(
  kind: LevelKind,
  ours: Level,
  imported: Level,
  origin: Origin,
  pack: Pack,
  host: ImportHost,
): Level | undefined {
  const { uid } = ours;
  if (origin.packName !== undefined) return { ...imported, id: origin.id, uid };
  // An export gives a variant the group of its level.
  const theirs = ours.variantOf === undefined ? imported : withPlanning(imported, { group: ours.group });
  const roundTrip = host.roundTrip(origin);
  if (!roundTrip) return { ...updatedFromMap(kind, ours, host.recognize(ours, theirs, pack)), uid };
  const updated = updatedFromPart(kind, ours, theirs, roundTrip);
  return updated && origin.stated ? withStatedFields(updated, theirs, origin.stated) : updated;
}

/** Whether the level would look and play in the pack as it does in its own. */
function hasSameArt(pack: Pack, content: PackContent, level: Level, kinds: readonly LevelKind[]): boolean {
  const named = referencesIn({ ...content, levels: [level] }, kinds);
  const pictures = new Set(kindIn(kinds, level).pictures?.map(({ id }) => id));
  return Object.values(artLists).every((list) =>
    itemsOf(content, list)
      .filter((item) => named[list.subject].has(keyOf(item)) || pictures.has(keyOf(item)))
      .every((item) => itemsOf(pack, list).some((other) => deepEqual(other, item))),
  );
}

function artOffers(pack: Pack, content: PackContent, kinds: readonly LevelKind[]): ArtOffer[] {
  const builtIn = new Set(kinds.flatMap(({ pictures = [] }) => pictures.map(({ id }) => id)));
  return Object.values(artLists).flatMap((list) =>
    itemsOf(content, list).flatMap((theirs): ArtOffer[] => {
      const { subject } = list;
      const ours = itemsOf(pack, list).find((item) => keyOf(item) === keyOf(theirs));
      if ('data' in theirs && definitionTypeIn(kinds, theirs.type)?.belongsTo) return [];
      const differs = ours ? !deepEqual(ours, theirs) : subject === 'image' && builtIn.has(keyOf(theirs));
      return differs ? [{ subject, key: `${subject} ${keyOf(theirs)}`, ours, theirs, suggested: 'update' }] : [];
    }),
  );
}
