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
import type { Command } from '../commands/command.ts';
import { runCommand } from '../commands/run.ts';
import { desktop } from '../desktop.ts';
import { showBackups } from './BackupDialog.tsx';
import { closePack, newPack, openSample } from './opening.ts';
import { showRecentPacks } from './RecentList.tsx';
import { offerRecoveries } from './RecoveryDialog.tsx';
import { savePack, savePackAs } from './saving.ts';
import { hasFile } from './store.ts';
import { chooseAndOpen } from './window.ts';

const opening = { menu: 'File', group: 'open', needs: 'nothing' } as const;
const saving = { menu: 'File', group: 'save' } as const;
const history = { menu: 'File', group: 'history' } as const;
const closing = { menu: 'File', group: 'close', needs: 'nothing' } as const;

/** The top of the File menu. */
export const fileCommands: readonly Command[] = [
  {
    ...opening,
    id: 'file.new',
    label: 'New Pack',
    icon: FilePlus,
    shortcuts: ['Ctrl+N'],
    run: async () => (await newPack()) && runCommand('level.new'),
  },
  { ...opening, id: 'file.newWindow', label: 'New Window', icon: AppWindow, run: () => desktop.newWindow() },
  { ...opening, id: 'file.open', label: 'Open…', icon: FolderOpen, shortcuts: ['Ctrl+O'], run: chooseAndOpen },
  {
    ...opening,
    id: 'file.openRecent',
    label: 'Open Recent…',
    icon: History,
    shortcuts: ['Ctrl+Shift+O'],
    run: showRecentPacks,
  },
  { ...opening, id: 'file.openSample', label: 'Open the Sample Pack', icon: Sparkles, run: openSample },
  { ...saving, id: 'file.save', label: 'Save', icon: Save, shortcuts: ['Ctrl+S'], run: savePack },
  { ...saving, id: 'file.saveAs', label: 'Save As…', icon: SaveAll, shortcuts: ['Ctrl+Shift+S'], run: savePackAs },
  {
    ...saving,
    id: 'file.showInFolder',
    label: 'Show in Folder',
    icon: FolderSearch,
    enabled: hasFile,
    run: () => desktop.showPackInFolder(),
  },
  {
    ...history,
    id: 'file.restore',
    label: 'Restore a Backup…',
    icon: ArchiveRestore,
    enabled: hasFile,
    run: showBackups,
  },
  {
    ...history,
    id: 'file.recover',
    label: 'Recover Unsaved Work…',
    icon: LifeBuoy,
    needs: 'nothing',
    run: () => offerRecoveries({ asked: true }),
  },
];

/** The bottom of the File menu. */
export const closeCommands: readonly Command[] = [
  { ...closing, id: 'file.close', label: 'Close Pack', needs: 'pack', shortcuts: ['Ctrl+W'], run: closePack },
  {
    ...closing,
    id: 'file.closeWindow',
    label: 'Close Window',
    shortcuts: ['Ctrl+Shift+W'],
    run: () => desktop.closeWindow(),
  },
  { ...closing, id: 'file.quit', label: 'Quit', shortcuts: ['Ctrl+Q'], run: () => desktop.quit() },
];
