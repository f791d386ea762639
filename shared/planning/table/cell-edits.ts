import { describeError, InputError } from '../../errors.ts';
import { msg, translate, type Localizable } from '../../messages.ts';
import type { Level, Pack } from '../../pack/model.ts';
import type { Steps } from '../../steps.ts';
import { shownIn, withoutResults, type Column } from './column.ts';
import { columnsFor } from './columns.ts';
import { levelColumns } from './level-columns.ts';

/** A text for one cell. */
export interface CellEdit {
  level: Level;
  column: Column;
  text: string;
  /** The text is a spreadsheet's own error, such as #NAME?, and nothing that a person wrote. */
  isErrorValue?: boolean;
  /** The row of the file that it came from, from 1. */
  row?: number;
}

export interface CellChange {
  /** As it was. */
  level: Level;
  column: Column;
  before: Localizable;
  after: Localizable;
}

/** What some edits would do to a pack. */
export interface EditPlan {
  /** All of the pack's levels, afterwards. */
  levels: readonly Level[];
  /** Includes changes that follow from others, as the stars follow from the goals. */
  changes: CellChange[];
  /** Each names an edit that is left out, with its place and the cause. */
  problems: Localizable[];
  /** How many texts were meant for cells that cannot be edited, and differ from what those hold. */
  readOnly: number;
}

/** Typing, pasting, filling, a file and the batch commands all change levels through this. No cells of a board change. */
export function* planEdits(pack: Pack, edits: readonly CellEdit[]): Steps<EditPlan> {
  const source = withoutResults(pack);
  const edited = new Map<Level, Level>();
  const renames = new Map<Level, CellEdit>();
  const problems: Localizable[] = [];
  let readOnly = 0;
  // The target is set last, as a rule may decide how it is read.
  const isLast = ({ column }: CellEdit): boolean => column === levelColumns.target;
  const inOrder = edits.filter((edit) => !isLast(edit)).concat(edits.filter(isLast));
  for (const [index, edit] of inOrder.entries()) {
    yield index / edits.length / 2;
    const { level, column } = edit;
    const [text, present] = [tidy(edit.text), column.read(level, source)];
    if (text === tidy(present ?? '')) continue;
    if (!column.write || present === undefined) {
      readOnly += Number(text !== '' && text !== translate(shownIn(column, level, source)));
      continue;
    }
    if (edit.isErrorValue) {
      const problem = msg('"{text}" is an error of the spreadsheet; to keep it as text, put an apostrophe before it', {
        text,
      });
      problems.push(describeProblem(edit, problem));
      continue;
    }
    try {
      const before = edited.get(level) ?? level;
      const after = column.write(before, text, pack);
      // Retyping the shown value in another form must not round the stored value.
      if (column.read(after, source) !== column.read(before, source)) edited.set(level, after);
      if (after.id !== before.id) renames.set(level, edit);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(describeProblem(edit, describeError(error)));
    }
  }
  problems.push(...undoClashes(pack, edited, renames));

  const columns = columnsFor(pack, [...edited.keys()]).filter((column) => column.write);
  const changes: CellChange[] = [];
  for (const [index, level] of pack.levels.entries()) {
    const after = edited.get(level);
    if (!after) continue;
    yield 0.5 + index / pack.levels.length / 2;
    for (const column of columns) {
      const [was, is] = [column.read(level, source), column.read(after, source)];
      if (was !== undefined && was !== is)
        changes.push({ level, column, before: shownIn(column, level, source), after: shownIn(column, after, source) });
    }
  }
  return { levels: pack.levels.map((level) => edited.get(level) ?? level), changes, problems, readOnly };
}

export function describeIgnored(readOnly: number): Localizable {
  return msg(
    '{n, plural, one {# cell was} other {# cells were}} skipped: a result, a rule of another game or the group of a variant cannot be set.',
    { n: readOnly },
  );
}

/** Removes invisible differences, so that two groups never differ only in those. */
function tidy(text: string): string {
  return text.normalize().replace(/\r\n?/g, '\n').trim();
}

function describeProblem({ level: { id }, column, row }: CellEdit, problem: Localizable): Localizable {
  return row === undefined
    ? msg('level "{id}", {column}: {problem}', { id, column: column.label, problem })
    : msg('row {row}, column {column}: {problem}', { row, column: column.name, problem });
}

/**
 * Levels may swap ids. A level whose new id would be a duplicate keeps its old one, which may then block another
 * rename.
 */
function undoClashes(pack: Pack, edited: Map<Level, Level>, renames: ReadonlyMap<Level, CellEdit>): Localizable[] {
  if (renames.size === 0) return [];
  const problems: Localizable[] = [];
  const owners = new Map(pack.levels.filter((level) => !renames.has(level)).map((level) => [level.id, level]));
  const refuse = (first: Level): void => {
    for (let level: Level | undefined = first; level;) {
      const [edit, after] = [renames.get(level), edited.get(level) ?? level];
      if (edit) problems.push(describeProblem(edit, msg('another level has the id "{id}"', { id: after.id })));
      edited.set(level, { ...after, id: level.id });
      const displaced = owners.get(level.id);
      owners.set(level.id, level);
      level = displaced;
    }
  };
  for (const level of renames.keys()) {
    const { id } = edited.get(level) ?? level;
    if (owners.has(id)) refuse(level);
    else owners.set(id, level);
  }
  return problems;
}
