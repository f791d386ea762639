import type { Bitmap } from '../../../draw/scene.ts';
import { basename } from '../../../paths.ts';
import type { ImageRef } from '../../model.ts';

/** Undefined if the image cannot be read. */
export type BitmapAt = (path: string) => Bitmap | undefined;

export function isSamePicture(ours: ImageRef, theirs: ImageRef, bitmapAt: BitmapAt): boolean {
  if (ours.path === theirs.path) return true;
  const [own, other] = [ours, theirs].map(({ path }) => bitmapAt(path));
  // A pack is often sent without its images.
  if (!other) return ours.id === theirs.id && basename(ours.path) === basename(theirs.path);
  return own !== undefined && looksTheSame(own, other);
}

/** Pixels that cannot be seen are equal, whatever their colour. */
export function looksTheSame(a: Bitmap, b: Bitmap): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const isHidden = (index: number): boolean => a.data[index | 3] === 0 && b.data[index | 3] === 0;
  return a.data.every((value, index) => value === b.data[index] || isHidden(index));
}
