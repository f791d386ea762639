import { clamp } from '../../shared/clamp.ts';
import { isAmong } from '../../shared/pack/level-list.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { Column } from '../../shared/planning/table/column.ts';
import type { EditorSession } from '../session/session.ts';
import { tableOf } from './store.ts';
import { tableRows } from './view.ts';

/** Indices among the rows and columns that are shown. */
export interface Place {
  row: number;
  column: number;
}

export interface Cells {
  /** They need not be next to each other. */
  levels: Level[];
  columns: Column[];
}

export interface Selection extends Cells {
  /** Its row is -1 while the session's level is not listed. */
  active: Place;
  /** The same as `active` for one cell. */
  corner: Place;
}

export function selectionOf(session: EditorSession): Selection {
  const { rows, columns } = tableRows(session);
  const { column, corner } = tableOf(session).state;
  const { levelId, selectedIds } = session.shown.state;
  const columnAt = (name: string): number =>
    Math.max(
      0,
      columns.findIndex((each) => each.name === name),
    );
  const levels = rows.filter(isAmong(selectedIds));
  const active = { row: rows.findIndex(({ id }) => id === levelId), column: columnAt(column) };
  // Levels may have been selected elsewhere since.
  const cornerLevel = levels.find(({ uid }) => uid === corner?.uid);
  const far = corner && cornerLevel ? { row: rows.indexOf(cornerLevel), column: columnAt(corner.column) } : active;
  return { active, corner: far, levels, columns: between(columns, active.column, far.column) };
}

/** A place beyond an edge means the edge. */
export function selectCell(session: EditorSession, place: Place): void {
  selectRange(session, place, place);
}

export function selectRange(session: EditorSession, active: Place, corner: Place): void {
  const { rows, columns } = tableRows(session);
  if (rows.length === 0) return;
  const [from, to] = [active, corner].map(({ row, column }) => ({
    row: clamp(row, 0, rows.length - 1),
    column: columns[clamp(column, 0, columns.length - 1)].name,
  }));
  session.selectLevel(
    rows[from.row].id,
    between(rows, from.row, to.row).map(({ id }) => id),
  );
  tableOf(session).set({ column: from.column, corner: { uid: rows[to.row].uid, column: to.column } });
}

function between<Item>(items: readonly Item[], a: number, b: number): Item[] {
  return items.slice(Math.min(a, b), Math.max(a, b) + 1);
}
