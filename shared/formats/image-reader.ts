import type { Bitmap } from '../draw/scene.ts';
import { describeError, InputError, LimitError } from '../errors.ts';
import { msg, type Localizable } from '../messages.ts';
import { freeId } from '../free-id.ts';
import type { ImageRef } from '../pack/model.ts';
import type { ImportSource } from '../puzzles/file-format.ts';
import { defined } from './tiled/rest.ts';

export interface ReadImage {
  image: ImageRef;
  /** Undefined if it cannot be read. */
  bitmap: Bitmap | undefined;
}

/** Lists the images that a map uses, each once. As in Tiled, one that cannot be read is only a warning. */
export class ImageReader {
  readonly all: ImageRef[] = [];
  private readonly ids = new Set<string>();
  private readonly known = new Map<string, ReadImage>();

  /** The ids of the images start with `folder`. */
  constructor(
    private readonly folder: string,
    private readonly source: ImportSource,
    private readonly notes: Localizable[],
  ) {}

  read(name: string, path: string, colorKey?: string): ReadImage {
    const key = JSON.stringify([name, path, colorKey]);
    let read = this.known.get(key);
    if (!read) {
      const bitmap = this.decode(path);
      const id = freeId(`${this.folder}/${name}`, this.ids);
      read = { image: defined({ id, path, colorKey, missing: !bitmap || undefined }), bitmap };
      this.ids.add(id);
      this.known.set(key, read);
      this.all.push(read.image);
    }
    return read;
  }

  private decode(path: string): Bitmap | undefined {
    try {
      return this.source.readImage(path);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof LimitError) throw error;
      this.notes.push(
        msg('An image cannot be shown, but the map keeps its link: {reason}', { reason: describeError(error) }),
      );
      return undefined;
    }
  }
}
