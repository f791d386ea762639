import { translate } from '../../shared/messages.ts';
import type { Choice } from '../../shared/typed-values.ts';
import type { EditorSession } from '../session/session.ts';
import { beginDraft, clearSelection, commitDraft } from './editing.ts';
import { selectCell, selectionOf, selectRange, type Place } from './selection.ts';
import { tableOf, type Draft } from './store.ts';
import { tableRows } from './view.ts';

type Move = readonly [rows: number, columns: number];

const FAR = Infinity;
const arrows: Partial<Record<string, Move>> = { Up: [-1, 0], Down: [1, 0], Left: [0, -1], Right: [0, 1] };
const tabs: Partial<Record<string, Move>> = { Tab: [0, 1], 'Shift+Tab': [0, -1] };

function moveFor(keys: string, pageRows: number): Move | undefined {
  const jumps: Partial<Record<string, Move>> = {
    ...{ 'Ctrl+Up': [-FAR, 0], 'Ctrl+Down': [FAR, 0], 'Ctrl+Left': [0, -FAR], 'Ctrl+Right': [0, FAR] },
    ...{ Home: [0, -FAR], End: [0, FAR], 'Ctrl+Home': [-FAR, -FAR], 'Ctrl+End': [FAR, FAR] },
    ...{ PageUp: [-pageRows, 0], PageDown: [pageRows, 0] },
  };
  return arrows[keys] ?? jumps[keys];
}

function moved({ row, column }: Place, [rows, columns]: Move): Place {
  return { row: row + rows, column: column + columns };
}

/** The keys of a spreadsheet, as the command table writes them. False for one that means nothing here. */
export function pressKey(session: EditorSession, keys: string, pageRows: number): boolean {
  const { draft } = tableOf(session).state;
  if (draft) return pressInDraft(session, keys, draft);
  const { active, corner } = selectionOf(session);
  const move = moveFor(keys.replace('Shift+', ''), pageRows);
  const tab = tabs[keys];
  const last = { row: FAR, column: FAR };
  if (move && keys.includes('Shift+')) selectRange(session, active, moved(corner, move));
  else if (move) selectCell(session, moved(active, move));
  else if (tab) {
    // At either end of the row, the focus leaves the table.
    if (!tableRows(session).columns[moved(active, tab).column]) return false;
    selectCell(session, moved(active, tab));
  } else if (keys === 'Ctrl+A') selectRange(session, { row: 0, column: 0 }, last);
  else if (keys === 'Ctrl+Space') selectRange(session, { ...active, row: 0 }, { ...corner, row: FAR });
  else if (keys === 'Shift+Space') selectRange(session, { ...active, column: 0 }, { ...corner, column: FAR });
  else if (keys === 'Delete' || keys === 'Backspace') clearSelection(session);
  else if (keys === 'Enter' || keys === 'F2') openActiveCell(session);
  else if (keys === 'Alt+Up') void session.commands.run('level.moveUp');
  else if (keys === 'Alt+Down') void session.commands.run('level.moveDown');
  else if (keys === 'Escape') selectCell(session, active);
  else return false;
  return true;
}

/** The first cell of a row is its picture, which leads to the level. */
export function openActiveCell(session: EditorSession): void {
  if (selectionOf(session).active.column === 0) session.showView('edit');
  else beginDraft(session);
}

function pressInDraft(session: EditorSession, keys: string, draft: Draft): boolean {
  const table = tableOf(session);
  const choices = choicesFor(session, draft).map(({ label }) => translate(label));
  const move = keys === 'Enter' ? arrows.Down : (tabs[keys] ?? (draft.isQuick ? arrows[keys] : undefined));
  if (keys === 'Escape') table.set({ draft: null });
  else if (keys === 'Ctrl+Enter') commitDraft(session, { everywhere: true });
  else if (choices.length > 0 && (keys === 'Up' || keys === 'Down')) {
    const at = choices.indexOf(draft.text);
    const text = choices.at(keys === 'Down' ? (at + 1) % choices.length : Math.max(at, 0) - 1) ?? '';
    table.set({ draft: { ...draft, text, isQuick: false } });
  } else if (move) commitAndMove(session, move);
  else return false;
  return true;
}

/** Moves to the row that was next before the edit, as the edit may sort or filter this row away. */
function commitAndMove(session: EditorSession, move: Move): void {
  const { active } = selectionOf(session);
  const { rows } = tableRows(session);
  const next = moved(active, move);
  const { uid } = rows[next.row] ?? rows[active.row];
  if (!commitDraft(session)) return;
  const row = tableRows(session).rows.findIndex((level) => level.uid === uid);
  selectCell(session, { ...next, row: row < 0 ? active.row : row });
}

/** While a word is being typed, those that begin with it. */
export function choicesFor(session: EditorSession, { uid, column, text, isQuick }: Draft): readonly Choice[] {
  const { rows, columns } = tableRows(session);
  const level = rows.find((each) => each.uid === uid);
  const all = (level && columns.find(({ name }) => name === column)?.choices?.(level, session.pack)) ?? [];
  const beginsSo = ({ value, label }: Choice): boolean =>
    [value, translate(label)].some((words) => words.toLowerCase().startsWith(text.toLowerCase()));
  return isQuick ? all.filter(beginsSo) : all;
}
