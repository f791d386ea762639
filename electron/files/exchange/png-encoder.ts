import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { crc32, createDeflate, deflateSync } from 'node:zlib';
import type { Bitmap } from '../../../shared/draw/scene.ts';
import type { Size } from '../../../shared/grid/grid.ts';
import { requireImageSize } from '../../../shared/limits.ts';

// PNG libraries want the whole picture in memory and copy it at least once, which is gigabytes for a large map.

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_RGBA = [8, 6];

// Tiles repeat exactly, so zlib's fast levels do well on unfiltered rows.
const COMPRESSION = { level: 3, chunkSize: 1 << 22 };

export function encodePng(bitmap: Bitmap): Uint8Array {
  requireImageSize(bitmap);
  return pngFile(bitmap, deflateSync(scanlines(bitmap), COMPRESSION));
}

/** zlib works on another thread, so each strip is drawn while the one before it is compressed. */
export async function encodePngStrips(size: Size, strips: Iterable<Bitmap>): Promise<Uint8Array> {
  requireImageSize(size);
  function* rows(): Iterable<Uint8Array> {
    for (const strip of strips) yield scanlines(strip);
  }
  return pngFile(size, await pipeline(rows, createDeflate(COMPRESSION), buffer));
}

/** Each row with a zero byte in front, which means that it is not filtered. */
function scanlines({ width, height, data }: Bitmap): Uint8Array {
  const stride = width * 4;
  const lines = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) lines.set(data.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  return lines;
}

function pngFile({ width, height }: Size, compressed: Uint8Array): Uint8Array {
  const header = Buffer.concat([uint32(width), uint32(height), Uint8Array.of(...EIGHT_BIT_RGBA, 0, 0, 0)]);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header),
    ...chunk('IDAT', compressed),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const checksum = data.length > 0 ? crc32(data, crc32(type)) : crc32(type);
  return [uint32(data.length), Buffer.from(type), data, uint32(checksum)];
}

function uint32(value: number): Uint8Array {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
