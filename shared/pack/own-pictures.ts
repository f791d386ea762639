import { memoize } from '../memoize.ts';
import type { Scene, Tile } from '../draw/scene.ts';
import type { PackArt } from './context.ts';
import type { Level } from './model.ts';

// A pack's image can replace a built-in picture for every level. A level that came from another pack keeps that pack's
// pictures through `Level.ownPictures`.

type OwnPictures = NonNullable<Level['ownPictures']>;
type HasPictures = Pick<Level, 'ownPictures'>;

const ORIGINAL = 'original/';

/** The id of the original built-in picture, even if the pack replaces that picture. */
export function originalPicture(id: string): string {
  return ORIGINAL + id;
}

/** The built-in picture to load for an id that is none of the pack's images. */
export function builtInPicture(id: string): string {
  return id.startsWith(ORIGINAL) ? id.slice(ORIGINAL.length) : id;
}

/** The id, in the pack's art, of the image that this level shows for a picture. */
export function pictureIn({ ownPictures }: HasPictures, id: string): string {
  return ownPictures && Object.hasOwn(ownPictures, id) ? ownPictures[id] : id;
}

const levelArts = memoize((art: PackArt) =>
  memoize((ownPictures: OwnPictures): PackArt => {
    const ids = new Set([...art.imageIds, ...Object.keys(ownPictures)]);
    return {
      ...art,
      imageIds: [...ids].filter((id) => art.imageIds.includes(pictureIn({ ownPictures }, id))),
      bitmap: (id) => art.bitmap(pictureIn({ ownPictures }, id)),
    };
  }),
);

/** The pack's art as this level sees it. For nearly every level that is the same object. */
export function artFor({ ownPictures }: HasPictures, art: PackArt): PackArt {
  return ownPictures ? levelArts(art)(ownPictures) : art;
}

/** Updates a tile's picture ids, so that it shows this level's own pictures when drawn with the pack's art. */
export function tileFor(level: HasPictures, tile: Tile): Tile {
  if (!level.ownPictures) return tile;
  const replaced = new Set<string>();
  const parts = tile.parts.map((part) => {
    if (!('image' in part) || pictureIn(level, part.image) === part.image) return part;
    replaced.add(pictureIn(level, part.image));
    return { ...part, image: pictureIn(level, part.image) };
  });
  return replaced.size > 0 ? { ...tile, name: [tile.name, ...replaced].join('~'), parts } : tile;
}

/** The same for every tile of a scene. */
export function sceneFor(level: HasPictures, scene: Scene): Scene {
  if (!level.ownPictures) return scene;
  return {
    ...scene,
    layers: scene.layers.map((layer) => ({
      ...layer,
      tile: (key) => tileFor(level, layer.tile(key)),
      sprites: layer.sprites?.map((sprite) => ({ ...sprite, tile: tileFor(level, sprite.tile) })),
    })),
  };
}
