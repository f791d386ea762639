import { InvalidArgumentError, Option, type Command } from 'commander';
import { existsSync } from 'node:fs';
import { readBytes } from '../../electron/files/read.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { InputError, within } from '../../shared/errors.ts';
import { msg, t, translate } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import { withVariantsBeside } from '../../shared/pack/variants.ts';
import { describeIgnored, planEdits } from '../../shared/planning/table/cell-edits.ts';
import { shownIn, type Column, type TableSource } from '../../shared/planning/table/column.ts';
import { columnsFor, columnsToExport, sortLevels } from '../../shared/planning/table/columns.ts';
import { readLevelsCsv } from '../../shared/planning/table/read-csv.ts';
import { findColumn, planUpdate } from '../../shared/planning/table/csv-update.ts';
import { writeCsv } from '../../shared/planning/table/spreadsheet.ts';
import { runSteps } from '../../shared/steps.ts';
import { encodeText, requireEncoding } from '../../shared/text.ts';
import { packArgument, parsePath } from '../arguments.ts';
import { inColumns, printLines, printWarnings } from '../output.ts';
import { analyseLevels, keptReports } from './analyse-levels.ts';
import { applyCellEdits } from './cell-edits.ts';
import { packSaver } from './change-pack.ts';
import { withEncodingAdvice } from './encoding.ts';
import { openPack } from './open-pack.ts';
import { chosenLevels, scopeOptions, type ScopeFlags } from './scope.ts';

interface TableFlags extends ScopeFlags {
  output?: string;
  force?: boolean;
  columns?: string;
  sort?: string;
  descending?: boolean;
  analyze?: boolean;
  update?: string;
  encoding?: string;
  set?: [column: string, text: string][];
  dryRun?: boolean;
}

/** As many as fit a terminal. */
const PRINTED = ['position', 'id', 'name', 'group', 'target', 'measured', 'verdict', 'playersRate'];
const FOR_SHOWING = ['output', 'columns', 'sort', 'descending', 'analyze'];

export function addTableCommand(program: Command): void {
  const command = program
    .command('table')
    .description(t('list the levels with their rules and results, write them as CSV, or change them'))
    .addArgument(packArgument())
    .option('-o, --output <csv>', t('write the table to this CSV file'), parsePath)
    .option('--force', t('replace that file if it exists'))
    .option('--columns <names>', t('only these columns, with commas between them'))
    .option('--sort <column>', t('sort the rows by this column'))
    .option('--descending', t('sort from high to low'))
    .option('--analyze', t('first analyse the levels that have no result yet'))
    .addOption(
      new Option('--update <csv>', t('change the pack to what this table says'))
        .argParser(parsePath)
        .conflicts([...FOR_SHOWING, 'set', 'level', 'group', 'range']),
    )
    .option('--encoding <name>', t('the encoding of that table, such as gbk or utf-16le; UTF-8 by default'))
    .addOption(
      new Option('--set <column=value>', t('give the levels this value; repeat it for more'))
        .argParser(addValue)
        .conflicts(FOR_SHOWING),
    )
    .option('--dry-run', t('show what would change, and write nothing'))
    .action((path: string, flags: TableFlags) =>
      flags.update ? update(path, flags.update, flags) : flags.set ? set(path, flags) : show(path, flags),
    );
  for (const option of scopeOptions()) command.addOption(option);
}

async function show(path: string, flags: TableFlags): Promise<void> {
  const { output, force, sort, descending = false, dryRun } = flags;
  if (output && !/\.csv$/i.test(output)) throw new InputError(msg("a table's name should end in .csv"), [output]);
  if (output && !force && existsSync(output))
    throw new InputError(msg('it already exists; add --force to replace it'), [output]);
  const pack = openPack(path, flags.level);
  const isWhole = !flags.level && !flags.group && !flags.range;
  const levels = isWhole ? withVariantsBeside(pack.levels) : chosenLevels(pack, path, flags);
  const all = columnsFor(pack, levels);
  const names = flags.columns?.split(',') ?? (output ? undefined : PRINTED);
  const columns = names?.map((name) => requireColumn(name, all)) ?? columnsToExport(pack, levels);
  const sorted = sort === undefined ? undefined : requireColumn(sort, all);

  const reports = flags.analyze ? await analyseLevels(pack, levels) : await keptReports(pack, levels);
  const byLevel = new Map(levels.map((level, index) => [level, reports[index]]));
  const source: TableSource = { pack, reportOf: (level) => byLevel.get(level) ?? null };
  const rows = sorted ? sortLevels(levels, sorted, descending, source) : levels;
  if (!output || dryRun) {
    const cellsOf = (level: Level): string[] =>
      columns.map((column) => translate(shownIn(column, level, source)).replace(/\s*\n\s*/g, ' '));
    return printLines(inColumns([columns.map(({ name }) => name), ...rows.map(cellsOf)]));
  }
  await writeSafely(output, encodeText(runSteps(writeCsv(rows, columns, source))));
  printLines([msg('Wrote {n, plural, one {# row} other {# rows}} to {output}', { n: rows.length, output })]);
}

async function update(path: string, file: string, { encoding, dryRun }: TableFlags): Promise<void> {
  if (encoding !== undefined) requireEncoding(encoding);
  const save = packSaver(path, { dryRun });
  const pack = openPack(path);
  const bytes = readBytes(file);
  const plan = within(file, () =>
    withEncodingAdvice(encoding, () => runSteps(planUpdate(pack, readLevelsCsv({ bytes, encoding })))),
  );
  printWarnings(plan.notes);
  await applyCellEdits(pack, plan, { save, dryRun, file });
}

async function set(path: string, { set: values = [], dryRun, ...scope }: TableFlags): Promise<void> {
  const save = packSaver(path, { dryRun });
  const pack = openPack(path, scope.level);
  const levels = chosenLevels(pack, path, scope);
  const editable = columnsFor(pack, levels).filter((column) => column.write);
  const cells = values.map(([name, text]) => ({ column: requireColumn(name, editable), text }));
  const plan = runSteps(
    planEdits(
      pack,
      levels.flatMap((level) => cells.map((cell) => ({ level, ...cell }))),
    ),
  );
  if (plan.readOnly > 0) printWarnings([describeIgnored(plan.readOnly)]);
  await applyCellEdits(pack, plan, { save, dryRun, file: path });
}

function requireColumn(name: string, columns: readonly Column[]): Column {
  const column = findColumn(name, columns);
  if (column) return column;
  const names = columns.map((each) => each.name);
  throw new InputError(msg('"{text}" is not one of {names}', { text: name, names }));
}

function addValue(text: string, earlier: [string, string][] = []): [string, string][] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError(t('It must be a column, = and its value, such as moves=25.'));
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}
