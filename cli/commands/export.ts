import { runExport } from '../../electron/files/exchange/export.ts';
import { InputError } from '../../shared/errors.ts';
import { exportWarnings } from '../../shared/formats/export-plan.ts';
import { exporterFor } from '../../shared/formats/registry.ts';
import { count } from '../../shared/words.ts';
import { printLines, printWarnings } from '../output.ts';
import { withProgress } from '../progress.ts';
import { openPack } from './open-pack.ts';

export interface ExportFlags {
  format: string;
  output: string;
  level?: string[];
  scale?: number;
}

export async function run(path: string, { output, level, scale, ...flags }: ExportFlags): Promise<void> {
  const { format, scalable } = exporterFor(flags.format.toLowerCase());
  const pack = openPack(path, level);
  if (scale !== undefined && !scalable) printWarnings([`--scale has no effect on ${format}`]);

  // Ctrl+C stops between two files, so that the folder is left as it was. A second one stops at once.
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  const { signal } = interruption;
  const summary = await withProgress('Exporting', (onProgress) =>
    runExport(pack, { format, scale }, output, { onProgress, signal, source: path }),
  ).catch((error: unknown) => {
    throw signal.aborted ? new InputError('the export was stopped, and nothing was written') : error;
  });

  printWarnings(exportWarnings(summary));
  printLines([`Exported ${count(summary.levels, 'level')} to ${output} in ${count(summary.files.length, 'file')}`]);
}
