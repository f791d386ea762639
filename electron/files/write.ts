import { writeFile } from 'atomically';
import { randomUUID } from 'node:crypto';
import { access, constants, open, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { diskError } from './disk-error.ts';

/** Long enough for a virus scanner to let go of the file. */
const RETRY_MILLISECONDS = 2000;

/**
 * Replaces the file in one step and flushes it, so that whatever happens, it holds all the old bytes or all the new.
 * Throws an InputError that names the file and the cause.
 */
export async function writeSafely(path: string, bytes: Uint8Array): Promise<void> {
  try {
    // The library would replace a read-only file, and bring back a folder that has gone.
    const target = await realpath(path).catch(() => null);
    const folder = dirname(target ?? path);
    await access(folder, constants.W_OK);
    if (target) await access(target, constants.W_OK);
    // Written as a stream, because with a buffer the library treats a partial write, as on a full disk, as a success.
    await writeFile(path, Readable.from([bytes]), {
      timeout: RETRY_MILLISECONDS,
      // Not named after the file, whose name may already have the greatest length allowed.
      tmpCreate: () => join(folder, `.tilewright-${randomUUID()}.tmp`),
    });
    await flushFolder(folder);
  } catch (error) {
    throw diskError(path, error);
  }
}

/** Makes the rename itself survive a power cut, on the systems that can. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
