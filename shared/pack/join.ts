import { deepEqual } from 'fast-equals';
import { freeId } from './ids.ts';
import type { Level, Pack } from './model.ts';

export type PackContent = Pick<Pack, 'levels' | 'tilesets' | 'images'>;

/**
 * Appends levels with the art that they use. Art that the pack already has is shared. Anything else whose id is taken
 * gets a free one, and the notes name the levels that did.
 */
export function joinPack(pack: Pack, added: PackContent): { pack: Pack; notes: string[] } {
  const images = joinArt(pack.images, added.images);
  const tilesets = joinArt(
    pack.tilesets,
    added.tilesets.map((tileset) => withRenamed(tileset, 'image', images.renamed)),
  );
  const taken = new Set(pack.levels.map(({ id }) => id));
  const notes: string[] = [];
  const levels = added.levels.map((level) => {
    const id = freeId(level.id, taken);
    taken.add(id);
    if (id !== level.id) notes.push(`The id "${level.id}" was taken, so that level is now "${id}".`);
    return { ...withTilesets(level, tilesets.renamed), id };
  });
  return { pack: { ...pack, images: images.all, tilesets: tilesets.all, levels: pack.levels.concat(levels) }, notes };
}

function joinArt<Item extends { id: string }>(
  present: readonly Item[],
  added: readonly Item[],
): { all: readonly Item[]; renamed: Map<string, string> } {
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

function withTilesets(level: Level, renamed: ReadonlyMap<string, string>): Level {
  if (renamed.size === 0) return level;
  const settings = withRenamed(withRenamed(level.settings, 'tileset', renamed), 'skin', renamed);
  return { ...level, settings };
}

/** Settings name a tileset under the key `tileset` or `skin`, and tilesets name an image under `image`. */
function withRenamed<Json>(json: Json, key: string, renamed: ReadonlyMap<string, string>): Json {
  const rename = (name: string, value: unknown): unknown =>
    name === key && typeof value === 'string' ? (renamed.get(value) ?? value) : value;
  return JSON.parse(JSON.stringify(json, rename)) as Json;
}
