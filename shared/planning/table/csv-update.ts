import { InputError } from '../../errors.ts';
import { msg, type Localizable } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import type { Steps } from '../../steps.ts';
import { decimalMeant, excerpt, findChoice, looseForm, numbersMeant } from '../../typed-values.ts';
import { LevelFinder } from '../level-finder.ts';
import { describeIgnored, planEdits, type CellEdit, type EditPlan } from './cell-edits.ts';
import { withoutResults, type Column } from './column.ts';
import { columnsFor, fixedNames } from './columns.ts';
import { levelColumns } from './level-columns.ts';
import type { LevelsCsv } from './read-csv.ts';
import { readCell, unmark } from './spreadsheet.ts';

export interface SheetUpdate extends EditPlan {
  /** What was left unchanged, although it is not an error. */
  notes: Localizable[];
}

/** By its heading in files, or by its label. */
export function findColumn(heading: string, columns: readonly Column[]): Column | undefined {
  const choices = columns.map((column) => ({ value: column.name, label: column.label, column }));
  return findChoice(looseForm(heading) === 'levelid' ? 'id' : heading, choices)?.column;
}

/** What a table would change. Levels and columns that it lacks stay as they are, and so does the order. */
export function* planUpdate(pack: Pack, { headings, rows }: LevelsCsv): Steps<SheetUpdate> {
  const { columns, notes } = columnsUnder(headings, pack);
  const [idAt, uidAt] = [levelColumns.id, levelColumns.uid].map((column) => columns.indexOf(column));
  const find = levelFinder(pack);
  const source = withoutResults(pack);
  const rowOf = new Map<Level, number>();
  const edits: CellEdit[] = [];
  const problems: Localizable[] = [];
  const [unnamed, short]: number[][] = [[], []];
  const respelled: { row: number; name: string }[] = [];

  for (const { number: row, cells } of rows) {
    yield;
    const complain = (problem: Localizable): unknown => problems.push(msg('row {row}: {problem}', { row, problem }));
    const [id, uid] = [idAt, uidAt].map((at) => unmark(cells[at]?.trim() ?? ''));
    const level = find(id, uid);
    if (cells.slice(headings.length).some((cell) => cell.trim() !== '')) {
      complain(msg('it has more cells than there are headings; put a text with a separator in quotation marks'));
    } else if (!id && !uid) unnamed.push(row);
    else if (!level) complain(msg('there is no level with the id "{id}"', { id: excerpt(id || uid) }));
    else if (rowOf.has(level)) {
      complain(msg('row {other} is about the level "{id}" too', { other: rowOf.get(level) ?? 0, id: level.id }));
    } else {
      rowOf.set(level, row);
      if (columns.slice(cells.length).some((column) => column?.write)) short.push(row);
      cells.forEach((text, at) => {
        const column = columns[at];
        if (!column?.write) return;
        if (column.type !== 'number' && isRespelled(column.read(level, source) ?? '', text.trim()))
          respelled.push({ row, name: column.name });
        else edits.push({ level, column, ...readCell(text.trim()), row });
      });
    }
  }

  const plan = yield* planEdits(pack, edits);
  if (unnamed.length > 0) notes.push(msg('Rows without an id are ignored: {rows}', { rows: firstFew(unnamed) }));
  if (short.length > 0)
    notes.push(msg('These rows end early, so their last columns stay as they are: {rows}', { rows: firstFew(short) }));
  if (respelled.length > 0) {
    notes.push(
      msg(
        'A spreadsheet seems to have rewritten texts, such as 001 as 1. The pack keeps its own {columns} in rows {rows}. To change such a text, start the cell with an apostrophe.',
        {
          columns: firstFew([...new Set(respelled.map(({ name }) => name))]),
          rows: firstFew([...new Set(respelled.map(({ row }) => row))]),
        },
      ),
    );
  }
  if (plan.readOnly > 0) notes.push(describeIgnored(plan.readOnly));
  return { ...plan, problems: [...problems, ...plan.problems], notes };
}

function columnsUnder(
  headings: readonly string[],
  pack: Pack,
): { columns: (Column | undefined)[]; notes: Localizable[] } {
  const all = columnsFor(pack);
  const columns = headings.map((heading) => findColumn(heading, all));
  const twice = columns.find(
    (column, at) => column && (column.write ?? column === levelColumns.uid) && columns.indexOf(column) < at,
  );
  if (twice) throw new InputError(msg('two columns are headed "{name}"', { name: twice.name }));
  const names = headings.filter((heading, at) => heading !== '' && !columns[at] && !fixedNames.includes(heading));
  const note = msg('Columns that the pack does not have are ignored: {names}', { names: firstFew(names) });
  return { columns, notes: names.length > 0 ? [note] : [] };
}

/** A uid comes first, so that a row can give its level another id. */
function levelFinder({ levels }: Pack): (id: string, uid: string) => Level | undefined {
  const byUid = new Map(levels.map((level) => [level.uid, level]));
  // Case counts here, as a row whose id differs from its level's would rename it.
  const byId = new LevelFinder(
    levels,
    ({ id }) => id.trim(),
    (text) => decimalMeant(text) ?? text,
  );
  return (id, uid) => {
    const found = byId.find(id);
    return byUid.get(uid) ?? (found.length === 1 ? found[0] : undefined);
  };
}

/**
 * Whether a spreadsheet has taken the text for a number or a truth value, and written it in its own way: 1 for 001, or
 * 1.00E+05 for 1e5. No spreadsheet adds zeros in front, so that is a change.
 */
function isRespelled(present: string, text: string): boolean {
  if (text === present) return false;
  if (/^(TRUE|FALSE)$/.test(text)) return present.toUpperCase() === text;
  const number = decimalMeant(present);
  return number !== undefined && numbersMeant(text).includes(number) && !/^0\d/.test(text);
}

function firstFew(items: readonly (string | number)[]): string[] {
  return [...items.slice(0, 8).map((item) => excerpt(String(item))), ...(items.length > 8 ? ['…'] : [])];
}
