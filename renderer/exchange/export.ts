import { basename } from 'pathe';
import { toast } from 'sonner';
import { exportWarnings, type ExportSummary } from '../../shared/formats/export-plan.ts';
import { count } from '../../shared/words.ts';
import { desktop } from '../desktop.ts';
import { uploadPack } from '../files/upload.ts';
import { useDocument } from '../state/document.ts';
import { notify, notifyError } from '../ui/notify.ts';
import { rememberExport, type ExportSettings } from './export-settings.ts';

let exporting = false;

export async function previewExport(options: Omit<ExportSettings, 'folder'>): Promise<ExportSummary> {
  return desktop.previewExport({ upload: await uploadPack(useDocument.getState().draft), options });
}

/** Exports in the background, so that editing goes on. */
export async function runExport(settings: ExportSettings): Promise<void> {
  if (exporting) return notify('An export is already running.');
  exporting = true;
  const { folder, ...options } = settings;
  rememberExport(settings);
  const id = crypto.randomUUID();
  const showProgress = (text: string): unknown =>
    toast.loading(text, { id, action: { label: 'Cancel', onClick: () => void desktop.cancelExport() } });
  const stopListening = desktop.on('exportProgress', ({ done, total }) =>
    showProgress(`Exporting ${done} of ${count(total, 'file')}…`),
  );
  showProgress('Exporting…');
  try {
    const summary = await desktop.runExport({
      upload: await uploadPack(useDocument.getState().draft),
      options,
      folder,
    });
    if (summary) announce(summary, folder);
    else notify('The export was cancelled. Nothing was written.');
  } catch (error) {
    notifyError('Nothing was exported', error);
  } finally {
    exporting = false;
    stopListening();
    toast.dismiss(id);
  }
}

function announce(summary: ExportSummary, folder: string): void {
  const [warning, ...others] = exportWarnings(summary);
  const more = others.length > 0 ? `, and ${count(others.length, 'more warning')}` : '';
  toast(`Exported ${count(summary.files.length, 'file')} to ${basename(folder)}.`, {
    description: warning && `Note: ${warning}${more}`,
    action: { label: 'Show', onClick: () => void desktop.showExportFolder(folder) },
  });
}
