import { Command, InvalidArgumentError } from 'commander';
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import type { AnalyzeFlags } from './commands/analyze.ts';
import type { CheckFlags } from './commands/check.ts';
import type { ExportFlags } from './commands/export.ts';
import type { ImportFlags } from './commands/import.ts';

const PACK = 'a .tilepack, or any importable file that needs no --kind';

const EPILOGUE = `
Examples:
  tilewright import levels/*.csv --kind match3 -o game.tilepack
  tilewright analyze game.tilepack --json
  tilewright export game.tilepack --format json -o build

Exit codes:
  0  success
  1  check found an error, or analyze an invalid or unwinnable level
  2  a wrong call, or a file that cannot be read or written`;

/** Each command's code is loaded only when it runs, so that help and mistakes answer at once. */
export function createProgram(): Command {
  const program = new Command('tilewright')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help to see how to call it.')
    .helpCommand(true)
    .addHelpText('after', EPILOGUE)
    .usage('[pack]\n       tilewright <command> [options]')
    .argument('[pack]', 'open the editor, on this file if one is given')
    .allowExcessArguments()
    .action(async (pack: string | undefined) => {
      requireFileNotCommand(program, pack);
      process.exitCode = await (await import('./launcher/launch.ts')).launchEditor(pack);
    });
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).allowExcessArguments(false);

  command('import', 'make a new pack, with the levels in the order given')
    .argument('<files...>', 'text and CSV grids, plist, FEN, MBF, Tiled and LDtk files, or other packs')
    .requiredOption('-o, --output <pack>', 'the .tilepack to write', parsePath)
    .option('--kind <kind>', 'the kind of level in a text or CSV grid or an LDtk project, such as match3')
    .option('--force', 'replace the pack if it exists')
    .action(async (files: string[], flags: ImportFlags) => (await import('./commands/import.ts')).run(files, flags));

  command('export', 'write the levels in another format')
    .argument('<pack>', PACK)
    .requiredOption('--format <format>', 'json, png, tmx, tmj, plist, csv, fen, mbf or html')
    .requiredOption('-o, --output <dir>', 'the folder to write to; it is made if need be', parsePath)
    .option('--level <id>', 'only this level; repeat it for more', collect)
    .option('--scale <factor>', 'shrink PNG pictures, by a factor above 0 and at most 1', parseNumber)
    .action(async (pack: string, flags: ExportFlags) => (await import('./commands/export.ts')).run(pack, flags));

  command('check', "list what breaks each level's rules")
    .argument('<pack>', PACK)
    .option('--json', 'print the problems as JSON')
    .action(async (pack: string, flags: CheckFlags) => (await import('./commands/check.ts')).run(pack, flags));

  command('analyze', 'find whether each level can be won, and how hard it is')
    .alias('analyse')
    .argument('<pack>', PACK)
    .option('--level <id>', 'only this level; repeat it for more', collect)
    .option('--runs <n>', 'how many games the bots play on each level', wholeNumber(1, 1_000_000))
    .option('--seed <n>', "instead of each level's own seed", wholeNumber(0, 2 ** 32 - 1))
    .option('--workers <n>', 'how many threads to use; one per core by default', wholeNumber(1, 256))
    .option('--json', 'print the reports as JSON')
    .action(async (pack: string, flags: AnalyzeFlags) => (await import('./commands/analyze.ts')).run(pack, flags));

  return program;
}

/** A mistyped command must not be taken for a pack to open. */
function requireFileNotCommand(program: Command, pack: string | undefined): void {
  if (pack === undefined) return;
  if (!existsSync(pack)) {
    const names = program.commands.map((command) => command.name()).join(', ');
    const reason = extname(pack) ? 'the file does not exist' : `this is neither a file nor a command (${names})`;
    program.error(`error: ${pack}: ${reason}`);
  }
  if (program.args.length > 1) program.error('error: the editor opens one pack at a time');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** An unset shell variable must not stand for the current folder. */
function parsePath(text: string): string {
  if (text === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most.toLocaleString('en-US')}.`);
  };
}
