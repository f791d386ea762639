import { InputError } from '../../errors.ts';
import { msg } from '../../messages.ts';

const RUN = 8192;

export function encodeBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += RUN) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + RUN)) as string;
  }
  return btoa(binary);
}

export function decodeBase64(text: string): Uint8Array {
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    throw new InputError(msg('the data is not valid base64'));
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The memory behind an array, which is little-endian wherever Tilewright runs, as Tiled's data is. */
export function bytesOf(cells: Uint8Array | Uint32Array): Uint8Array {
  return new Uint8Array(cells.buffer, cells.byteOffset, cells.byteLength);
}
