import { deflateSync, unzipSync } from 'node:zlib';
import { InputError, messageOf } from '../../../shared/errors.ts';
import { count } from '../../../shared/words.ts';

export function inflate(data: Uint8Array, limit: number): Uint8Array {
  try {
    return unzipSync(data, { maxOutputLength: Math.max(1, limit), chunkSize: Math.max(64, limit + 1) });
  } catch (error) {
    if (error instanceof RangeError) {
      throw new InputError(`the compressed data expands past its declared size of ${count(limit, 'byte')}`);
    }
    throw new InputError(`the compressed data is damaged or cut short (${messageOf(error)})`);
  }
}

export function deflate(data: Uint8Array): Uint8Array {
  // Higher levels take many times as long over tile numbers, and gain little.
  return deflateSync(data, { level: 3 });
}
