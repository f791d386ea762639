import { InputError } from './errors.ts';

/** Decodes a file as UTF-8, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('the text is not UTF-8; save it as UTF-8 and try again');
  }
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
