import {
  ArrowDownToLine,
  ChartNoAxesGantt,
  Copy,
  Dices,
  FileDown,
  FileUp,
  FolderTree,
  ListOrdered,
  Pencil,
  Table2,
  TextCursorInput,
} from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { GroupDialog, RenameDialog, ReseedDialog } from './BatchDialogs.tsx';
import { showDuplicates } from './DuplicatesDialog.tsx';
import { fillDown } from './editing.ts';
import { exportTable, updateFromFile } from './files.tsx';
import { showPieces } from './PieceChartDialog.tsx';

const inView = { menu: 'view', group: 'table' } as const;
const hasLevels = ({ pack }: EditorSession): boolean => pack.levels.length > 0;
const batch = { menu: 'level', group: 'batch', enabled: hasLevels } as const;
const mapInBatches = { menu: 'level', group: 'survey', enabled: hasLevels } as const;
const file = { menu: 'file', group: 'table', enabled: hasLevels } as const;

export const tableCommands: readonly EditorCommand[] = [
  {
    ...inView,
    id: 'table.show',
    label: msg('Table of Levels'),
    icon: Table2,
    shortcuts: ['F3'],
    checked: (session) => session.isShowing('table'),
    run: (session) => session.showView(session.isShowing('table') ? 'edit' : 'table'),
  },
  {
    ...inView,
    id: 'table.leave',
    label: msg('Back to the Level'),
    icon: Pencil,
    enabled: (session) => session.isShowing('table'),
    run: (session) => session.showView('edit'),
  },
  {
    id: 'table.fillDown',
    label: msg('Fill Down'),
    menu: 'edit',
    group: 'table',
    icon: ArrowDownToLine,
    shortcuts: ['Ctrl+D'],
    takesKeyFirst: true,
    enabled: (session) => session.isShowing('table'),
    run: fillDown,
  },
];

export const tableFileCommands: readonly EditorCommand[] = [
  { ...file, id: 'table.export', label: msg('Export Table as CSV…'), icon: FileDown, run: exportTable },
  {
    ...file,
    id: 'table.update',
    label: msg('Update Levels from CSV…'),
    icon: FileUp,
    async run(session: EditorSession): Promise<void> {
      const path = await session.desktop.chooseTable();
      if (path) await updateFromFile(session, path);
    },
  },
];

export const batchCommands: readonly EditorCommand[] = [
  {
    ...batch,
    id: 'levels.group',
    label: msg('Group Levels…'),
    icon: FolderTree,
    run: ({ dialogs }) => dialogs.show((close) => <GroupDialog onClose={close} />),
  },
  {
    ...batch,
    id: 'levels.rename',
    label: msg('Rename Levels…'),
    icon: TextCursorInput,
    run: ({ dialogs }) => dialogs.show((close) => <RenameDialog field="name" onClose={close} />),
  },
  {
    ...batch,
    id: 'levels.renumber',
    label: msg('Renumber Levels…'),
    icon: ListOrdered,
    run: ({ dialogs }) => dialogs.show((close) => <RenameDialog field="id" onClose={close} />),
  },
  {
    ...batch,
    id: 'levels.reseed',
    label: msg('Reseed Levels…'),
    icon: Dices,
    run: ({ dialogs }) => dialogs.show((close) => <ReseedDialog onClose={close} />),
  },
  { ...mapInBatches, id: 'levels.pieces', label: msg('Chart of Pieces…'), icon: ChartNoAxesGantt, run: showPieces },
  { ...mapInBatches, id: 'levels.duplicates', label: msg('Find Near-Duplicates…'), icon: Copy, run: showDuplicates },
];
