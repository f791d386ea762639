import { withColorKey } from '../../shared/draw/color-key.ts';
import type { Bitmap } from '../../shared/draw/scene.ts';
import { describeError, InputError } from '../../shared/errors.ts';
import { memoize } from '../../shared/memoize.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { ImageRef } from '../../shared/pack/model.ts';
import { Store } from '../state/store.ts';

/** An image's pixels, or why there are none. */
export type ImageFile = { bitmap: Bitmap; failure?: undefined } | { bitmap?: undefined; failure: Localizable };

export type FilesByPath = ReadonlyMap<string, ImageFile>;

/** The designer's images that have been read. */
export class ImageFiles extends Store<{ files: FilesByPath }> {
  /** The latest read of each path. An earlier one that ends after it is ignored. */
  private readonly reads = new Map<string, Promise<ImageFile>>();

  constructor(private readonly readImage: (path: string) => Promise<Bitmap>) {
    super({ files: new Map() });
  }

  /** Reads the files afresh. They reach the store together, because each change redraws everything. */
  async read(paths: readonly string[]): Promise<ImageFile[]> {
    if (paths.length === 0) return [];
    const started = paths.map((path) => this.readOne(path));
    paths.forEach((path, index) => this.reads.set(path, started[index]));
    const results = await Promise.all(started);
    const files = new Map(this.state.files);
    paths.forEach((path, index) => this.reads.get(path) === started[index] && files.set(path, results[index]));
    this.set({ files });
    return results;
  }

  /** Like `read`, for images that are about to be added to the pack. Throws unless all of them can be shown. */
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
      return { bitmap: await this.readImage(path) };
    } catch (error) {
      return { failure: describeError(error) };
    }
  }
}

const keyedBitmaps = memoize((bitmap: Bitmap) => memoize(({ colorKey }: ImageRef) => withColorKey(bitmap, colorKey)));

/** Undefined while the image is being read, and if it is missing or broken. */
export function bitmapOf(image: ImageRef, files: FilesByPath): Bitmap | undefined {
  const bitmap = files.get(image.path)?.bitmap;
  return bitmap && keyedBitmaps(bitmap)(image);
}
