import { shell, type FileFilter } from 'electron';
import filenamify from 'filenamify';
import { join, normalize } from 'node:path';
import { packExtension, type packRequests } from '../../ipc/packs.ts';
import { InputError } from '../../shared/errors.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import { inUserLanguage } from '../../shared/puzzles/registry.ts';
import { choosePaths, chooseSavePath, rememberFolderOf, startFolder } from '../dialogs.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import { PackFile } from '../files/pack-file.ts';
import { resources } from '../files/resources.ts';
import { replaceSampleTexts } from '../files/sample-texts.ts';
import { addRecentPack, allowImages, announceRecentPacks, fileOf, otherWindowWith, setFile } from '../open-packs.ts';
import { threads } from '../threads.ts';
import { backupRoot, recentPacks } from '../user-data.ts';
import type { Handlers } from './handlers.ts';
import { takeUpload } from './uploads.ts';

const packFilter = (): FileFilter => ({ name: t('Tilewright packs'), extensions: [packExtension] });

/** The file last chosen in the Save dialog: the only one besides its own that a window may write. */
const saveChoiceOf = perWindow((): { file?: PackFile } => ({}));

function requireFile(window: EditorWindow): PackFile {
  const file = fileOf(window);
  if (!file) throw new InputError(msg('The pack has not been saved yet'));
  return file;
}

function requireNotOpenElsewhere(path: string, window: EditorWindow): void {
  if (otherWindowWith(path, window)) throw new InputError(msg('it is open in another window'), [path]);
}

export const packHandlers: Handlers<typeof packRequests> = {
  async choosePack(_, window) {
    const filters = [packFilter(), { name: t('All files'), extensions: ['*'] }];
    const paths = await choosePaths(window, { title: t('Open pack'), filters, properties: ['openFile'] });
    return paths.at(0) ?? null;
  },

  focusPack(path, window) {
    const other = otherWindowWith(path, window);
    other?.focus();
    return other !== undefined;
  },

  async openPack(path, window) {
    const file = new PackFile(window.grants.require(path), backupRoot);
    const parsed = await file.read(threads);
    requireNotOpenElsewhere(path, window);
    setFile(window, file);
    rememberFolderOf(path);
    void addRecentPack(file.path);
    return { ...parsed, pack: allowImages(window, parsed.pack), path: file.path };
  },

  async readSample(_, window) {
    const { pack } = await new PackFile(resources.samplePack, backupRoot).read();
    replaceSampleTexts(pack, (id) => translate({ id }));
    return allowImages(window, { ...pack, levels: pack.levels.map(inUserLanguage) });
  },

  releasePack: (_, window) => setFile(window, undefined),

  async rereadPack(_, window) {
    const parsed = await requireFile(window).read(threads);
    return { ...parsed, pack: allowImages(window, parsed.pack) };
  },

  async chooseSavePath({ name }, window) {
    const own = fileOf(window);
    const suggestion = own?.path ?? join(startFolder(), `${filenamify(name) || t('Untitled')}.${packExtension}`);
    const path = await chooseSavePath(window, t('Save pack as'), suggestion, packFilter());
    if (path === null) return null;
    const file = new PackFile(path, backupRoot);
    saveChoiceOf(window).file = file;
    return file.path;
  },

  async savePack({ path, upload, overwrite }, window) {
    const bytes = takeUpload(window, upload);
    const file = [fileOf(window), saveChoiceOf(window).file].find((candidate) => candidate?.path === path);
    if (!file) throw new InputError(msg('it was not chosen in this window'), [path]);
    requireNotOpenElsewhere(path, window);
    const outcome = await file.save(bytes, { overwrite });
    if (outcome === 'saved') {
      setFile(window, file);
      await addRecentPack(path);
    }
    return outcome;
  },

  showPackInFolder: (_, window) => shell.showItemInFolder(normalize(requireFile(window).path)),

  listBackups: (_, window) => requireFile(window).backups.list(),

  readBackup: (time, window) => allowImages(window, requireFile(window).readBackup(time)),

  async listRecentPacks(_, window) {
    const packs = await recentPacks.list();
    for (const { path } of packs) window.grants.allow(path);
    return packs;
  },

  forgetRecentPack: (path) => recentPacks.remove(path).then(announceRecentPacks),
};
