import { readdir } from 'node:fs/promises';
import { imageExtensions, type imageRequests } from '../../ipc/images.ts';
import { t } from '../../shared/messages.ts';
import { dirname, extname, join } from '../../shared/paths.ts';
import { choosePaths } from '../dialogs.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import { watchFile } from '../files/watch.ts';
import { threads } from '../threads.ts';
import type { Handlers } from './handlers.ts';

const naturalOrder = new Intl.Collator('en', { numeric: true });

const watchersOf = perWindow(
  () => new Map<string, () => void>(),
  (watchers) => watchers.forEach((stop) => stop()),
);

function isImage(path: string): boolean {
  return imageExtensions.includes(extname(path).slice(1).toLowerCase());
}

function reportChanges(window: EditorWindow, path: string): void {
  const watchers = watchersOf(window);
  if (watchers.has(path)) return;
  const stop = watchFile(path, () => window.send('imageChanged', path));
  watchers.set(path, stop);
}

export const imageHandlers: Handlers<typeof imageRequests> = {
  chooseImages: ({ title, multiple, near }, window) =>
    choosePaths(window, {
      title,
      defaultPath: near && dirname(near),
      filters: [{ name: t('Images'), extensions: [...imageExtensions] }],
      properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
    }),

  async chooseImageFolder({ title }, window) {
    const [folder] = await choosePaths(window, { title, properties: ['openDirectory'] });
    if (!folder) return null;
    const names = (await readdir(folder)).filter((name) => isImage(name) && !name.startsWith('.'));
    return names
      .sort((a, b) => naturalOrder.compare(a, b))
      .map((name) => window.grants.allowChosen(join(folder, name)));
  },

  readImage(path, window) {
    window.grants.require(path);
    // Watched even if it is missing, so that it appears when it is put back.
    reportChanges(window, path);
    // A pack from elsewhere may call any file an image, so the page gets pixels and never a file's bytes.
    return threads.run('readImage', path);
  },
};
