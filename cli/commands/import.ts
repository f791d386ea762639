import { existsSync, mkdirSync } from 'node:fs';
import { dirname, parse, resolve } from 'pathe';
import { diskError } from '../../electron/files/disk-error.ts';
import { importFiles } from '../../electron/files/exchange/import.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { InputError } from '../../shared/errors.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { count } from '../../shared/words.ts';
import { printLines, printWarnings } from '../output.ts';

export interface ImportFlags {
  output: string;
  kind?: string;
  force?: boolean;
}

export async function run(files: string[], { output, kind, force }: ImportFlags): Promise<void> {
  // Such a name is a slip, as in `-o *.csv`, and the pack could never be opened under it.
  if (findImporter(output)) throw new InputError("a pack's name should end in .tilepack", [output]);
  if (existsSync(output) && !force) throw new InputError('it already exists; add --force to replace it', [output]);
  if (kind === undefined) requireNoGrids(files);

  const { notes, ...content } = importFiles(files, { kind });
  const folder = dirname(resolve(output));
  const bytes = writePack({ name: parse(output).name, ...content }, { folder });
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw diskError(output, error);
  }
  await writeSafely(output, bytes);
  printWarnings(notes);
  printLines([`Imported ${count(content.levels.length, 'level')} into ${output}`]);
}

function requireNoGrids(files: readonly string[]): void {
  const grid = files.find((file) => findImporter(file)?.kind === 'required');
  if (grid === undefined) return;
  const names = kinds.filter(({ text }) => text).map(({ name }) => name);
  throw new InputError(`this file does not say what kind of level it holds; add --kind ${names.join('|')}`, [grid]);
}
