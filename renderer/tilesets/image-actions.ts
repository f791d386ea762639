import { basename } from 'pathe';
import { InputError } from '../../shared/errors.ts';
import type { ImageRef, Pack } from '../../shared/pack/model.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { builtInIds } from '../art/built-in.ts';
import { requireImages } from '../art/image-files.ts';
import { desktop } from '../desktop.ts';
import { transact, useDocument } from '../state/document.ts';
import { notify, notifyError } from '../ui/notify.ts';
import { relinkByName, upsert, withoutUnusedArt, type PackArt } from './pack-art.ts';

export interface Picture {
  id: string;
  label: string;
}

export function currentPack(): Pack {
  return useDocument.getState().pack;
}

/** Runs an action that reads files. If it fails, the designer is told why. */
export async function attempt<Result>(failure: string, action: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    notifyError(failure, error);
    return undefined;
  }
}

/** The files that the designer chooses, once they have been read; none on a cancel or a failure. */
export async function chooseImages(
  title: string,
  options: { multiple?: boolean; near?: string } = {},
): Promise<string[]> {
  const paths = await attempt('The image cannot be used', async () => {
    const chosen = await desktop.chooseImages({ title, multiple: false, ...options });
    await requireImages(chosen);
    return chosen;
  });
  return paths ?? [];
}

function putImages(label: string, images: readonly ImageRef[]): void {
  transact(label, (edit) => edit.update({ images: upsert(edit.pack.images, images) }));
}

export async function relinkImage(image: ImageRef): Promise<void> {
  const [path] = await chooseImages(`Relink ${basename(image.path)}`, { near: image.path });
  if (path) putImages('Relink image', [{ ...image, path }]);
}

/** For art that has moved as a whole: finds each image by its file name. */
export async function relinkFolder(images: readonly ImageRef[]): Promise<void> {
  await attempt('The images were not relinked', async () => {
    const paths = await desktop.chooseImageFolder({ title: 'Choose the folder that holds the images' });
    if (!paths) return;
    const found = relinkByName(images, paths);
    if (found.length === 0) throw new InputError('That folder has no image with one of the missing names.');
    await requireImages(found.map(({ path }) => path));
    putImages('Relink images', found);
    notify(`Relinked ${found.length} of ${count(images.length, 'image')}.`);
  });
}

/** The chosen files become these pictures, in order. */
export async function choosePictures(pictures: readonly Picture[], label: string): Promise<void> {
  const paths = await chooseImages(label, { multiple: pictures.length > 1 });
  const images = paths.slice(0, pictures.length).map((path, index) => ({ id: pictures[index].id, path }));
  if (images.length > 0) putImages(label, images);
  if (images.length < paths.length) notify(`There was room for only ${count(images.length, 'picture')}.`);
}

export function removePicture(id: string, label: string): void {
  transact(label, (edit) => edit.update({ images: edit.pack.images.filter((image) => image.id !== id) }));
}

function usedArt(pack: Pack): PackArt {
  const pictureIds = kinds.flatMap(({ pictures = [] }) => pictures.map(({ id }) => id));
  return withoutUnusedArt(pack, new Set([...builtInIds, ...pictureIds]));
}

export function removeUnusedArt(): void {
  const pack = currentPack();
  const used = usedArt(pack);
  const tilesets = pack.tilesets.length - used.tilesets.length;
  const images = pack.images.length - used.images.length;
  if (tilesets + images === 0) return notify('All of the pack’s art is in use.');
  if (transact('Remove unused art', (edit) => edit.update(used))) {
    notify(`Removed ${count(tilesets, 'tileset')} and ${count(images, 'image')} from the pack. Their files are kept.`);
  }
}
