import { basename, extname } from 'pathe';
import { classicSheet } from '../../shared/autotile/classic-sheet.ts';
import { builtInSkins } from '../../shared/autotile/skins.ts';
import type { Tileset } from '../../shared/autotile/tileset.ts';
import { imageIdsIn, tilesetIdsIn } from '../../shared/pack/art-references.ts';
import { freeId } from '../../shared/pack/ids.ts';
import type { ImageRef, Level, Pack } from '../../shared/pack/model.ts';

export type PackArt = Pick<Pack, 'tilesets' | 'images'>;

/** The levels that are drawn with a tileset, directly or as the floor of their skin. */
export function levelsUsing({ levels, tilesets }: Pack, id: string): Level[] {
  const ids = [id, ...tilesets.filter((other) => tilesetIdsIn(other).has(id)).map((skin) => skin.id)];
  return levels.filter(({ settings }) => [...tilesetIdsIn(settings)].some((used) => ids.includes(used)));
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

export function freeTilesetId({ tilesets }: PackArt, name: string): string {
  return freeId(slugOf(name), new Set([...tilesets, ...builtInSkins, classicSheet].map(({ id }) => id)));
}

/** No built-in picture's id starts as these do, so they never replace one. */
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

/** Images that only the old tilesets used go with them. */
function withTilesets(art: PackArt, tilesets: readonly Tileset[], added: readonly ImageRef[] = []): PackArt {
  const before = imageIdsIn(art.tilesets);
  const after = imageIdsIn(tilesets);
  const kept = art.images.filter(({ id }) => after.has(id) || !before.has(id));
  return {
    tilesets,
    images: upsert(
      kept,
      added.filter(({ id }) => after.has(id)),
    ),
  };
}

export function withTileset(art: PackArt, tileset: Tileset, images: readonly ImageRef[]): PackArt {
  return withTilesets(art, upsert(art.tilesets, [tileset]), images);
}

export function withoutTileset(art: PackArt, id: string): PackArt {
  return withTilesets(
    art,
    art.tilesets.filter((tileset) => tileset.id !== id),
  );
}

/** Keeps the tilesets that a level uses, their images, and the images that stand for one of `pictureIds`. */
export function withoutUnusedArt(pack: Pack, pictureIds: ReadonlySet<string>): PackArt {
  const named = tilesetIdsIn(pack.levels.map(({ settings }) => settings));
  const floors = tilesetIdsIn(pack.tilesets.filter(({ id }) => named.has(id)));
  const tilesets = pack.tilesets.filter(({ id }) => named.has(id) || floors.has(id));
  const used = imageIdsIn(tilesets);
  return { tilesets, images: pack.images.filter(({ id }) => used.has(id) || pictureIds.has(id)) };
}

/** The images, each pointed at the file of the same name among `paths`. Those with no such file are left out. */
export function relinkByName(images: readonly ImageRef[], paths: readonly string[]): ImageRef[] {
  return images.flatMap((image) => {
    const path = paths.find((other) => basename(other).toLowerCase() === basename(image.path).toLowerCase());
    return path ? [{ ...image, path }] : [];
  });
}
