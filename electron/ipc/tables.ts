import filenamify from 'filenamify';
import { join } from 'node:path';
import type { tableRequests } from '../../ipc/tables.ts';
import { t } from '../../shared/messages.ts';
import { chooseSavePath, choosePaths, startFolder } from '../dialogs.ts';
import { readBytes } from '../files/read.ts';
import { writeSafely } from '../files/write.ts';
import type { Handlers } from './handlers.ts';
import { takeUpload } from './uploads.ts';

export const tableHandlers: Handlers<typeof tableRequests> = {
  async chooseTable(_, window) {
    const filters = [
      { name: t('Tables'), extensions: ['csv', 'tsv', 'txt'] },
      { name: t('All files'), extensions: ['*'] },
    ];
    const paths = await choosePaths(window, { title: t('Update levels from'), filters, properties: ['openFile'] });
    return paths.at(0) ?? null;
  },

  readTable: (path, window) => readBytes(window.grants.require(path)),

  async saveTable({ name, upload }, window) {
    const bytes = takeUpload(window, upload);
    const suggestion = join(startFolder(), `${filenamify(name) || t('Untitled')}.csv`);
    const path = await chooseSavePath(window, t('Export table as'), suggestion, {
      name: t('Tables'),
      extensions: ['csv'],
    });
    if (path) await writeSafely(path, bytes);
    return path;
  },
};
