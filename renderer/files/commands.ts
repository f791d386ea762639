import {
  AppWindow,
  ArchiveRestore,
  FilePlus,
  FolderOpen,
  FolderSearch,
  History,
  LifeBuoy,
  Save,
  SaveAll,
  Sparkles,
} from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { EditorCommand } from '../session/session.ts';
import { showBackups } from './BackupDialog.tsx';
import { closePack, newPack, openSample } from './opening.ts';
import { showRecentPacks } from './RecentList.tsx';
import { offerRecoveries } from './RecoveryDialog.tsx';
import { closeDialogs, savePack, savePackAs } from './saving.ts';
import { hasFile } from './store.ts';
import type { OpenFile } from './window.ts';

const opening = { menu: 'file', group: 'open', needs: 'nothing' } as const;
const saving = { menu: 'file', group: 'save' } as const;
const history = { menu: 'file', group: 'history' } as const;
const closing = { menu: 'file', group: 'close', needs: 'nothing', duringDialog: true } as const;

/** The top of the File menu. */
export const fileCommands = (openFile: OpenFile): readonly EditorCommand[] => [
  {
    ...opening,
    id: 'file.new',
    label: msg('New Pack'),
    icon: FilePlus,
    shortcuts: ['Ctrl+N'],
    run: async (session) => (await newPack(session)) && session.commands.run('level.new'),
  },
  {
    ...opening,
    id: 'file.newWindow',
    label: msg('New Window'),
    icon: AppWindow,
    run: ({ desktop }) => desktop.newWindow(),
  },
  {
    ...opening,
    id: 'file.open',
    label: msg('Open…'),
    icon: FolderOpen,
    shortcuts: ['Ctrl+O'],
    async run(session) {
      const path = await session.desktop.choosePack();
      if (path) await openFile(session, path);
    },
  },
  {
    ...opening,
    id: 'file.openRecent',
    label: msg('Open Recent…'),
    icon: History,
    shortcuts: ['Ctrl+Shift+O'],
    run: showRecentPacks,
  },
  { ...opening, id: 'file.openSample', label: msg('Open the Sample Pack'), icon: Sparkles, run: openSample },
  { ...saving, id: 'file.save', label: msg('Save'), icon: Save, shortcuts: ['Ctrl+S'], run: savePack },
  { ...saving, id: 'file.saveAs', label: msg('Save As…'), icon: SaveAll, shortcuts: ['Ctrl+Shift+S'], run: savePackAs },
  {
    ...saving,
    id: 'file.showInFolder',
    label: msg('Show in Folder'),
    icon: FolderSearch,
    enabled: hasFile,
    run: ({ desktop }) => desktop.showPackInFolder(),
  },
  {
    ...history,
    id: 'file.restore',
    label: msg('Restore a Backup…'),
    icon: ArchiveRestore,
    enabled: hasFile,
    run: showBackups,
  },
  {
    ...history,
    id: 'file.recover',
    label: msg('Recover Unsaved Work…'),
    icon: LifeBuoy,
    needs: 'nothing',
    run: (session) => offerRecoveries(session, { asked: true }),
  },
];

/** The bottom of the File menu. */
export const closeCommands: readonly EditorCommand[] = [
  {
    ...closing,
    id: 'file.close',
    label: msg('Close Pack'),
    needs: 'pack',
    shortcuts: ['Ctrl+W'],
    run: async (session) => (await closeDialogs(session)) && closePack(session),
  },
  {
    ...closing,
    id: 'file.closeWindow',
    label: msg('Close Window'),
    shortcuts: ['Ctrl+Shift+W'],
    run: ({ desktop }) => desktop.closeWindow(),
  },
  { ...closing, id: 'file.quit', label: msg('Quit'), shortcuts: ['Ctrl+Q'], run: ({ desktop }) => desktop.quit() },
];
