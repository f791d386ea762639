import { deepEqual } from 'fast-equals';
import type { Tileset } from '../autotile/tileset.ts';
import { withImagesRenamed, withTilesetsRenamed } from './art-references.ts';
import { freeId } from './ids.ts';
import type { Pack } from './model.ts';

export type PackContent = Pick<Pack, 'levels' | 'tilesets' | 'images'>;

/**
 * Appends levels with the art that they use. Art that the pack already has is shared. Anything else whose id is taken
 * gets a free one, and the notes name the levels that did.
 */
export function joinPack(pack: Pack, added: PackContent): { pack: Pack; notes: string[] } {
  const images = joinArt(pack.images, added.images);
  const tilesets = joinTilesets(pack.tilesets, withImagesRenamed(added.tilesets, images.renamed));
  const taken = new Set(pack.levels.map(({ id }) => id));
  const notes: string[] = [];
  const levels = added.levels.map((level) => {
    const id = freeId(level.id, taken);
    taken.add(id);
    if (id !== level.id) notes.push(`The id "${level.id}" was taken, so that level is now "${id}".`);
    return { ...level, id, settings: withTilesetsRenamed(level.settings, tilesets.renamed) };
  });
  return { pack: { ...pack, images: images.all, tilesets: tilesets.all, levels: pack.levels.concat(levels) }, notes };
}

interface Joined<Item> {
  all: readonly Item[];
  renamed: Map<string, string>;
}

/** Sheets come first, because a skin's floor may name one that gets another id. */
function joinTilesets(present: readonly Tileset[], added: readonly Tileset[]): Joined<Tileset> {
  const ofType = (type: Tileset['type']): Tileset[] => added.filter((tileset) => tileset.type === type);
  const sheets = joinArt(present, ofType('sheet'));
  const skins = joinArt(sheets.all, withTilesetsRenamed(ofType('skin'), sheets.renamed));
  return { all: skins.all, renamed: new Map([...sheets.renamed, ...skins.renamed]) };
}

function joinArt<Item extends { id: string }>(present: readonly Item[], added: readonly Item[]): Joined<Item> {
  let all = present;
  const renamed = new Map<string, string>();
  for (const item of added) {
    const twin = all.find((other) => other.id.startsWith(item.id) && deepEqual(other, { ...item, id: other.id }));
    const id = twin?.id ?? freeId(item.id, new Set(all.map((other) => other.id)));
    if (!twin) all = [...all, { ...item, id }];
    if (id !== item.id) renamed.set(item.id, id);
  }
  return { all, renamed };
}
