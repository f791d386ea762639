import { deepEqual } from 'fast-equals';
import { InputError } from '../../errors.ts';
import { freeId } from '../../free-id.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { LevelKind } from '../kind.ts';
import { createPack, type PackContent } from '../model.ts';
import { contentFor, referencesIn, withReferencesRenamed } from '../references.ts';
import { packFields } from '../write.ts';
import { artLists, itemsOf, keyOf, nameOf, withKey, type ArtItem, type ArtList } from './art-lists.ts';
import { attempt } from './attempt.ts';
import { clashOverDeletion, clashOverEdits } from './clashes.ts';
import { differingFields } from './compare.ts';
import { fieldLabel } from './field-names.ts';
import { agreedLevels } from './identity.ts';
import { bothChanged } from './level.ts';
import { branches, type Clash, type Side, type Sides } from './model.ts';
import { rowsByKey } from './rows.ts';
import { ValueMerger } from './values.ts';

export interface Report {
  notes: Localizable[];
  clashes: Clash[];
}

/** Their side, with a new id for each image or tileset that both sides added under the same id for their own levels. */
export function withAddedArtApart(sides: Sides, kinds: readonly LevelKind[], report: Report): Side {
  const { ours, base, isBaseWhole } = sides;
  let { theirs } = sides;
  let inUse: PackContent | undefined;
  // Tilesets are handled twice, because renaming the sheet of a skin's floor changes the skin.
  for (const list of [artLists.image, artLists.tileset, artLists.tileset]) {
    for (const item of itemsOf(theirs, list)) {
      const id = keyOf(item);
      const find = (content?: PackContent): ArtItem | undefined =>
        content && itemsOf(content, list).find((other) => keyOf(other) === id);
      if (!find(ours) || find(base) || deepEqual(find(ours), item)) continue;
      inUse ??= contentFor(ours, [...agreedLevels(ours, sides.theirs, kinds).keys()], kinds);
      // An image without references replaces the built-in picture with its id, so it cannot be renamed.
      const canMove = referencesIn(theirs, kinds)[list.subject].has(id) || (isBaseWhole && list.subject === 'tileset');
      if (find(inUse) || !canMove) continue;
      const newId = freeId(id, new Set([ours, theirs].flatMap((side) => itemsOf(side, list).map(keyOf))));
      const items = itemsOf(theirs, list).map((other) => (keyOf(other) === id ? withKey(other, newId) : other));
      theirs = withReferencesRenamed({ ...theirs, [list.field]: items }, kinds, {
        [list.subject]: new Map([[id, newId]]),
      });
      const values = { subject: list.subject, id, newId };
      report.notes.push(
        msg(
          'Both sides added {subject, select, image {an image} other {a tileset}} with the id "{id}". Both are kept, and theirs is now "{newId}".',
          values,
        ),
      );
    }
  }
  return theirs;
}

/** Merges the images, the tilesets and the definitions, each field by field. */
export function mergeArt(sides: Sides, kinds: readonly LevelKind[], report: Report): Omit<PackContent, 'levels'> {
  const lists = Object.values(artLists).map((list) => [list.field, mergeList(sides, list, kinds, report)]);
  return Object.fromEntries(lists) as Omit<PackContent, 'levels'>;
}

function mergeList(sides: Sides, list: ArtList, kinds: readonly LevelKind[], report: Report): ArtItem[] {
  const lists = {
    base: sides.base ? itemsOf(sides.base, list) : [],
    ours: itemsOf(sides.ours, list),
    theirs: itemsOf(sides.theirs, list),
  };
  const taken = new Set([...lists.ours, ...lists.theirs].map(keyOf));
  return rowsByKey(lists, keyOf).flatMap(({ base, ours, theirs }) => {
    const merger = new ValueMerger();
    const merged = merger.merge({ base, ours, theirs });
    const kept = ours ?? theirs;
    const opens = (item: ArtItem): boolean =>
      !(attempt(() => packFields({ ...createPack(''), [list.field]: [item] }, kinds)) instanceof InputError);
    if (!kept || (merger.clashes.length === 0 && (!merged || opens(merged)))) return merged ?? [];

    const thing = { subject: list.subject, key: keyOf(kept), name: nameOf(kept) };
    if (!ours || !theirs) {
      report.clashes.push(clashOverDeletion(thing, ours ? 'ours' : 'theirs'));
      return kept;
    }
    const copy = withKey(theirs, freeId(`${thing.key}-theirs`, taken));
    taken.add(keyOf(copy));
    const fields = base ? merger.clashes.filter((path) => path.length > 0) : [];
    const paths = fields.length > 0 ? fields : differingFields(ours, theirs).map(({ path }) => path);
    const { reason } = bothChanged(paths.map((path) => fieldLabel(path.length > 0 ? path.slice(0, 2) : ['type'])));
    report.clashes.push(clashOverEdits(thing, { key: keyOf(copy), name: keyOf(copy) }, reason));
    return [ours, copy];
  });
}

/** Brings back what one side deleted as unused while the other side began to use it. */
export function withNeededArt(
  merged: PackContent,
  sides: Sides,
  kinds: readonly LevelKind[],
  report: Report,
): PackContent {
  const needed = referencesIn(merged, kinds);
  for (const branch of branches) {
    const deleter = sides[branch === 'ours' ? 'theirs' : 'ours'];
    for (const list of Object.values(artLists)) {
      const present = new Set(itemsOf(merged, list).map(keyOf));
      const item = itemsOf(sides[branch], list).find((each) => {
        const key = keyOf(each);
        return (
          !present.has(key) && needed[list.subject].has(key) && !referencesIn(deleter, kinds)[list.subject].has(key)
        );
      });
      if (!item) continue;
      report.notes.push(
        msg('One side deleted “{name}”, but the other side uses it, so it is kept.', { name: nameOf(item) }),
      );
      return withNeededArt({ ...merged, [list.field]: [...itemsOf(merged, list), item] }, sides, kinds, report);
    }
  }
  return merged;
}
