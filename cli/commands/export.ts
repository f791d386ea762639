import type { Command } from 'commander';
import { shallowEqual } from 'fast-equals';
import { ExportGuard } from '../../electron/files/exchange/export-guard.ts';
import { runExport } from '../../electron/files/exchange/export.ts';
import { InputError } from '../../shared/errors.ts';
import { exportWarnings } from '../../shared/formats/export-plan.ts';
import { exporterFor, exporters } from '../../shared/formats/registry.ts';
import { scriptExporter } from '../../shared/formats/script.ts';
import { msg, t } from '../../shared/messages.ts';
import { defaultPlayOptions } from '../../shared/puzzles/play-options.ts';
import { isScriptPath } from '../../shared/sandbox/script.ts';
import { levelOption, packArgument, parseNumber, parsePath, wholeNumber } from '../arguments.ts';
import { dataFolder } from '../data-folder.ts';
import { printLines, printWarnings } from '../output.ts';
import { withProgress } from '../progress.ts';
import { loadFormatFile } from './load-scripts.ts';
import { openPack } from './open-pack.ts';

interface ExportFlags {
  format: string;
  output: string;
  level?: string[];
  scale?: number;
  deal?: boolean;
  seed?: number;
  keepExisting?: boolean;
  undo: boolean;
  hints: boolean;
  newSeeds?: boolean;
  unlockInOrder?: boolean;
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description(t('write the levels in another format'))
    .addArgument(packArgument())
    .requiredOption(
      '--format <format>',
      t('a format script that ends in .js, or one of {formats}', { formats: exporters.map(({ format }) => format) }),
    )
    .requiredOption('-o, --output <dir>', t('the folder to write to; it is made if need be'), parsePath)
    .addOption(levelOption())
    .option('--scale <factor>', t('shrink PNG pictures, by a factor above 0 and at most 1'), parseNumber)
    .option('--deal', t("write the mines of each random minesweeper level's seed, with a start cell"))
    .option('--seed <n>', t("instead of each level's own seed"), wholeNumber(0, 2 ** 32 - 1))
    .option('--keep-existing', t('fail instead of replacing a file that no export wrote; otherwise it is backed up'))
    .option('--no-undo', t('in the playable pack, testers cannot take a move back'))
    .option('--no-hints', t('in the playable pack, testers get no hints'))
    .option('--new-seeds', t('in the playable pack, each attempt gets a random seed'))
    .option('--unlock-in-order', t('in the playable pack, a level opens when the one before it is won'))
    .action(run);
}

async function run(
  path: string,
  { output, level, scale, deal, seed, keepExisting, ...flags }: ExportFlags,
): Promise<void> {
  const script = isScriptPath(flags.format) ? await loadFormatFile(flags.format, 'write') : undefined;
  const { format, scalable, playable } = script ? scriptExporter(script) : exporterFor(flags.format.toLowerCase());
  const stored = openPack(path, level);
  const opened = seed === undefined ? stored : { ...stored, levels: stored.levels.map((each) => ({ ...each, seed })) };
  // It comes before any version that the pack carries.
  const pack = script ? { ...opened, definitions: [script, ...opened.definitions] } : opened;
  if (scale !== undefined && !scalable)
    printWarnings([msg('--scale has no effect on {format}', { format: script?.name ?? format })]);
  const { undo, hints, newSeeds = false, unlockInOrder = false } = flags;
  const play = { undo, hints, newSeeds, unlockInOrder };
  if (!playable && !shallowEqual(play, defaultPlayOptions))
    printWarnings([
      msg('the options of the playable pack have no effect on {format}', { format: script?.name ?? format }),
    ]);

  // Ctrl+C stops between two files, so that the folder is left as it was. A second one stops at once.
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interruption.abort());
  const { signal } = interruption;
  // A script cannot be asked, and may rely on replacing files. So by default they are backed up, with a warning.
  const guard = new ExportGuard(dataFolder(), output, () => !keepExisting);
  const { replaced, ...summary } = await withProgress(msg('Exporting'), (onProgress) =>
    runExport(pack, { format, scale, deal, play, levelIds: level }, output, {
      onProgress,
      signal,
      source: path,
      guard,
    }),
  ).catch((error: unknown) => {
    throw signal.aborted && !(error instanceof InputError)
      ? new InputError(msg('the export was stopped, and nothing was written'))
      : error;
  });

  printWarnings(exportWarnings(summary));
  if (replaced) {
    const { files, backup } = replaced;
    printWarnings(
      files.map((name) =>
        msg('replaced {name}, which no export had written; the old file is in {backup}', { name, backup }),
      ),
    );
  }
  printLines([
    msg(
      'Exported {levels, plural, one {# level} other {# levels}} to {output} in {files, plural, one {# file} other {# files}}',
      { levels: summary.levels, output, files: summary.files.length },
    ),
  ]);
}
