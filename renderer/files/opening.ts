import { basename } from 'pathe';
import type { OpenedPack } from '../../ipc/packs.ts';
import { createPack, type Pack } from '../../shared/pack/model.ts';
import { readImages } from '../art/image-files.ts';
import { desktop } from '../desktop.ts';
import { openDocument } from '../state/document.ts';
import { betweenAutosaves } from './autosave.ts';
import { fileOperation } from './operation.ts';
import { mayLeavePack } from './saving.ts';
import { UNTITLED, useFile } from './store.ts';

// Each of these asks about unsaved work first, and answers whether it went ahead. A failure leaves the open pack as it is.

export function newPack(): Promise<boolean> {
  return fileOperation('A new pack could not be started', () => replacePack(() => untitled(createPack(UNTITLED))));
}

export function openSample(): Promise<boolean> {
  return fileOperation('The sample pack could not be opened', () =>
    replacePack(async () => untitled(await desktop.readSample())),
  );
}

export function openPath(path: string): Promise<boolean> {
  return fileOperation(`“${basename(path)}” could not be opened`, async () => {
    if (await desktop.focusPack(path)) return false;
    return replacePack(() => desktop.openPack(path));
  });
}

export function recoverWork(id: string): Promise<boolean> {
  return fileOperation('The work could not be recovered', () =>
    replacePack(() => desktop.recover(id), { unsaved: true }),
  );
}

/** Returns to the start screen. */
export function closePack(): Promise<boolean> {
  return fileOperation('The pack could not be closed', () => replacePack(() => desktop.releasePack().then(() => null)));
}

async function untitled(pack: Pack): Promise<OpenedPack> {
  await desktop.releasePack();
  return { pack, path: null };
}

async function replacePack(next: () => Promise<OpenedPack | null>, { unsaved = false } = {}): Promise<boolean> {
  if (!(await mayLeavePack())) return false;
  await betweenAutosaves(async () => {
    const { pack = null, path = null } = (await next()) ?? {};
    // First, so that the pack does not appear with placeholders for its art.
    await readImages(pack?.images.map((image) => image.path) ?? []);
    useFile.setState({ path, saved: unsaved ? null : pack, fileLost: false });
    openDocument(pack);
  });
  return true;
}
