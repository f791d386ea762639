import { exportWarnings, type ExportSummary } from '../../shared/formats/export-plan.ts';
import { msg } from '../../shared/messages.ts';
import { basename } from '../../shared/paths.ts';
import { uploadPack } from '../files/upload.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { lastExportOf, type ExportSettings } from './export-settings.ts';

const exportingOf = perSession(() => ({ busy: false }));

export async function previewExport(
  session: EditorSession,
  options: Omit<ExportSettings, 'folder'>,
): Promise<ExportSummary> {
  return session.desktop.previewExport({ upload: await uploadPack(session), options });
}

/** Exports in the background, so that editing goes on. */
export async function runExport(session: EditorSession, settings: ExportSettings): Promise<void> {
  const exporting = exportingOf(session);
  if (exporting.busy) return session.notify(msg('An export is already running.'));
  lastExportOf(session).remember(settings);
  await session.work.run({ label: msg('Export'), failure: msg('Nothing was exported') }, (task) => {
    exporting.busy = true;
    return exportFiles(session, task, settings).finally(() => (exporting.busy = false));
  });
}

async function exportFiles(session: EditorSession, task: Task, { folder, ...options }: ExportSettings): Promise<void> {
  const { desktop } = session;
  const upload = await uploadPack(session);
  task.signal.throwIfAborted();
  task.signal.addEventListener('abort', () => void desktop.cancelExport());
  const stopListening = desktop.on('exportProgress', ({ done, total }) =>
    task.report({
      share: done / total,
      detail: msg('{done, number} of {total, plural, one {# file} other {# files}}', { done, total }),
    }),
  );
  const summary = await desktop.runExport({ upload, options, folder }).finally(stopListening);
  if (summary) announce(session, summary, folder);
  else session.notify(msg('The export was cancelled. Nothing was written.'));
}

function announce(session: EditorSession, summary: ExportSummary, folder: string): void {
  const [warning, ...others] = exportWarnings(summary);
  const values = { n: summary.files.length, folder: basename(folder) };
  session.notify(msg('Exported {n, plural, one {# file} other {# files}} to {folder}.', values), {
    detail:
      warning &&
      msg('Note: {warning}{more, plural, =0 {} one {, and # more warning} other {, and # more warnings}}', {
        warning,
        more: others.length,
      }),
    action: { label: msg('Show'), run: () => session.desktop.showExportFolder(folder) },
  });
}
