import { joinById, type Joined } from './ids.ts';
import type { LevelFormat } from './kind.ts';
import type { ImageRef, Level, PackContent } from './model.ts';
import { originalPicture } from './own-pictures.ts';

/** An image that would replace a built-in picture for the levels that are already there gets another id. */
export function joinImages(
  pack: PackContent,
  added: readonly ImageRef[],
  kinds: readonly LevelFormat[],
): Joined<ImageRef> {
  const used = new Set(pack.levels.map(({ kind }) => kind));
  const shown = kinds.filter(({ name }) => used.has(name)).flatMap(({ pictures = [] }) => pictures.map(({ id }) => id));
  return joinById(pack.images, added, shown);
}

/**
 * Gives added levels their own pictures wherever this pack would show different ones. With `keepsOriginals`, that
 * includes the built-in pictures that only this pack replaces.
 */
export function keepingPictures(
  added: PackContent,
  images: Joined<ImageRef>,
  kinds: readonly LevelFormat[],
  keepsOriginals: boolean,
): readonly Level[] {
  const theirs = new Set(added.images.map(({ id }) => id));
  const ours = new Set(images.all.map(({ id }) => id));
  const ownFor = (id: string): string | undefined =>
    images.renamed.get(id) ?? (keepsOriginals && ours.has(id) && !theirs.has(id) ? originalPicture(id) : undefined);
  const byKind = new Map(
    kinds.map(({ name, pictures = [] }) => {
      const entries = pictures.flatMap(({ id }) => {
        const own = ownFor(id);
        return own === undefined ? [] : [[id, own] as const];
      });
      return [name, entries.length > 0 ? Object.fromEntries(entries) : undefined];
    }),
  );
  return added.levels.map((level) => {
    const pictures = byKind.get(level.kind);
    return pictures ? { ...level, ownPictures: { ...pictures, ...level.ownPictures } } : level;
  });
}
