import type { ImportPreview } from '../../shared/formats/import-preview.ts';
import type { ImportedFiles } from '../../shared/formats/import.ts';
import type { Localizable } from '../../shared/messages.ts';
import type { ImportOptions } from '../../shared/puzzles/file-format.ts';
import type { Task } from '../session/work.ts';

/** One way to understand what is being imported. */
export interface Reading {
  label: Localizable;
  /** For a grid, which does not say its own kind. */
  kind?: string;
  /** The uid of the game or the format whose script reads it. */
  script?: string;
  /** It is chosen at first, whatever level is on the canvas. */
  isUsual?: boolean;
  preview(options: ImportOptions, signal: AbortSignal): Promise<ImportPreview>;
  read(options: ImportOptions, task: Task): Promise<ImportedFiles | 'needs-encoding'>;
}

/** What the designer chose in the import dialog. */
export interface ImportChoice {
  reading: Reading;
  options: ImportOptions;
}

/** The usual reading, unless it refuses the files and one of the others finds levels in them. */
export async function firstThatReads(
  usual: Reading,
  others: readonly Reading[],
  signal: AbortSignal,
): Promise<Reading> {
  const rest = others.filter((other) => other !== usual);
  if (rest.length === 0 || usual.isUsual) return usual;
  for (const reading of [usual, ...rest]) {
    // The dialog shows the failure, if the designer chooses this reading.
    const preview = await reading.preview({ kind: reading.kind }, signal).catch(() => undefined);
    signal.throwIfAborted();
    if (preview && preview.levelCount > 0) return reading;
  }
  return usual;
}
