import { Decompress } from 'fzstd';
import { describeError, InputError } from '../../../errors.ts';
import { msg } from '../../../messages.ts';
import type { ImportSource } from '../../../puzzles/file-format.ts';
import { decodeBase64 } from '../base64.ts';
import type { TiledChunk } from '../model.ts';

type Inflate = ImportSource['inflate'];

/** A chunk's gids, of which there must be exactly as many as it has cells. */
export function readGids({ width, height, data }: TiledChunk, compression: string, inflate: Inflate): Uint32Array {
  if (typeof data === 'string') {
    const size = width * height * Uint32Array.BYTES_PER_ELEMENT;
    const bytes = expand(decodeBase64(data), compression, size, inflate);
    if (bytes.length !== size) {
      throw new InputError(
        msg(
          'the data has {count, plural, one {# byte} other {# bytes}}, but {width}×{height} tiles take {size, plural, one {# byte} other {# bytes}}',
          { count: bytes.length, width, height, size },
        ),
      );
    }
    const aligned = bytes.byteOffset === 0 ? bytes : new Uint8Array(bytes);
    return new Uint32Array(aligned.buffer, 0, width * height);
  }
  if (data.length !== width * height) {
    throw new InputError(
      msg('the data has {count, plural, one {# tile} other {# tiles}}, but its size is {width}×{height}', {
        count: data.length,
        width,
        height,
      }),
    );
  }
  const gids = new Uint32Array(data.length);
  for (let at = 0; at < gids.length; at++) {
    const gid = data[at];
    if (typeof gid !== 'number' || gid >>> 0 !== gid) {
      const place = msg('cell {x}, {y}', { x: at % width, y: Math.floor(at / width) });
      throw new InputError(msg('{value} is not a tile number', { value: JSON.stringify(gid).slice(0, 40) }), [place]);
    }
    gids[at] = gid;
  }
  return gids;
}

function expand(bytes: Uint8Array, compression: string, limit: number, inflate: Inflate): Uint8Array {
  if (compression === '') return bytes;
  if (compression === 'zlib' || compression === 'gzip') return inflate(bytes, limit);
  if (compression === 'zstd') return expandZstd(bytes, limit);
  throw new InputError(msg('"{compression}" compression is not supported; use zlib, gzip or zstd', { compression }));
}

/** The largest window that zstd's streaming encoder asks for, even for a short input. */
const USUAL_ZSTD_WINDOW = 8 * 1024 * 1024;

function expandZstd(bytes: Uint8Array, limit: number): Uint8Array {
  const tooLong = new InputError(
    msg('the compressed data expands past its declared size of {limit, plural, one {# byte} other {# bytes}}', {
      limit,
    }),
  );
  const expanded = new Uint8Array(limit);
  let length = 0;
  try {
    if (zstdWindow(bytes) > Math.max(2 * limit, USUAL_ZSTD_WINDOW)) throw tooLong;
    const stream = new Decompress((block) => {
      if (length + block.length > limit) throw tooLong;
      expanded.set(block, length);
      length += block.length;
    });
    stream.push(bytes, true);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(msg('the compressed data is damaged or cut short ({cause})', { cause: describeError(error) }));
  }
  return expanded.subarray(0, length);
}

/** How much memory a frame's header asks for, which the decoder would take before it reads anything else. */
function zstdWindow(frame: Uint8Array): number {
  const flags = frame[4];
  const isOneSegment = flags & 0x20;
  if (!isOneSegment) return 2 ** (10 + (frame[5] >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3];
  return frame.subarray(start, start + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0);
}
