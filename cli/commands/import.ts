import type { Command } from 'commander';
import { existsSync, mkdirSync } from 'node:fs';
import { diskError } from '../../electron/files/disk-error.ts';
import { importFiles } from '../../electron/files/exchange/import.ts';
import { packFolder } from '../../electron/files/locations.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { InputError } from '../../shared/errors.ts';
import { findImporter } from '../../shared/formats/registry.ts';
import { msg, t } from '../../shared/messages.ts';
import { parse } from '../../shared/paths.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { parsePath } from '../arguments.ts';
import { printLines, printWarnings } from '../output.ts';

interface ImportFlags {
  output: string;
  kind?: string;
  force?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description(t('make a new pack, with the levels in the order given'))
    .argument('<files...>', t('text and CSV grids, plist, FEN, MBF, Tiled and LDtk files, or other packs'))
    .requiredOption('-o, --output <pack>', t('the .tilepack to write'), parsePath)
    .option('--kind <kind>', t('the kind of level in a text or CSV grid or an LDtk project, such as match3'))
    .option('--force', t('replace the pack if it exists'))
    .action(run);
}

async function run(files: string[], { output, kind, force }: ImportFlags): Promise<void> {
  // Such a name is a slip, as in `-o *.csv`, and the pack could never be opened under it.
  if (findImporter(output)) throw new InputError(msg("a pack's name should end in .tilepack"), [output]);
  if (existsSync(output) && !force) throw new InputError(msg('it already exists; add --force to replace it'), [output]);
  if (kind === undefined) requireNoGrids(files);

  const { notes, ...content } = importFiles(files, { kind });
  const folder = packFolder(output);
  const bytes = writePack({ name: parse(output).name, ...content }, { folder });
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw diskError(output, error);
  }
  await writeSafely(output, bytes);
  printWarnings(notes);
  printLines([
    msg('Imported {levels, plural, one {# level} other {# levels}} into {output}', {
      levels: content.levels.length,
      output,
    }),
  ]);
}

function requireNoGrids(files: readonly string[]): void {
  const grid = files.find((file) => findImporter(file)?.kind === 'required');
  if (grid === undefined) return;
  const names = kinds.filter(({ text }) => text).map(({ name }) => name);
  throw new InputError(
    msg('this file does not say what kind of level it holds; add --kind {kinds}', { kinds: names.join('|') }),
    [grid],
  );
}
