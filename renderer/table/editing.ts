import { InputError } from '../../shared/errors.ts';
import { msg, translate, type Localizable } from '../../shared/messages.ts';
import type { PackEdit } from '../../shared/pack/pack-edit.ts';
import { describeIgnored, planEdits, type CellEdit, type EditPlan } from '../../shared/planning/table/cell-edits.ts';
import { shownIn } from '../../shared/planning/table/column.ts';
import { runSteps, type Steps } from '../../shared/steps.ts';
import type { EditorSession } from '../session/session.ts';
import { selectionOf } from './selection.ts';
import { tableOf } from './store.ts';
import { tableRows } from './view.ts';

/** One undo step. If any cell cannot take its text, none changes. False if that is known at once. */
export function editCells(session: EditorSession, label: Localizable, edits: readonly CellEdit[]): boolean {
  let plan: EditPlan | undefined;
  if (!session.transact(label, (edit) => (plan = runSteps(applyEdits(edit, edits))))) return false;
  if (plan?.readOnly) session.notify(describeIgnored(plan.readOnly));
  return true;
}

function* applyEdits(edit: PackEdit, edits: readonly CellEdit[]): Steps<EditPlan> {
  // The pack may have changed while a long edit waited.
  const byUid = new Map(edit.pack.levels.map((level) => [level.uid, level]));
  const current = edits.flatMap((each) => {
    const level = byUid.get(each.level.uid);
    return level ? { ...each, level } : [];
  });
  const plan = yield* planEdits(edit.pack, current);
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
    const edits = everywhere ? editsOfSelection(session, text) : [{ level, column, text }];
    if (!editCells(session, msg('Change {label}', { label: column.label }), edits)) return false;
  }
  table.set({ draft: null });
  return true;
}

export function clearSelection(session: EditorSession): void {
  editCells(session, msg('Clear cells'), editsOfSelection(session, ''));
}

/** Copies the top row of the selection into the others. A single row is filled from the one above it. */
export function fillDown(session: EditorSession): void {
  const { rows, source } = tableRows(session);
  const { levels, columns } = selectionOf(session);
  const from = levels.length === 1 ? rows[rows.indexOf(levels[0]) - 1] : levels[0];
  if (!from) return;
  const edits = columns.flatMap((column) => {
    const text = column.read(from, source);
    return text === undefined || !column.write ? [] : levels.map((level) => ({ level, column, text }));
  });
  editCells(session, msg('Fill down'), edits);
}

function editsOfSelection(session: EditorSession, text: string): CellEdit[] {
  const { levels, columns } = selectionOf(session);
  return levels.flatMap((level) => columns.map((column) => ({ level, column, text })));
}

/** For a plan that was made from the pack as it is now. */
export function applyPlan(session: EditorSession, label: Localizable, { levels }: EditPlan): boolean {
  return session.transact(label, (edit) => edit.update({ levels }));
}
