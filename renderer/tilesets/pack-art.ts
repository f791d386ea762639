import { builtInSheets } from '../../shared/autotile/built-in-sheets.ts';
import { builtInSkins } from '../../shared/autotile/skins.ts';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import { freeId } from '../../shared/free-id.ts';
import type { ImageRef, Level, Pack } from '../../shared/pack/model.ts';
import { contentFor, referencesIn } from '../../shared/pack/references.ts';
import { basename, extname } from '../../shared/paths.ts';
import { kinds } from '../../shared/puzzles/registry.ts';

export type OwnArt = Pick<Pack, 'tilesets' | 'images'>;

/** The levels that are drawn with a tileset, directly or as the floor of their skin. */
export function levelsUsing(pack: Pack, id: string): Level[] {
  return pack.levels.filter((level) => contentFor(pack, [level], kinds).tilesets.some((tileset) => tileset.id === id));
}

export function stemOf(path: string): string {
  return basename(path, extname(path));
}

function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'art'
  );
}

export function freeTilesetId({ tilesets }: OwnArt, name: string): string {
  return freeId(slugOf(name), new Set([...tilesets, ...builtInSkins, ...builtInSheets].map(({ id }) => id)));
}

/** No built-in picture's id has this prefix, so these images never replace one. */
export function newImages(taken: readonly ImageRef[], tilesetId: string, paths: readonly string[]): ImageRef[] {
  const ids = new Set(taken.map(({ id }) => id));
  return paths.map((path) => {
    const id = freeId(`own/${tilesetId}/${slugOf(stemOf(path))}`, ids);
    ids.add(id);
    return { id, path };
  });
}

/** Replaces the items that have the same ids, and appends the rest. */
export function upsert<Item extends { id: string }>(items: readonly Item[], changed: readonly Item[]): Item[] {
  return [...new Map([...items, ...changed].map((item) => [item.id, item])).values()];
}

/** Images that only the old tilesets used are removed too. */
function withTilesets(pack: Pack, tilesets: readonly Tileset[], added: readonly ImageRef[] = []): OwnArt {
  const before = referencesIn({ tilesets: pack.tilesets }, kinds).image;
  const after = referencesIn({ tilesets, definitions: pack.definitions }, kinds).image;
  const kept = pack.images.filter(({ id }) => after.has(id) || !before.has(id));
  return {
    tilesets,
    images: upsert(
      kept,
      added.filter(({ id }) => after.has(id)),
    ),
  };
}

export function withTileset(pack: Pack, tileset: Tileset, images: readonly ImageRef[]): OwnArt {
  return withTilesets(pack, upsert(pack.tilesets, [tileset]), images);
}

export function withoutTileset(pack: Pack, id: string): OwnArt {
  return withTilesets(
    pack,
    pack.tilesets.filter((tileset) => tileset.id !== id),
  );
}

/** Keeps the art that a level or a definition uses, and the images that stand for one of `pictureIds`. */
export function withoutUnusedArt(pack: Pack, pictureIds: ReadonlySet<string>): OwnArt {
  const { levels, definitions } = pack;
  const named = referencesIn({ levels, definitions }, kinds);
  const floors = referencesIn({ tilesets: pack.tilesets.filter(({ id }) => named.tileset.has(id)) }, kinds).tileset;
  const tilesets = pack.tilesets.filter(({ id }) => named.tileset.has(id) || floors.has(id));
  const used = new Set([...named.image, ...referencesIn({ tilesets }, kinds).image]);
  return { tilesets, images: pack.images.filter(({ id }) => used.has(id) || pictureIds.has(id)) };
}

/** The images, each pointed at the file of the same name among `paths`. Those with no such file are left out. */
export function relinkByName(images: readonly ImageRef[], paths: readonly string[]): ImageRef[] {
  return images.flatMap((image) => {
    const path = paths.find((other) => basename(other).toLowerCase() === basename(image.path).toLowerCase());
    return path ? [{ ...image, path }] : [];
  });
}
