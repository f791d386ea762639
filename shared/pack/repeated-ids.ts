import { deepEqual } from 'fast-equals';
import { freeId } from '../free-id.ts';
import { msg, type Localizable } from '../messages.ts';
import type { Pack } from './model.ts';
import { contentUid, derivedUid, withDistinctUids } from './uids.ts';

/**
 * Git can merge two branches cleanly into a file that uses an id twice. The first keeps the id, the later ones get free
 * ones, and the notes say which. Art and definitions that are simply there twice are kept once.
 */
export function withoutRepeatedIds(pack: Pack): { pack: Pack; notes: Localizable[] } {
  const notes: Localizable[] = [];
  const images = renameRepeats(
    withoutCopies(pack.images, ({ id }) => id),
    ({ path }, id, newId) => {
      notes.push(
        msg('Two images had the id "{id}". Levels use the first, and {path} is now "{newId}".', { id, path, newId }),
      );
    },
  );
  const tilesets = renameRepeats(
    withoutCopies(pack.tilesets, ({ id }) => id),
    ({ name }, id, newId) => {
      notes.push(
        msg('Two tilesets had the id "{id}". Levels use the first, and “{name}” is now "{newId}".', {
          id,
          name,
          newId,
        }),
      );
    },
  );
  const definitions = withDistinctUids(
    withoutCopies(pack.definitions, ({ uid }) => uid),
    ({ uid, name }) => {
      notes.push(msg('The pack had two versions of “{name}”. Both are kept, and levels use the first.', { name }));
      return derivedUid(uid, name);
    },
  );
  const levels = renameRepeats(pack.levels, ({ name }, id, newId) => {
    notes.push(msg('Two levels had the id "{id}". Both are kept, and “{name}” is now "{newId}".', { id, name, newId }));
  });
  return { pack: { ...pack, images, tilesets, definitions, levels: withDistinctUids(levels, contentUid) }, notes };
}

function withoutCopies<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const firsts = new Map(items.toReversed().map((item) => [keyOf(item), item]));
  return items.filter((item) => item === firsts.get(keyOf(item)) || !deepEqual(item, firsts.get(keyOf(item))));
}

function renameRepeats<Item extends { id: string }>(
  items: readonly Item[],
  report: (item: Item, id: string, newId: string) => void,
): Item[] {
  const taken = new Set(items.map(({ id }) => id));
  const unused = new Set(taken);
  return items.map((item) => {
    if (unused.delete(item.id)) return item;
    const id = freeId(item.id, taken);
    taken.add(id);
    report(item, item.id, id);
    return { ...item, id };
  });
}
