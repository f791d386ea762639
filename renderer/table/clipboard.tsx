import { InputError } from '../../shared/errors.ts';
import { msg } from '../../shared/messages.ts';
import type { Level } from '../../shared/pack/model.ts';
import type { CellEdit } from '../../shared/planning/table/cell-edits.ts';
import { namesLevels, levelsCsvOf } from '../../shared/planning/table/read-csv.ts';
import { readCell, readClipboard, writeRows } from '../../shared/planning/table/spreadsheet.ts';
import { runSteps } from '../../shared/steps.ts';
import type { EditorSession } from '../session/session.ts';
import { inSlices } from '../state/slices.ts';
import { clearSelection, editCells } from './editing.ts';
import { selectionOf, selectRange } from './selection.ts';
import { UpdateDialog } from './UpdateDialog.tsx';
import { tableRows } from './view.ts';

/** More cells are copied in slices, with progress and Cancel. */
const CELLS_AT_ONCE = 2000;

/** Where copied cells go. */
export interface CopyTarget {
  now(text: string): void;
  /** Takes a text that is still being made. If that rejects, the clipboard stays as it is. */
  later(text: Promise<string>): Promise<void>;
}

/** Cells that are cut are cleared only once they are on the clipboard. */
export async function copyCells(session: EditorSession, target: CopyTarget, { cuts = false } = {}): Promise<void> {
  const cells = selectionOf(session);
  const writing = writeRows(cells.levels, cells.columns, tableRows(session).source, '\t');
  const finish = (): void => void (cuts && clearSelection(session, cells));
  if (cells.levels.length * cells.columns.length <= CELLS_AT_ONCE) {
    target.now(runSteps(writing).join('\n'));
    return finish();
  }
  await session.work.run({ label: msg('Copy'), failure: msg('The cells were not copied') }, async (task) => {
    const lines = inSlices(writing, (share) => task.withPack(() => task.report({ share })));
    await target.later(lines.then((all) => all.join('\n')));
    await task.withPack(finish);
  });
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
  const textsOf = (level: Level, row: number): Omit<CellEdit, 'level'>[] =>
    across.flatMap((column, at) => {
      const cell = readCell(block[row % height][at % width] ?? '');
      return cell.text === column.read(level, source) ? [] : { column, ...cell };
    });
  if (!isRepeated || across !== selection.columns)
    selectRange(session, first, {
      row: rows.indexOf(levels[levels.length - 1]),
      column: first.column + across.length - 1,
    });
  editCells(session, msg('Paste'), { levels, textsOf });
}
