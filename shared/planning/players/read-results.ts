import { describeError, InputError, within } from '../../errors.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { PlayerResults } from '../../pack/planning.ts';
import type { CsvRow } from '../csv.ts';
import type { LevelFinder } from '../level-finder.ts';
import { readCount, readDecimal, readOutcome } from './cells.ts';
import { guessColumns, type Columns } from './columns.ts';
import { finderBy, mayBeMangledDate, type KnownLevel } from './known-levels.ts';
import { rateReader } from './rates.ts';
import { readPlayersCsv, type PlayersCsv } from './read-csv.ts';

type Counts = Pick<PlayerResults, 'attempts' | 'wins'>;

export interface LevelResult extends Counts {
  level: KnownLevel;
  /** How many of the file's rows are about it. */
  rows: number;
}

export interface ResultsReading {
  headers: string[];
  columns: Columns;
  /** In the pack's order. */
  results: LevelResult[];
  /** What was added up or left out. */
  notes: Localizable[];
  /** The first few. While there are any, nothing may be imported. */
  problems: Localizable[];
}

/** The number of attempts that is assumed for a rate that has none. */
const ASSUMED_ATTEMPTS = 100;
const MOST_LISTED = 8;

export interface ResultsFile {
  bytes: Uint8Array;
  encoding?: string;
  levels: readonly KnownLevel[];
  /** The others are guessed. */
  columns?: Partial<Columns>;
}

export function readPlayersFile({ bytes, encoding, levels, columns }: ResultsFile): ResultsReading {
  return readPlayerResults(readPlayersCsv(bytes, encoding), levels, columns);
}

export function readPlayerResults(
  csv: PlayersCsv,
  levels: readonly KnownLevel[],
  chosen?: Partial<Columns>,
): ResultsReading {
  const columns = guessColumns(csv, levels, chosen);
  const empty = { headers: csv.headers, columns, results: [], notes: [] };
  const unusable = whyUnusable(columns);
  if (unusable) return { ...empty, problems: [unusable] };

  const finder = finderBy(columns.levelKey, levels);
  // A row that is left out, such as a total, must not decide how the other rows' numbers are read.
  const rowsOfLevels = csv.rows.filter(({ cells }) => finder.find(cells.at(columns.level) ?? '').length > 0);
  const countsOf = countReader({ ...csv, rows: rowsOfLevels }, columns);
  const totals = new Map<KnownLevel, LevelResult>();
  const unknown = new Set<string>();
  const problems: Localizable[] = [];
  const addRow = (row: CsvRow): void => {
    const cell = row.cells.at(columns.level) ?? '';
    const level = levelNamed(cell, finder, levels);
    if (!level) return void unknown.add(cell);
    const { attempts, wins } = countsOf(row);
    const total = totals.get(level) ?? { level, attempts: 0, wins: 0, rows: 0 };
    totals.set(level, { level, attempts: total.attempts + attempts, wins: total.wins + wins, rows: total.rows + 1 });
  };
  for (const row of csv.rows) {
    try {
      within(msg('row {row}', { row: row.number }), () => addRow(row));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (problems.push(describeError(error)) === MOST_LISTED) break;
    }
  }

  const found = levels.flatMap((level) => totals.get(level) ?? []);
  const results = found.filter(({ attempts }) => attempts > 0);
  const repeated = found.filter(({ rows }) => rows > 1);
  problems.push(...repeated.flatMap(({ level }) => lostTwin(String(level[columns.levelKey]), finder, totals) ?? []));
  if (results.length + problems.length === 0)
    problems.push(msg('no row has attempts on a level of this pack; check which column names the levels, and by what'));
  const notes = notesOn(columns, [...unknown], repeated, found);
  return { ...empty, results, notes, problems: problems.slice(0, MOST_LISTED) };
}

function whyUnusable({ level, attempts, result, resultForm }: Columns): Localizable | null {
  if (result === null) return msg('choose the column that has the wins, the win rates or the outcomes');
  if (attempts === null && resultForm === 'wins') return msg('choose the column that has the attempts');
  const used = resultForm === 'outcome' ? [level, result] : [level, result, attempts];
  return new Set(used).size < used.length ? msg('one column is chosen for two things') : null;
}

function levelNamed(
  cell: string,
  finder: LevelFinder<KnownLevel>,
  levels: readonly KnownLevel[],
): KnownLevel | undefined {
  const found = finder.find(cell);
  if (found.length > 1)
    throw new InputError(
      msg('"{cell}" may be any of the levels {ids}', { cell, ids: listed(found.map(({ id }) => id)) }),
    );
  if (found.length === 0 && mayBeMangledDate(cell, levels)) {
    throw new InputError(
      msg('"{cell}" looks like an id that a spreadsheet has made into a date; open the file with that column as text', {
        cell,
      }),
    );
  }
  return found.at(0);
}

/** Two rows for 1.1 and none for 1.10 are more likely one of each, after a spreadsheet has read both as numbers. */
function lostTwin(
  text: string,
  finder: LevelFinder<KnownLevel>,
  totals: ReadonlyMap<KnownLevel, unknown>,
): Localizable | null {
  const twin = finder.findLoosely(text).find((level) => !totals.has(level));
  if (!twin) return null;
  return msg(
    '"{text}" has several rows and "{id}" has none, so a spreadsheet may have written both alike; open the file with that column as text',
    {
      text,
      id: twin.id,
    },
  );
}

function countReader({ headers, rows }: PlayersCsv, columns: Columns): (row: CsvRow) => Counts {
  const cellOf = ({ cells }: CsvRow, column: number | null): string =>
    column === null ? '' : (cells.at(column) ?? '');
  const { resultForm } = columns;
  const countColumns = resultForm === 'wins' ? [columns.attempts, columns.result] : [columns.attempts];
  // Alone, 12.000 is twelve thousand. If every count in the file ends that way, the zeros are decimals.
  const hasDecimals = rows.every((row) => countColumns.every((column) => /^$|^\d+[.,]000$/.test(cellOf(row, column))));
  const rateIn = rateReader(
    headers[columns.result ?? 0],
    resultForm === 'rate' ? rows.map((row) => cellOf(row, columns.result)) : [],
  );
  const count = (cell: string): number =>
    (hasDecimals ? readDecimal(cell) : readCount(cell)) ??
    refuse(msg('"{cell}" is not a whole number of 0 or more', { cell }));

  return (row) => {
    if (row.cells.slice(headers.length).some(Boolean))
      refuse(msg('it has more cells than the first row; a number with a comma in it needs quotation marks'));
    const [tried, result] = [cellOf(row, columns.attempts), cellOf(row, columns.result)];
    if (resultForm === 'outcome') {
      const isWin =
        readOutcome(result) ??
        refuse(msg('"{cell}" is neither a win nor a loss; use 1 and 0, or won and lost', { cell: result }));
      return { attempts: 1, wins: Number(isWin) };
    }
    if (result === '' && (tried === '' || count(tried) === 0)) return { attempts: 0, wins: 0 };
    const attempts = columns.attempts === null ? ASSUMED_ATTEMPTS : count(tried);
    const wins = resultForm === 'wins' ? count(result) : Math.round(attempts * rateIn(result));
    if (wins > attempts)
      refuse(msg('it has more wins ({wins, number}) than attempts ({attempts, number})', { wins, attempts }));
    return { attempts, wins };
  };
}

function refuse(problem: Localizable): never {
  throw new InputError(problem);
}

function notesOn(columns: Columns, unknown: string[], repeated: LevelResult[], found: LevelResult[]): Localizable[] {
  const idsOf = (results: LevelResult[]): string[] => listed(results.map(({ level }) => level.id));
  const untried = found.filter(({ attempts }) => attempts === 0);
  return [
    unknown.length > 0 &&
      msg('Left out, as the pack has no such {n, plural, one {level} other {levels (# in all)}}: {names}', {
        n: unknown.length,
        names: listed(unknown.map((cell) => `"${cell.slice(0, 40)}"`)),
      }),
    untried.length > 0 && msg('Left out, as they have no attempts: {ids}', { ids: idsOf(untried) }),
    repeated.length > 0 &&
      columns.resultForm !== 'outcome' &&
      msg('{n, plural, one {# level has} other {# levels have}} several rows, which are added up: {ids}', {
        n: repeated.length,
        ids: idsOf(repeated),
      }),
    columns.attempts === null &&
      columns.resultForm === 'rate' &&
      msg('Without a column of attempts, each rate counts as {n, number} attempts.', { n: ASSUMED_ATTEMPTS }),
  ].filter((note) => note !== false);
}

function listed(texts: readonly string[]): string[] {
  return texts.length > MOST_LISTED ? [...texts.slice(0, MOST_LISTED), '…'] : [...texts];
}
