import { Option, type Command } from 'commander';
import { readBytes } from '../../electron/files/read.ts';
import { InputError, within } from '../../shared/errors.ts';
import { inSeries } from '../../shared/message-lists.ts';
import { msg, t } from '../../shared/messages.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { plain } from '../../shared/planning/players/cells.ts';
import type { Columns } from '../../shared/planning/players/columns.ts';
import { importedResults } from '../../shared/planning/players/imported.ts';
import { knownLevels, levelKeys, type LevelKey } from '../../shared/planning/players/known-levels.ts';
import { readPlayerResults, type ResultsReading } from '../../shared/planning/players/read-results.ts';
import { readPlayersCsv } from '../../shared/planning/players/read-csv.ts';
import { requireEncoding } from '../../shared/text.ts';
import { packArgument, wholeNumber } from '../arguments.ts';
import { inColumns, printJson, printLines, printWarnings } from '../output.ts';
import { dryRunLines, packSaver, saveOptions, type SaveFlags } from './change-pack.ts';
import { withEncodingAdvice } from './encoding.ts';
import { openPack } from './open-pack.ts';
import { describeFits, fitPack, fitsJson, withTargetsMeaning } from './players-fit.ts';

interface FitFlags extends SaveFlags {
  targets?: 'players' | 'bots';
  workers?: number;
  json?: boolean;
}

interface ImportFlags extends FitFlags {
  levelColumn?: string;
  by?: LevelKey;
  attemptsColumn?: string;
  winsColumn?: string;
  rateColumn?: string;
  outcomeColumn?: string;
  encoding?: string;
  earlier?: boolean;
  fit: boolean;
}

export function addPlayersCommand(program: Command): void {
  const players = program.command('players').description(t("import players' results, and fit the bots to them"));
  const importing = players
    .command('import')
    .description(t('read attempts and wins by level from a CSV file, and fit the bots to them'))
    .addArgument(packArgument())
    .argument('<csv>', t("the players' results"))
    .option('--level-column <column>', t('the column that names the levels, by its heading or its number from 1'))
    .addOption(new Option('--by <what>', t('what that column calls the levels by')).choices(levelKeys))
    .option('--attempts-column <column>', t('the column with the number of attempts'))
    .addOption(
      new Option('--wins-column <column>', t('the column with the number of wins')).conflicts([
        'rateColumn',
        'outcomeColumn',
      ]),
    )
    .addOption(
      new Option('--rate-column <column>', t('instead, a column with the win rate')).conflicts('outcomeColumn'),
    )
    .option('--outcome-column <column>', t('instead, for one row to an attempt, the column that says if it was won'))
    .option('--encoding <name>', t('the encoding of the file; UTF-8 by default'))
    .option('--earlier', t('the levels were played in the same versions as for the results that they have now'))
    .option('--no-fit', t('only import'))
    .action(runImport);
  const fitting = players
    .command('fit')
    .description(t("fit the bots to the pack's players' results, and show the errors"))
    .addArgument(packArgument())
    .action(runFit);
  for (const command of [importing, fitting]) {
    command.addOption(
      new Option('--targets <whose>', t('whose win rates the targets mean from now on')).choices(['players', 'bots']),
    );
    for (const option of saveOptions()) command.addOption(option);
    command
      .option('--workers <n>', t('how many threads to use; one per core by default'), wholeNumber(1, 256))
      .option('--json', t('print the results as JSON'));
  }
}

async function runImport(path: string, csv: string, flags: ImportFlags): Promise<void> {
  const save = packSaver(path, flags);
  const opened = openPack(path);
  const { results, notes, headers, columns } = readFile(opened, csv, flags);
  printWarnings(notes);
  const counts = new Map(results.map((result) => [result.level.uid, result]));
  const levels = opened.levels.map((level) => {
    const result = counts.get(level.uid);
    return result ? { ...level, players: importedResults(level, opened, result, flags.earlier ?? false) } : level;
  });
  const imported = { ...opened, levels };
  const pack = withTargetsMeaning(flags.fit ? await fitPack(imported, flags.workers) : imported, flags.targets);
  await save(pack);

  const rows = results.map(({ level: { id }, attempts, wins }) => ({ id, attempts, wins }));
  if (flags.json) return printJson({ levels: rows, fits: fitsJson(pack) });
  const used = [columns.level, columns.resultForm === 'outcome' ? null : columns.attempts, columns.result];
  printLines([
    ...inColumns(
      rows.map(({ id, attempts, wins }) => [
        id,
        msg('{wins, number} of {attempts, plural, one {# attempt} other {# attempts}} won', { wins, attempts }),
      ]),
    ),
    msg('Read results for {n, plural, one {# level} other {# levels}} from the columns {columns}', {
      n: rows.length,
      columns: used.flatMap((column) => (column === null ? [] : headers[column])),
    }),
    ...(flags.fit ? describeFits(pack) : []),
    ...dryRunLines(flags),
  ]);
}

async function runFit(path: string, flags: FitFlags): Promise<void> {
  const save = packSaver(path, flags);
  const pack = withTargetsMeaning(await fitPack(openPack(path), flags.workers), flags.targets);
  const fits = fitsJson(pack);
  await save(pack);
  if (flags.json) printJson({ fits });
  else if (fits.length > 0) printLines([...describeFits(pack), ...dryRunLines(flags)]);
  else printLines([msg('There are no results to fit. Add some with `tilewright players import`.')]);
}

function readFile({ levels }: Pack, csv: string, flags: ImportFlags): ResultsReading {
  if (flags.encoding !== undefined) requireEncoding(flags.encoding);
  const bytes = readBytes(csv);
  return within(csv, () => {
    const table = withEncodingAdvice(flags.encoding, () => readPlayersCsv(bytes, flags.encoding));
    const reading = readPlayerResults(table, knownLevels(levels), chosenColumns(table.headers, flags));
    if (reading.problems.length === 0) return reading;
    const problems = inSeries(reading.problems);
    throw new InputError(
      reading.results.length > 0
        ? problems
        : msg('{problems}. Its columns are {headers}; --help shows how to choose them', {
            problems,
            headers: table.headers,
          }),
    );
  });
}

function chosenColumns(headers: readonly string[], flags: ImportFlags): Partial<Columns> {
  const find = (name: string | undefined): number | undefined => {
    if (name === undefined) return undefined;
    const named = headers.findIndex((header) => plain(header) === plain(name));
    const column = named < 0 && /^\d+$/.test(name) ? Number(name) - 1 : named;
    if (column >= 0 && column < headers.length) return column;
    throw new InputError(msg('there is no column "{name}"; there are {headers}', { name, headers }));
  };
  const forms = [
    ['wins', flags.winsColumn],
    ['rate', flags.rateColumn],
    ['outcome', flags.outcomeColumn],
  ] as const;
  const [resultForm, result] = forms.find(([, name]) => name !== undefined) ?? [];
  return {
    level: find(flags.levelColumn),
    levelKey: flags.by,
    attempts: find(flags.attemptsColumn),
    result: find(result),
    resultForm,
  };
}
