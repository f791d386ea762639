import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { InputError } from '../shared/errors.ts';
import { msg, t } from '../shared/messages.ts';
import { translatedHelp, translateError } from './commander-text.ts';
import { addAnalyzeCommand } from './commands/analyze.ts';
import { addBatchCommands } from './commands/batch.ts';
import { addCheckCommand } from './commands/check.ts';
import { addExportCommand } from './commands/export.ts';
import { addGenerateCommand } from './commands/generate/command.ts';
import { addImportCommand } from './commands/import.ts';
import { addMergeCommand } from './commands/merge.ts';
import { addPlayersCommand } from './commands/players.ts';
import { addResultsCommand } from './commands/results.ts';
import { addDuplicatesCommand, addPiecesCommand } from './commands/surveys.ts';
import { addTableCommand } from './commands/table.ts';
import { addTargetCommand } from './commands/target.ts';
import { addTuneCommand } from './commands/tune.ts';
import { addVariantsCommand } from './commands/variants.ts';
import { languageOption } from './language.ts';
import { launchEditor } from './launcher/launch.ts';
import { printable } from './output.ts';

/** In the order of the help. */
const commands = [
  addImportCommand,
  addExportCommand,
  addCheckCommand,
  addAnalyzeCommand,
  addGenerateCommand,
  addTargetCommand,
  addTuneCommand,
  addPlayersCommand,
  addResultsCommand,
  addTableCommand,
  addBatchCommands,
  addVariantsCommand,
  addDuplicatesCommand,
  addPiecesCommand,
  addMergeCommand,
];

export function createProgram(): Command {
  const program = new Command('tilewright')
    .description(t('A level editor for grid games that auto-tiles, plays and analyses what you paint'))
    .version(manifest.version, '-V, --version', t('print the version number'))
    .addOption(languageOption())
    .helpOption('-h, --help', t('show how to call it'))
    .helpCommand('help [command]', t('show how to call a command'))
    .showHelpAfterError(t('Add --help to see how to call it.'))
    .addHelpText('after', epilogue)
    .configureHelp(translatedHelp)
    .configureOutput({ outputError: (text, write) => write(`${printable(translateError(text))}\n`) })
    .exitOverride();
  // Each command inherits the settings above, and none of those below.
  for (const addCommand of commands) addCommand(program);
  program.commands.forEach(checkRequiredOptionsLast);

  return program
    .usage('[pack]\n       tilewright <command> [options]')
    .argument('[pack]', t('open the editor, on this file if one is given'))
    .allowExcessArguments()
    .action(async (pack: string | undefined, { lang }: { lang?: string }) => {
      if (pack !== undefined) requireOneFile(program, pack);
      process.exitCode = await launchEditor(pack, lang);
    });
}

/** Commander would report a mistyped `--out` as a missing `--output`, and so never suggest the right spelling. */
function checkRequiredOptionsLast(command: Command): void {
  for (const option of command.options.filter(({ mandatory }) => mandatory)) {
    option.makeOptionMandatory(false);
    command.hook('preAction', () => {
      if (command.getOptionValue(option.attributeName()) === undefined)
        command.error(t('error: required option {flags} not specified', { flags: `'${option.flags}'` }));
    });
  }
}

function epilogue(): string {
  // eslint-disable-next-line lingui/no-unlocalized-strings -- the examples are commands
  return `
${t('Examples:')}
  tilewright import levels/*.csv --kind match3 -o game.tilepack
  tilewright analyze game.tilepack --json
  tilewright export game.tilepack --format json -o build

${t('Exit codes:')}
  0  ${t('success')}
  1  ${t('the command ran, but found a problem:')}
       check       ${t('a level has an error')}
       analyze     ${t('a level is invalid or cannot be won')}
       merge       ${t('a clash is left to settle')}
       duplicates  ${t('two levels are nearly the same')}
       tune        ${t('a level missed its target')}
       generate    ${t('fewer levels were made than were asked for')}
  2  ${t('the arguments are wrong, or a file cannot be read or written')}`;
}

/** A mistyped command must not be taken for a pack to open. */
function requireOneFile(program: Command, pack: string): void {
  if (!existsSync(pack)) {
    const names = program.commands.map((command) => command.name());
    const problem = extname(pack)
      ? msg('the file does not exist')
      : msg('this is neither a file nor a command ({names})', { names });
    throw new InputError(problem, [pack]);
  }
  if (program.args.length > 1) throw new InputError(msg('the editor opens one pack at a time'));
}
