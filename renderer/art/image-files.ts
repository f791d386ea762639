import { imageSize } from 'image-size';
import { basename } from 'pathe';
import { create } from 'zustand';
import { withColorKey } from '../../shared/draw/color-key.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { InputError, messageOf } from '../../shared/errors.ts';
import { requireImageSize } from '../../shared/limits.ts';
import { memoize } from '../../shared/memoize.ts';
import type { ImageRef } from '../../shared/pack/model.ts';
import { desktop } from '../desktop.ts';
import { decodeImage } from './canvas.ts';

/** An image's pixels, or why there are none. */
export type ImageFile = { bitmap: Bitmap; failure?: undefined } | { bitmap?: undefined; failure: string };

export type ImageFiles = ReadonlyMap<string, ImageFile>;

/** The designer's images that have been read, by path. */
export const useImageFiles = create<{ files: ImageFiles }>(() => ({ files: new Map() }));

/** The latest read of each path. An earlier one that ends after it is ignored. */
const reads = new Map<string, Promise<ImageFile>>();

async function decode(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<Bitmap> {
  try {
    requireImageSize(imageSize(bytes));
    return await decodeImage(new Blob([bytes]));
  } catch (error) {
    throw new InputError(error instanceof InputError ? error.reason : 'it is damaged, or is not a PNG or JPEG', [name]);
  }
}

async function read(path: string): Promise<ImageFile> {
  try {
    return { bitmap: await decode(await desktop.readImage(path), basename(path)) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

/** Reads the files afresh. They reach the store together, because each change redraws everything. */
export async function readImages(paths: readonly string[]): Promise<ImageFile[]> {
  const started = paths.map(read);
  paths.forEach((path, index) => reads.set(path, started[index]));
  const results = await Promise.all(started);
  const files = new Map(useImageFiles.getState().files);
  paths.forEach((path, index) => reads.get(path) === started[index] && files.set(path, results[index]));
  useImageFiles.setState({ files });
  return results;
}

/** The same, for images that are about to join the pack: throws unless all of them can be shown. */
export async function requireImages(paths: readonly string[]): Promise<Bitmap[]> {
  return (await readImages(paths)).map(({ bitmap, failure }) => {
    if (!bitmap) throw new InputError(failure);
    return bitmap;
  });
}

export function isRequested(path: string): boolean {
  return reads.has(path);
}

export function forgetImagesExcept(kept: ReadonlySet<string>): void {
  for (const path of reads.keys()) if (!kept.has(path)) reads.delete(path);
  useImageFiles.setState(({ files }) => ({ files: new Map([...files].filter(([path]) => kept.has(path))) }));
}

const keyedBitmaps = memoize((bitmap: Bitmap) => memoize(({ colorKey }: ImageRef) => withColorKey(bitmap, colorKey)));

/** Undefined while the image is being read, and if it is missing or broken. */
export function bitmapOf(image: ImageRef, files: ImageFiles): Bitmap | undefined {
  const bitmap = files.get(image.path)?.bitmap;
  return bitmap && keyedBitmaps(bitmap)(image);
}
