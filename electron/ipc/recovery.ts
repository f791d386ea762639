import { randomUUID } from 'node:crypto';
import { withChanges } from '../../ipc/file-changes.ts';
import type { recoveryRequests } from '../../ipc/recovery.ts';
import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import { EditorWindow, perWindow } from '../editor-window.ts';
import { PackFile } from '../files/pack-file.ts';
import { allowImages, fileOf, otherWindowWith, setFile } from '../open-packs.ts';
import { backupRoot, recoveryStore } from '../user-data.ts';
import type { Handlers } from './handlers.ts';
import { takeUpload } from './uploads.ts';

const NO_BYTES = new Uint8Array();

const recoveryOf = perWindow((window) => {
  const recovery: { id: string; bytes: Uint8Array } = { id: randomUUID(), bytes: NO_BYTES };
  // A page that reloads has lost its pack, so what it kept is left to be offered back.
  window.native.webContents.on('did-navigate', () => (recovery.id = randomUUID()));
  return recovery;
});

function isInUse(id: string): boolean {
  return [...EditorWindow.all].some((window) => recoveryOf(window).id === id);
}

function requireUnused(id: string): void {
  if (isInUse(id)) throw new InputError(msg('This work has already been recovered in another window'));
}

export const recoveryHandlers: Handlers<typeof recoveryRequests> = {
  keepUnsaved({ name, upload, kept }, window) {
    const file = fileOf(window);
    const origin = { name, file: file ? { path: file.path, digest: file.digest } : null };
    const recovery = recoveryOf(window);
    const added = takeUpload(window, upload);
    recovery.bytes = kept.length > 0 ? Buffer.concat(withChanges(recovery.bytes, added, kept)) : added;
    return recoveryStore.keep(recovery.id, recovery.bytes, origin);
  },

  dropUnsaved(_, window) {
    recoveryOf(window).bytes = NO_BYTES;
    return recoveryStore.discard(recoveryOf(window).id);
  },

  listRecoveries: async () => (await recoveryStore.list()).filter(({ id }) => !isInUse(id)),

  async recover(id, window) {
    const { pack, origin } = await recoveryStore.read(id);
    requireUnused(id);
    const replaced = recoveryOf(window).id;
    recoveryOf(window).id = id;
    await recoveryStore.discard(replaced);

    // With the digest of that time, Save notices if the file has changed since.
    const { file } = origin;
    const isFree = file && !otherWindowWith(file.path, window);
    setFile(window, isFree ? new PackFile(file.path, backupRoot, file.digest) : undefined);
    return { pack: allowImages(window, pack), notes: [], path: fileOf(window)?.path ?? null };
  },

  discardRecovery(id) {
    requireUnused(id);
    return recoveryStore.discard(id);
  },
};
