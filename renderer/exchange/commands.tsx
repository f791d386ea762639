import { ClipboardPlus, Import, Repeat, Upload } from 'lucide-react';
import type { Command } from '../commands/command.ts';
import { desktop } from '../desktop.ts';
import { useDocument } from '../state/document.ts';
import { showDialog } from '../ui/Dialog.tsx';
import { lastExport } from './export-settings.ts';
import { runExport } from './export.ts';
import { ExportDialog } from './ExportDialog.tsx';
import { chooseAndImport, importText } from './import.tsx';

const place = { menu: 'File', group: 'exchange' } as const;
const hasLevels = (): boolean => useDocument.getState().pack.levels.length > 0;

function showExportDialog(): void {
  showDialog((close) => <ExportDialog onClose={close} />);
}

function repeatExport(): unknown {
  const settings = lastExport();
  return settings ? runExport(settings) : showExportDialog();
}

/** The page may read the clipboard only in a paste event, so this takes over the next one. */
async function pasteAsLevel(): Promise<void> {
  const onPaste = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    importText(event.clipboardData?.getData('text/plain') ?? '');
  };
  window.addEventListener('paste', onPaste, { capture: true, once: true, signal: AbortSignal.timeout(2000) });
  await desktop.editNatively('paste');
}

export const exchangeCommands: readonly Command[] = [
  {
    ...place,
    id: 'file.import',
    label: 'Import…',
    icon: Import,
    shortcuts: ['Ctrl+I'],
    needs: 'nothing',
    run: chooseAndImport,
  },
  {
    ...place,
    id: 'file.pasteAsLevel',
    label: 'Paste as New Level…',
    icon: ClipboardPlus,
    shortcuts: ['Ctrl+Shift+V'],
    needs: 'nothing',
    run: pasteAsLevel,
  },
  {
    ...place,
    id: 'file.exportAs',
    label: 'Export…',
    icon: Upload,
    shortcuts: ['Ctrl+Shift+E'],
    enabled: hasLevels,
    run: showExportDialog,
  },
  {
    ...place,
    id: 'file.export',
    label: 'Repeat Export',
    icon: Repeat,
    shortcuts: ['Ctrl+E'],
    enabled: hasLevels,
    run: repeatExport,
  },
];
