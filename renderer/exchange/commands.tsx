import { ArchiveRestore, ClipboardPlus, FileCode, FileOutput, Import, Repeat, Upload } from 'lucide-react';
import { msg } from '../../shared/messages.ts';
import type { EditorCommand, EditorSession } from '../session/session.ts';
import { lastExportOf } from './export-settings.ts';
import { runExport, showBackups } from './export.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { chooseAndImport, importClipboard } from './import.tsx';
import { saveBackToTiled, tiledFileIn } from './save-back.ts';

const place = { menu: 'file', group: 'exchange' } as const;
const hasLevels = (session: EditorSession): boolean => session.pack.levels.length > 0;

function showExportDialog(session: EditorSession): void {
  session.dialogs.show((close) => <ExportDialog onClose={close} />);
}

function repeatExport(session: EditorSession): unknown {
  const { settings } = lastExportOf(session);
  return settings ? runExport(session, settings) : showExportDialog(session);
}

/** The page may read the clipboard only in a paste event, so this takes over the next one. */
async function pasteAsLevel(session: EditorSession): Promise<void> {
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (event.clipboardData) void importClipboard(session, event.clipboardData);
  };
  window.addEventListener('paste', onPaste, { capture: true, once: true, signal: AbortSignal.timeout(2000) });
  await session.desktop.editNatively('paste');
}

export const exchangeCommands: readonly EditorCommand[] = [
  {
    ...place,
    id: 'file.import',
    label: msg('Import…'),
    icon: Import,
    shortcuts: ['Ctrl+I'],
    needs: 'nothing',
    run: (session) => chooseAndImport(session),
  },
  {
    ...place,
    id: 'file.importWithScript',
    label: msg('Import with a Script…'),
    icon: FileCode,
    needs: 'nothing',
    run: (session) => chooseAndImport(session, { withScript: true }),
  },
  {
    ...place,
    id: 'file.pasteAsLevel',
    label: msg('Paste as New Level…'),
    icon: ClipboardPlus,
    shortcuts: ['Ctrl+Shift+V'],
    needs: 'nothing',
    run: pasteAsLevel,
  },
  {
    ...place,
    id: 'file.exportAs',
    label: msg('Export…'),
    icon: Upload,
    shortcuts: ['Ctrl+Shift+E'],
    enabled: hasLevels,
    run: showExportDialog,
  },
  {
    ...place,
    id: 'file.export',
    label: msg('Repeat Export'),
    icon: Repeat,
    shortcuts: ['Ctrl+E'],
    enabled: hasLevels,
    run: repeatExport,
  },
  {
    ...place,
    id: 'file.saveBack',
    label: msg('Save Back to Tiled'),
    icon: FileOutput,
    enabled: (session) => tiledFileIn(session) !== undefined,
    run: saveBackToTiled,
  },
  {
    ...place,
    id: 'file.exportBackups',
    label: msg('Show Files Replaced by Export'),
    icon: ArchiveRestore,
    needs: 'nothing',
    run: showBackups,
  },
];
