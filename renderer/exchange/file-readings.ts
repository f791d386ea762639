import type { Desktop } from '../../ipc/contract.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { msg } from '../../shared/messages.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { runJob } from './job.ts';
import type { Reading } from './reading.ts';

/** One for each kind if any of the files leaves its kind open, and otherwise just one. The main process reads them. */
export function fileReadings(desktop: Desktop, paths: string[]): Reading[] {
  const reader: Pick<Reading, 'preview' | 'read'> = {
    preview: (options, signal) => runJob(desktop, { signal }, (job) => desktop.previewImport({ job, paths, options })),
    read: (options, task) => runJob(desktop, task, (job) => desktop.importFiles({ job, paths, options })),
  };
  if (!paths.some((path) => findImporter(path)?.kind)) return [{ ...reader, label: msg('Levels') }];
  return kinds.filter(({ text }) => text).map(({ name, label }) => ({ ...reader, label, kind: name }));
}
