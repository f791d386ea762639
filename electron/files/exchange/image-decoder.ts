import { imageSize } from 'image-size';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import { InputError, messageOf } from '../../../shared/errors.ts';
import type { Size } from '../../../shared/grid/grid.ts';
import { requireImageSize } from '../../../shared/limits.ts';

const decoders: Partial<Record<string, (file: Buffer) => Size & { data: Uint8Array }>> = {
  png: (file) => PNG.sync.read(file),
  jpg: (file) => jpeg.decode(file, { useTArray: true }),
};

/** Decodes a PNG or JPEG file. One that is over the size limit is refused from its header. */
export function decodeImage(bytes: Uint8Array): Bitmap {
  try {
    const header = imageSize(bytes);
    requireImageSize(header);
    const decode = decoders[header.type ?? ''];
    if (!decode) throw new InputError(`${header.type?.toUpperCase()} images are not supported; save it as PNG`);
    const { width, height, data } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    return { width, height, data: new Uint8ClampedArray(data) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`the image is damaged, or is not a PNG or JPEG (${messageOf(error)})`);
  }
}
