import type { ExportOutcome, ExportPreview } from '../../ipc/exchange.ts';
import { exportWarnings } from '../../shared/formats/export-plan.ts';
import { msg } from '../../shared/messages.ts';
import { basename } from '../../shared/paths.ts';
import { uploadPack } from '../files/upload.ts';
import { perSession, type EditorSession } from '../session/session.ts';
import type { Task } from '../session/work.ts';
import { lastExportOf, type ExportSettings } from './export-settings.ts';
import { runJob } from './job.ts';

const NAMED_FILES = 8;

const exportingOf = perSession(() => ({ busy: false }));

export async function previewExport(
  session: EditorSession,
  options: Omit<ExportSettings, 'folder'>,
  folder: string | undefined,
  signal: AbortSignal,
): Promise<ExportPreview> {
  const { desktop } = session;
  const pack = await sendPack(session);
  return runJob(desktop, { signal }, (job) => desktop.previewExport({ job, ...pack, options, folder }));
}

/** The pack as it is now. Later edits are not in what the main process gets. */
export async function sendPack(session: EditorSession): Promise<{ upload: string; images: string[] }> {
  if (session.edits.isBusy) await session.edits.whenDone();
  const images = session.pack.images.map(({ path }) => path);
  return { upload: await uploadPack(session), images };
}

/** Asks before an export replaces files that no export wrote. */
export async function mayReplace(session: EditorSession, names: readonly string[], folder: string): Promise<boolean> {
  const values = { n: names.length, name: names[0], folder: basename(folder) };
  const answer = await session.ask({
    message: msg('Replace {n, plural, =1 {“{name}”} other {# files}} in “{folder}”?', values),
    detail: msg(
      '{n, plural, =1 {Tilewright did not write this file, or it has been changed since.} other {Tilewright did not write these files, or they have been changed since: {names}.}} A backup is kept under File > Show Files Replaced by Export.',
      { n: names.length, names: names.length > NAMED_FILES ? [...names.slice(0, NAMED_FILES), '…'] : names },
    ),
    answers: { replace: msg('Replace'), cancel: msg('Cancel') },
  });
  return answer === 'replace';
}

export async function showBackups(session: EditorSession): Promise<void> {
  if (!(await session.desktop.showExportBackups())) session.notify(msg('No export has replaced a file of yours.'));
}

/**
 * Exports in the background, so that editing goes on. `replace` names the files that the designer has agreed to
 * overwrite.
 */
export async function runExport(
  session: EditorSession,
  settings: ExportSettings,
  replace: string[] = [],
): Promise<void> {
  const exporting = exportingOf(session);
  if (exporting.busy) return session.notify(msg('An export is already running.'));
  lastExportOf(session).remember(settings);
  await session.work.run({ label: msg('Export'), failure: msg('Nothing was exported') }, (task) => {
    exporting.busy = true;
    return exportFiles(session, task, settings, replace).finally(() => (exporting.busy = false));
  });
}

async function exportFiles(
  session: EditorSession,
  task: Task,
  settings: ExportSettings,
  replace: string[],
): Promise<void> {
  const outcome = await attemptExport(session, task, settings, replace);
  if (outcome.type === 'written') return announce(session, outcome, settings.folder);
  if (outcome.type === 'cancelled') return session.notify(msg('The export was cancelled. Nothing was written.'));
  if (await task.waitForUser(mayReplace(session, outcome.foreign, settings.folder))) {
    await exportFiles(session, task, settings, outcome.foreign);
  }
}

async function attemptExport(
  session: EditorSession,
  task: Task,
  { folder, ...options }: ExportSettings,
  replace: string[],
): Promise<ExportOutcome> {
  const { desktop } = session;
  const pack = await sendPack(session);
  return runJob(desktop, task, (job) => desktop.runExport({ job, ...pack, options, folder, replace }));
}

function announce(
  session: EditorSession,
  { summary, backedUp }: ExportOutcome & { type: 'written' },
  folder: string,
): void {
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
  if (backedUp.length === 0) return;
  session.notify(
    msg('Kept a backup of {n, plural, =1 {“{name}”} other {# replaced files}}.', {
      n: backedUp.length,
      name: backedUp[0],
    }),
    {
      action: { label: msg('Show Backup'), run: () => showBackups(session) },
    },
  );
}
