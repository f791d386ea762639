import { existsSync } from 'node:fs';
import { withColorKey } from '../../../shared/draw/color-key.ts';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import { InputError, within } from '../../../shared/errors.ts';
import { imageBytes } from '../../../shared/formats/tiled/embedded-images.ts';
import type { PackArt } from '../../../shared/pack/context.ts';
import type { ImageRef, PackContent } from '../../../shared/pack/model.ts';
import { builtInPicture } from '../../../shared/pack/own-pictures.ts';
import { join } from '../../../shared/paths.ts';
import { readBytes } from '../read.ts';
import { resources } from '../resources.ts';
import { decodeImage } from './image-decoder.ts';

const BUILT_IN_ID = /^[\w-]+(\/[\w-]+)*$/;

/**
 * A pack's pictures, each read when it is first drawn. One of the pack's own that cannot be read is an InputError,
 * unless it was already missing when it was imported.
 */
export function loadArt({ images, tilesets, definitions }: Omit<PackContent, 'levels'>): PackArt {
  const loaded = new Map<string, Bitmap | undefined>();

  function load(id: string): Bitmap | undefined {
    const own = images.find((image) => image.id === id);
    if (own) return readOwnImage(own);
    const picture = builtInPicture(id);
    const path = join(resources.art, `${picture}.png`);
    return BUILT_IN_ID.test(picture) && existsSync(path) ? readImage(path) : undefined;
  }

  return {
    tilesets,
    definitions,
    imageIds: images.map(({ id }) => id),
    bitmap(id) {
      if (!loaded.has(id)) loaded.set(id, load(id));
      return loaded.get(id);
    },
  };
}

function readOwnImage({ path, colorKey, missing }: ImageRef): Bitmap | undefined {
  try {
    return withColorKey(readImage(path), colorKey);
  } catch (error) {
    if (missing && error instanceof InputError) return undefined;
    throw error;
  }
}

export function readImage(path: string): Bitmap {
  const bytes = imageBytes(path, readBytes);
  return within(path, () => decodeImage(bytes));
}
