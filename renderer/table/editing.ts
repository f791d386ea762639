import { InputError } from '../../shared/errors.ts';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
import { levelsByUid } from '../../shared/pack/levels-by-uid.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { describeIgnored, planEdits, type CellEdit, type EditPlan } from '../../shared/planning/table/cell-edits.ts';
import { shownIn } from '../../shared/planning/table/column.ts';
import type { Steps } from '../../shared/steps.ts';
import { INSTANT_EFFORT, LEVEL_EFFORT } from '../session/effort.ts';
import type { EditorSession } from '../session/session.ts';
import { checkEdited } from './check-edited.ts';
import { selectionOf, type Cells } from './selection.ts';
import { tableOf } from './store.ts';
import { tableRows } from './view.ts';

/** Texts for the cells of some rows. They are asked for row by row, as a large table has hundreds of thousands. */
interface RowEdits {
  levels: readonly Level[];
  textsOf: (level: Level, index: number) => Omit<CellEdit, 'level'>[];
}

/** One undo step. If any cell cannot take its text, none changes. True if they have changed by the time it returns. */
export function editCells(session: EditorSession, label: Localizable, edits: RowEdits): boolean {
  let isDone = false;
  session.edits.change({
    label,
    effort: effortOf(edits),
    steps: (edit) => applyEdits(edit, edits),
    then(plan) {
      isDone = true;
      if (plan.readOnly > 0) session.notify(describeIgnored(plan.readOnly));
      void checkEdited(session, plan);
    },
  });
  return isDone;
}

/** Applies what a preview has shown. */
export function applyPlan(session: EditorSession, label: Localizable, plan: EditPlan): void {
  const { levels, changes } = plan;
  const planned = new Map(levels.map((level) => [level.uid, level]));
  const changed = new Set(changes.map(({ level }) => level));
  session.edits.change({
    label,
    effort: changed.size * LEVEL_EFFORT,
    *steps(edit) {
      yield;
      const present = edit.pack.levels;
      if (present.filter((level) => changed.has(level)).length < changed.size)
        throw new InputError(msg('one of the levels was edited meanwhile'));
      edit.update({ levels: present.map((level) => (changed.has(level) ? (planned.get(level.uid) ?? level) : level)) });
    },
    then: () => void checkEdited(session, plan),
  });
}

function effortOf({ levels }: RowEdits): number {
  return levels.length * LEVEL_EFFORT;
}

function* applyEdits(edit: PackEdit, { levels, textsOf }: RowEdits): Steps<EditPlan> {
  const edits: CellEdit[] = [];
  for (const [index, asked] of levels.entries()) {
    // The pack may have changed while a long edit waited.
    const level = levelsByUid(edit.pack.levels).get(asked.uid);
    if (level) edits.push(...textsOf(asked, index).map((cell) => ({ level, ...cell })));
    yield;
  }
  const plan = yield* planEdits(edit.pack, edits);
  const [problem, ...more] = plan.problems;
  if (problem) {
    throw new InputError(
      more.length === 0
        ? problem
        : msg('{problem} (and {n, plural, one {# more problem} other {# more problems}})', { problem, n: more.length }),
    );
  }
  edit.update({ levels: plan.levels });
  return plan;
}

/** Opens the active cell for typing: with its text, or with what has just been typed in its place. */
export function beginDraft(session: EditorSession, typed?: string): void {
  const { rows, columns, source } = tableRows(session);
  const { active } = selectionOf(session);
  const [level, column] = [rows[active.row], columns[active.column]];
  if (!level || !column.write || column.read(level, source) === undefined) return;
  const text = typed ?? translate(shownIn(column, level, source));
  tableOf(session).set({ draft: { uid: level.uid, column: column.name, text, isQuick: typed !== undefined } });
}

/** False if the text was refused. The draft then stays open. */
export function commitDraft(session: EditorSession, { everywhere = false } = {}): boolean {
  const table = tableOf(session);
  const { draft } = table.state;
  const level = session.pack.levels.find(({ uid }) => uid === draft?.uid);
  const column = tableRows(session).columns.find(({ name }) => name === draft?.column);
  if (draft && level && column) {
    const { text } = draft;
    const edits = sameText(everywhere ? selectionOf(session) : { levels: [level], columns: [column] }, text);
    const isDone = editCells(session, msg('Change {label}', { label: column.label }), edits);
    if (!isDone && effortOf(edits) <= INSTANT_EFFORT) return false;
  }
  table.set({ draft: null });
  return true;
}

export function clearSelection(session: EditorSession, cells: Cells = selectionOf(session)): void {
  editCells(session, msg('Clear cells'), sameText(cells, ''));
}

/** Copies the top row of the selection into the others. A single row is filled from the one above it. */
export function fillDown(session: EditorSession): void {
  const { rows, source } = tableRows(session);
  const { levels, columns } = selectionOf(session);
  const from = levels.length === 1 ? rows[rows.indexOf(levels[0]) - 1] : levels[0];
  if (!from) return;
  const texts = columns.flatMap((column) => {
    const text = column.read(from, source);
    return text === undefined || !column.write ? [] : { column, text };
  });
  editCells(session, msg('Fill down'), { levels, textsOf: () => texts });
}

function sameText({ levels, columns }: Cells, text: string): RowEdits {
  return { levels, textsOf: () => columns.map((column) => ({ column, text })) };
}
