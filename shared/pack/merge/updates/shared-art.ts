import { deepEqual } from 'fast-equals';
import type { Slicing } from '../../../autotile/sheet-tiles.ts';
import { freeId } from '../../../free-id.ts';
import type { LevelKind } from '../../kind.ts';
import type { Level, Pack, PackContent } from '../../model.ts';
import { contentFor, referencesIn, withReferencesRenamed } from '../../references.ts';
import type { DrawnSheet, ImportHost, Incoming } from './model.ts';

/**
 * What was imported, with the pack's own images and sheets in place of those that look the same. The `unrelated` levels
 * are from another project's maps, and go on using that project's files.
 */
export function withSharedArt(
  pack: Pack,
  incoming: Incoming,
  unrelated: readonly Level[],
  kinds: readonly LevelKind[],
  host: ImportHost,
): Incoming {
  const recut = incoming.tilesets.reduce(
    (content, { id }) => withSharedSheet(pack, content, id, kinds, host),
    incoming,
  );
  const linked = new Set(contentFor(incoming, unrelated, kinds).images.map(({ path }) => path));
  return withSharedImages(pack, recut, kinds, {
    isSamePicture: (ours, theirs) =>
      linked.has(theirs.path) ? ours.path === theirs.path : host.isSamePicture(ours, theirs),
  });
}

/** An export draws a sheet again, with its own spacing and at the size of the map's cells. */
function withSharedSheet(
  pack: Pack,
  incoming: Incoming,
  id: string,
  kinds: readonly LevelKind[],
  host: ImportHost,
): Incoming {
  const [ours, theirs] = [pack, incoming].map((content) => sheetIn(content, id));
  if (!ours || !theirs || host.isSamePicture(ours.image, theirs.image)) return incoming;
  const restored = { ...theirs.sheet, ...slicingOf(ours.sheet), image: ours.image.id };
  const isSame = deepEqual(restored, ours.sheet) && host.hasSameTiles(ours, theirs);
  if (!isSame && deepEqual(slicingOf(ours.sheet), slicingOf(theirs.sheet))) return incoming;

  // An image that is cut differently is usable only with its own sheet, so it must not replace our image alone.
  const taken = new Set([...pack.images, ...incoming.images].map((image) => image.id));
  const image = isSame ? ours.image : { ...theirs.image, id: freeId(theirs.image.id, taken) };
  const sheet = isSame ? ours.sheet : { ...theirs.sheet, image: image.id };
  const tilesets = incoming.tilesets.map((tileset) => (tileset.id === id ? sheet : tileset));
  const named = referencesIn({ ...incoming, tilesets: tilesets.filter((tileset) => tileset !== sheet) }, kinds).image;
  const images = incoming.images.filter((other) => other !== theirs.image || named.has(other.id));
  if (images.some((other) => other.id === image.id && other !== image)) return incoming;
  return { ...incoming, tilesets, images: [...new Set([...images, image])] };
}

function sheetIn({ tilesets, images }: PackContent, id: string): DrawnSheet | undefined {
  const sheet = tilesets.find((tileset) => tileset.id === id);
  if (sheet?.type !== 'sheet') return undefined;
  const image = images.find((other) => other.id === sheet.image);
  return image && { sheet, image };
}

function slicingOf({ tileWidth, tileHeight, margin, spacing }: Slicing): Slicing {
  return { tileWidth, tileHeight, margin, spacing };
}

/** A colleague's folder is elsewhere, so the same picture comes with another path, and perhaps another id. */
export function withSharedImages<Content extends PackContent>(
  pack: Pack,
  incoming: Content,
  kinds: readonly LevelKind[],
  host: Pick<ImportHost, 'isSamePicture'>,
): Content {
  const named = referencesIn(incoming, kinds).image;
  const theirIds = new Set(incoming.images.map(({ id }) => id));
  const renamed = new Map<string, string>();
  const images = incoming.images.map((theirs) => {
    // An image without references replaces the built-in picture with its id, so it must keep that id.
    const others = named.has(theirs.id) ? pack.images.filter(({ id }) => !theirIds.has(id)) : [];
    const ours = [...pack.images.filter(({ id }) => id === theirs.id), ...others].find(
      (image) => image.colorKey === theirs.colorKey && host.isSamePicture(image, theirs),
    );
    if (ours) renamed.set(theirs.id, ours.id);
    return ours ?? theirs;
  });
  return withReferencesRenamed({ ...incoming, images: [...new Set(images)] }, kinds, { image: renamed });
}
