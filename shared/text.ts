import { InputError } from './errors.ts';
import { msg, type Localizable } from './messages.ts';

/** Decodes one of Tilewright's own files, which are UTF-8, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes, 'utf-8', msg('the text is not UTF-8; save it as UTF-8 and try again'));
}

/** Decodes a file that is being imported, in the encoding that the user named. Nothing is guessed. */
export function decodeImport(bytes: Uint8Array, encoding = 'utf-8'): string {
  const refusal = msg(
    'the text is not {encoding}; choose its encoding in the import dialog, or name it with tilewright import --encoding, as in --encoding {other}',
    { encoding: encoding.toUpperCase(), other: /^utf-?8$/i.test(encoding) ? 'gbk' : 'utf-8' },
  );
  const text = decode(bytes, encoding, Object.assign(refusal, { needsEncoding: true }));
  // Real text has no NUL. But UTF-16 without a byte-order mark decodes as valid UTF-8 that is full of NULs.
  if (text.includes('\0')) throw new InputError(refusal);
  return text;
}

/** Whether choosing another encoding might fix this error. */
export function needsEncoding(error: unknown): boolean {
  return error instanceof InputError && typeof error.problem === 'object' && 'needsEncoding' in error.problem;
}

export function requireEncoding(encoding: string): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw new InputError(
      msg('"{encoding}" is not an encoding; use one such as utf-8, utf-16le, gbk, big5, shift_jis or windows-1252', {
        encoding,
      }),
    );
  }
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function decode(bytes: Uint8Array, encoding: string, refusal: Localizable): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(refusal);
  }
}
