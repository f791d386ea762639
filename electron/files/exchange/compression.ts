import { deflateSync, gzipSync, unzipSync } from 'node:zlib';
import { describeError, InputError } from '../../../shared/errors.ts';
import { msg } from '../../../shared/messages.ts';

export function inflate(data: Uint8Array, limit: number): Uint8Array {
  try {
    return unzipSync(data, { maxOutputLength: Math.max(1, limit), chunkSize: Math.max(64, limit + 1) });
  } catch (error) {
    if (error instanceof RangeError) {
      throw new InputError(
        msg('the compressed data expands past its declared size of {limit, plural, one {# byte} other {# bytes}}', {
          limit,
        }),
      );
    }
    throw new InputError(
      msg('the compressed data is damaged or cut short ({reason})', { reason: describeError(error) }),
    );
  }
}

export function deflate(data: Uint8Array): Uint8Array {
  // Higher levels take many times as long over tile numbers, and gain little.
  return deflateSync(data, { level: 3 });
}

export function gzip(data: Uint8Array): Uint8Array {
  return gzipSync(data, { level: 3 });
}
