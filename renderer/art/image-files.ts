import { imageSize } from 'image-size';
import { withColorKey } from '../../shared/draw/color-key.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { InputError, messageOf } from '../../shared/errors.ts';
import { requireImageSize } from '../../shared/limits.ts';
import { memoize } from '../../shared/memoize.ts';
import type { ImageRef } from '../../shared/pack/model.ts';
import { basename } from '../../shared/paths.ts';
import { Store } from '../state/store.ts';
import { decodeImage } from './canvas.ts';

/** An image's pixels, or why there are none. */
export type ImageFile = { bitmap: Bitmap; failure?: undefined } | { bitmap?: undefined; failure: string };

export type FilesByPath = ReadonlyMap<string, ImageFile>;

async function decode(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<Bitmap> {
  try {
    requireImageSize(imageSize(bytes));
    return await decodeImage(new Blob([bytes]));
  } catch (error) {
    throw new InputError(error instanceof InputError ? error.reason : 'it is damaged, or is not a PNG or JPEG', [name]);
  }
}

/** The designer's images that have been read. */
export class ImageFiles extends Store<{ files: FilesByPath }> {
  /** The latest read of each path. An earlier one that ends after it is ignored. */
  private readonly reads = new Map<string, Promise<ImageFile>>();

  constructor(private readonly readBytes: (path: string) => Promise<Uint8Array<ArrayBuffer>>) {
    super({ files: new Map() });
  }

  /** Reads the files afresh. They reach the store together, because each change redraws everything. */
  async read(paths: readonly string[]): Promise<ImageFile[]> {
    const started = paths.map((path) => this.readOne(path));
    paths.forEach((path, index) => this.reads.set(path, started[index]));
    const results = await Promise.all(started);
    const files = new Map(this.state.files);
    paths.forEach((path, index) => this.reads.get(path) === started[index] && files.set(path, results[index]));
    this.set({ files });
    return results;
  }

  /** The same, for images that are about to join the pack: throws unless all of them can be shown. */
  async require(paths: readonly string[]): Promise<Bitmap[]> {
    return (await this.read(paths)).map(({ bitmap, failure }) => {
      if (!bitmap) throw new InputError(failure);
      return bitmap;
    });
  }

  isRequested(path: string): boolean {
    return this.reads.has(path);
  }

  forgetAllExcept(kept: ReadonlySet<string>): void {
    for (const path of this.reads.keys()) if (!kept.has(path)) this.reads.delete(path);
    this.set({ files: new Map([...this.state.files].filter(([path]) => kept.has(path))) });
  }

  private async readOne(path: string): Promise<ImageFile> {
    try {
      return { bitmap: await decode(await this.readBytes(path), basename(path)) };
    } catch (error) {
      return { failure: messageOf(error) };
    }
  }
}

const keyedBitmaps = memoize((bitmap: Bitmap) => memoize(({ colorKey }: ImageRef) => withColorKey(bitmap, colorKey)));

/** Undefined while the image is being read, and if it is missing or broken. */
export function bitmapOf(image: ImageRef, files: FilesByPath): Bitmap | undefined {
  const bitmap = files.get(image.path)?.bitmap;
  return bitmap && keyedBitmaps(bitmap)(image);
}
