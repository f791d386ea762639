import { decode as decodeBmp } from 'bmp-ts';
import { imageSize } from 'image-size';
import jpeg from 'jpeg-js';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import { describeError, InputError } from '../../../shared/errors.ts';
import type { Size } from '../../../shared/grid/grid.ts';
import { limits, requireImageSize } from '../../../shared/limits.ts';
import { msg } from '../../../shared/messages.ts';

type Pixels = Size & { data: Uint8Array };

/** The libraries have lower limits of their own, but ours has been checked by then. */
const maxResolutionInMP = Math.ceil(limits.imageSide ** 2 / 1e6);

const decoders: Partial<Record<string, (file: Buffer) => Pixels>> = {
  png: (file) => PNG.sync.read(withoutTrailingBytes(file)),
  jpg: (file) => jpeg.decode(file, { useTArray: true, maxResolutionInMP, maxMemoryUsageInMB: 32 * maxResolutionInMP }),
  bmp: (file) => opaqueIfNoAlpha(decodeBmp(file, { toRGBA: true, maxResolutionInMP })),
  gif: firstFrameOf,
};

/**
 * The one decoder of the editor and of exports. It gives the pixels as they are stored, as Tiled does: gamma, colour
 * profiles and a photo's EXIF rotation are not applied. A file that is over the size limit is refused from its header.
 */
export function decodeImage(bytes: Uint8Array): Bitmap {
  try {
    const header = imageSize(bytes);
    requireImageSize(header);
    const decode = decoders[header.type ?? ''];
    if (!decode) {
      throw new InputError(
        msg('{format} images are not supported; save it as PNG', { format: header.type?.toUpperCase() ?? '' }),
      );
    }
    const { width, height, data } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (width * height === 0) throw new InputError(msg('the image has no pixels'));
    return { width, height, data: new Uint8ClampedArray(data) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      msg('the image is damaged, or is not a PNG, JPEG, BMP or GIF ({reason})', { reason: describeError(error) }),
    );
  }
}

/** Some programs append data of their own, which pngjs refuses. */
function withoutTrailingBytes(png: Buffer): Buffer {
  const [signature, chunkFrame] = [8, 12];
  for (let at = signature; at + chunkFrame <= png.length; at += chunkFrame + png.readUInt32BE(at)) {
    if (png.toString('latin1', at + 4, at + 8) === 'IEND') return png.subarray(0, at + chunkFrame);
  }
  return png;
}

/** Most BMP files have no alpha, and the library then leaves it at zero. */
function opaqueIfNoAlpha(image: Pixels): Pixels {
  const { data } = image;
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] > 0) return image;
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = 255;
  return image;
}

function firstFrameOf(file: Buffer): Pixels {
  const gif = new GifReader(file);
  const { width, height } = gif;
  requireImageSize(gif.frameInfo(0));
  const data = new Uint8Array(width * height * 4);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width, height, data };
}
