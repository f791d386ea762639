import { app } from 'electron';
import { realpathSync } from 'node:fs';
import { normalize } from 'node:path';
import type { Pack } from '../shared/pack/model.ts';
import { withPaths } from '../shared/pack/write.ts';
import { kinds } from '../shared/puzzles/registry.ts';
import { dirname } from '../shared/paths.ts';
import { EditorWindow, perWindow } from './editor-window.ts';
import type { PackFile } from './files/pack-file.ts';
import { watchFile } from './files/watch.ts';
import { recentPacks } from './user-data.ts';

const slotOf = perWindow(
  (): { file?: PackFile; stopWatching?: () => void } => ({}),
  (slot) => slot.stopWatching?.(),
);

export function fileOf(window: EditorWindow): PackFile | undefined {
  return slotOf(window).file;
}

/** Gives the window a pack's file, or none, and from then on tells it when another program changes that file. */
export function setFile(window: EditorWindow, file?: PackFile): void {
  const slot = slotOf(window);
  if (slot.file === file) return;
  slot.stopWatching?.();
  slot.file = file;
  window.grants.packFolder = file && dirname(file.path);
  slot.stopWatching = file && watchFile(file.path, () => void reportChange(window, file));
  window.native.setRepresentedFilename(file?.path ?? '');
}

async function reportChange(window: EditorWindow, file: PackFile): Promise<void> {
  const state = await file.compareWithDisk().catch(() => 'changed' as const);
  if (fileOf(window) === file) window.send('packChanged', state);
}

/** Follows links, and ignores letter case where the disk does. */
function identityOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

export function isSameFile(a: string | undefined, b: string): boolean {
  return a !== undefined && identityOf(a) === identityOf(b);
}

export function otherWindowWith(path: string, except: EditorWindow): EditorWindow | undefined {
  return [...EditorWindow.all].find((window) => window !== except && isSameFile(fileOf(window)?.path, path));
}

export function allowImages(window: EditorWindow, pack: Pack): Pack {
  // This includes the Tiled files that its maps came from.
  withPaths(pack, kinds, (path) => window.grants.allow(path));
  return pack;
}

export function announceRecentPacks(): void {
  for (const window of EditorWindow.all) window.send('recentPacksChanged', null);
}

/** The list is a convenience, so a failure to write it stops nothing. */
export async function addRecentPack(path: string): Promise<void> {
  app.addRecentDocument(normalize(path));
  await recentPacks.add(path).then(announceRecentPacks, (error: unknown) => console.error(error));
}
