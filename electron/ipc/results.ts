import type { resultRequests } from '../../ipc/results.ts';
import { t } from '../../shared/messages.ts';
import { RESULTS_EXTENSION } from '../../shared/planning/attempts/results-file.ts';
import { choosePaths } from '../dialogs.ts';
import { threads } from '../threads.ts';
import { asJob } from './exchange.ts';
import type { Handlers } from './handlers.ts';
import { takeUpload } from './uploads.ts';

export const resultHandlers: Handlers<typeof resultRequests> = {
  chooseResults: (_, window) =>
    choosePaths(window, {
      title: t('Add testers’ results'),
      filters: [
        // A phone shares the file as text.
        { name: t('Testers’ results'), extensions: [RESULTS_EXTENSION, 'txt'] },
        { name: t('All files'), extensions: ['*'] },
      ],
      properties: ['openFile', 'multiSelections'],
    }),

  readResults({ job, upload, paths }, window) {
    const input = { bytes: takeUpload(window, upload), paths: paths.map((path) => window.grants.require(path)) };
    return asJob(window, job, (control) => threads.run('readResults', input, control));
  },
};
