import { InvalidArgumentError, Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { importFiles, isGrid } from '../../electron/files/exchange/import.ts';
import { absolutePath } from '../../electron/files/locations.ts';
import { InputError } from '../../shared/errors.ts';
import { namesOf } from '../../shared/formats/text/symbols.ts';
import { msg, t, type Localizable } from '../../shared/messages.ts';
import { parse } from '../../shared/paths.ts';
import type { GridDoubt, SymbolChoices } from '../../shared/puzzles/grid-symbols.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { withLink } from '../../shared/sandbox/links.ts';
import { parsePath } from '../arguments.ts';
import { printLines, printWarnings } from '../output.ts';
import { loadFormatFile, loadGameFile } from './load-scripts.ts';
import { requirePackName, writePackFile } from './write-pack.ts';

interface ImportFlags {
  output: string;
  kind?: string;
  game?: string;
  format?: string;
  encoding?: string;
  symbol?: SymbolChoices;
  force?: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description(t('make a new pack, with the levels in the order given'))
    .argument(
      '<files...>',
      t(
        'text and CSV grids, plist, FEN, EPD, PGN, XQF, DhtmlXQ, MBF, Tiled and LDtk files, JSON exports, or other packs',
      ),
    )
    .requiredOption('-o, --output <pack>', t('the .tilepack to write'), parsePath)
    .option('--kind <kind>', t('the kind of level in a text or CSV grid or an LDtk project, such as match3'))
    .addOption(new Option('--game <script>', t('the game script whose legend reads the text files')).conflicts('kind'))
    .option('--format <script>', t('the format script that reads the files'))
    .option('--encoding <name>', t('the encoding of text files, such as gbk or utf-16le; UTF-8 by default'))
    .option(
      '--symbol <symbol=meaning>',
      t('what a symbol of a text grid is, such as x=blank; repeat it for more'),
      addSymbol,
    )
    .option('--force', t('replace the pack if it exists'))
    .addHelpText('after', describeMeanings)
    .action(run);
}

async function run(files: string[], { output, kind, encoding, symbol, force, ...scripts }: ImportFlags): Promise<void> {
  requirePackName(output);
  if (existsSync(output) && !force) throw new InputError(msg('it already exists; add --force to replace it'), [output]);
  const game = scripts.game === undefined ? undefined : await loadGameFile(scripts.game);
  const format = scripts.format === undefined ? undefined : await loadFormatFile(scripts.format, 'read');
  if (kind === undefined && !game && !format) requireNoGrids(files);

  const { levels, tilesets, images, notes, doubts, ...imported } = importFiles(files, {
    kind,
    encoding,
    symbols: symbol,
    ...(game && { games: [game], game: game.uid }),
    format,
  });
  const isLinked = scripts.game !== undefined && imported.definitions.some(({ uid }) => uid === game?.uid);
  const definitions =
    game && isLinked
      ? withLink(imported.definitions, game.uid, absolutePath(scripts.game ?? ''))
      : imported.definitions;
  await writePackFile(output, { name: parse(output).name, levels, tilesets, definitions, images });
  if (symbol && !files.some(isGrid))
    printWarnings([msg('--symbol has no effect, as none of the files is a text grid')]);
  printWarnings([...notes, ...doubts.map(withAdvice)]);
  printLines([
    msg('Imported {levels, plural, one {# level} other {# levels}} into {output}', {
      levels: levels.length,
      output,
    }),
  ]);
}

/** Splits at the last =, as the symbol may be = itself. */
function addSymbol(text: string, earlier: SymbolChoices = {}): SymbolChoices {
  const at = text.lastIndexOf('=');
  if (at < 0) throw new InvalidArgumentError(t('It must be a symbol, = and its meaning, such as x=blank.'));
  return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
}

function describeMeanings(): string {
  const lines = kinds.flatMap(({ name, text }) =>
    text ? `  ${name.padEnd(9)}${namesOf(text.meanings).join(', ')}` : [],
  );
  return ['', t('Meanings for --symbol:'), ...lines].join('\n');
}

function withAdvice({ message, suggestion: { word, meaning } }: GridDoubt): Localizable {
  const choice = /^[\w.+-]*$/.test(word) ? `${word}=${meaning.name}` : `"${word}=${meaning.name}"`;
  return msg('{message} Say what each symbol is with --symbol, as in --symbol {choice}', { message, choice });
}

function requireNoGrids(files: readonly string[]): void {
  const grid = files.find(isGrid);
  if (grid === undefined) return;
  const names = kinds.filter(({ text }) => text).map(({ name }) => name);
  throw new InputError(
    msg('this file does not say what kind of level it holds; add --kind {kinds}', { kinds: names.join('|') }),
    [grid],
  );
}
