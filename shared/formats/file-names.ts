import filenamify from 'filenamify/browser';
import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';

// File systems allow 255 bytes, and UTF-8 takes up to three for each UTF-16 unit.
const MAX_LENGTH = 80;

/** A name that Windows, macOS and Linux all accept, that has no folder in it and that is not hidden. */
export function safeFileName(name: string): string {
  return filenamify(name.replace(/^\./, '_'), { replacement: '_', maxLength: MAX_LENGTH });
}

/** Refuses names that would be one file, as those that differ only in case are on Windows and macOS. */
export function requireDistinctFiles(names: readonly string[]): void {
  const taken = new Map<string, string>();
  for (const name of names) {
    const file = safeFileName(name);
    const other = taken.get(file.toLowerCase());
    if (other !== undefined) {
      throw new InputError(
        msg('"{other}" and "{name}" would both be written as {file}; give one level another id', { other, name, file }),
      );
    }
    taken.set(file.toLowerCase(), name);
  }
}
