import type { ImportPreview } from '../../shared/formats/import-preview.ts';
import { msg, type Localizable } from '../../shared/messages.ts';
import type { EditorWorkers } from '../workers/editor-workers.ts';
import type { Reading } from './reading.ts';

export interface PastedText {
  /** The ways to read it that work, and the grids that would once their symbols are explained. */
  readings: Reading[];
  /** The readings that work without more input. */
  fitting: Reading[];
  /** Why each of the other readings fails. */
  refusals: Localizable[];
}

export async function examinePastedText(
  workers: EditorWorkers,
  text: string,
  signal: AbortSignal,
): Promise<PastedText> {
  const found: PastedText = { readings: [], fitting: [], refusals: [] };
  for (const { label, extension, kind, preview } of await workers.run('tryReadings', text, { signal })) {
    const reading: Reading = {
      label,
      kind,
      preview: (options, signal) => workers.run('previewText', { text, extension, options }, { signal }),
      read: (options, { signal }) => workers.run('importText', { text, extension, options }, { signal }),
    };
    if (preview.refusal) found.refusals.push(msg('{place}: {rest}', { place: label, rest: preview.refusal }));
    else found.fitting.push(reading);
    if (!preview.refusal || looksLikeGrid(preview)) found.readings.push(reading);
  }
  return found;
}

function looksLikeGrid({ grids }: ImportPreview): boolean {
  return grids.some(({ rows }) => rows.length > 1 && rows.every(({ length }) => length === rows[0].length));
}
