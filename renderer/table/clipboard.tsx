import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import type { CellEdit } from '../../shared/planning/table/cell-edits.ts';
import { namesLevels, levelsCsvOf } from '../../shared/planning/table/read-csv.ts';
import { readCell, readClipboard, writeRow } from '../../shared/planning/table/spreadsheet.ts';
import type { EditorSession } from '../session/session.ts';
import { editCells } from './editing.ts';
import { selectionOf, selectRange } from './selection.ts';
import { UpdateDialog } from './UpdateDialog.tsx';
import { tableRows } from './view.ts';

export function copiedCells(session: EditorSession): string {
  const { levels, columns } = selectionOf(session);
  const { source } = tableRows(session);
  return levels.map((level) => writeRow(level, columns, source, '\t')).join('\n');
}

/** From the selection's top left. A block is repeated over a selection that is a multiple of it, as in a spreadsheet. */
export function pasteCells(session: EditorSession, text: string): void {
  const block = readClipboard(text);
  // Rows that come with their headings go to the levels that they name, in whatever order.
  if (block.length > 1 && block[0].length > 1 && namesLevels(block[0])) {
    const csv = Promise.resolve(levelsCsvOf(block));
    return session.dialogs.show((close) => <UpdateDialog read={() => csv} onClose={close} />);
  }
  const { rows, columns, source } = tableRows(session);
  const selection = selectionOf(session);
  if (selection.levels.length === 0) return;
  const [height, width] = [block.length, block.reduce((most, { length }) => Math.max(most, length), 0)];
  const first = { row: rows.indexOf(selection.levels[0]), column: columns.indexOf(selection.columns[0]) };
  const isRepeated = selection.levels.length % height === 0;
  const levels = isRepeated ? selection.levels : rows.slice(first.row, first.row + height);
  const across =
    selection.columns.length % width === 0 ? selection.columns : columns.slice(first.column, first.column + width);
  if (levels.length < height || across.length < width) {
    const problem = msg(
      'The copied cells are {height, number} high and {width, number} wide, and do not fit between this cell and the end of the table.',
      { height, width },
    );
    return session.refuse(msg('Nothing was pasted'), new InputError(problem));
  }
  const edits = levels.flatMap((level, row) =>
    across.flatMap((column, at): CellEdit | [] => {
      const cell = readCell(block[row % height][at % width] ?? '');
      return cell.text === column.read(level, source) ? [] : { level, column, ...cell };
    }),
  );
  if (!isRepeated || across !== selection.columns)
    selectRange(session, first, {
      row: rows.indexOf(levels[levels.length - 1]),
      column: first.column + across.length - 1,
    });
  editCells(session, msg('Paste'), edits);
}
