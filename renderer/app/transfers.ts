import { isTyping } from '../commands/keys.ts';
import { desktop } from '../desktop.ts';
import { importPaths, importText } from '../exchange/import.tsx';
import { openPath } from '../files/opening.ts';
import { currentLevel, useEditor } from '../state/editor.ts';
import { canPaste, copy, cut, paste } from '../tools/clipboard.ts';
import { isDialogOpen } from '../ui/Dialog.tsx';

/** Takes what the clipboard and drag and drop bring to the window. */
export function listenForTransfers(): void {
  for (const type of ['copy', 'cut', 'paste'] as const) document.addEventListener(type, onClipboard);
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files') && !isDialogOpen()) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    void takeFiles([...event.dataTransfer.files]);
  });
}

function onClipboard(event: ClipboardEvent): void {
  const data = event.clipboardData;
  const selectedText = event.type === 'copy' && getSelection()?.toString();
  if (!data || selectedText || isTyping() || isDialogOpen() || useEditor.getState().playing) return;
  event.preventDefault();
  const level = currentLevel();
  const text = data.getData('text/plain');
  if (event.type !== 'paste') {
    if (level) (event.type === 'cut' ? cut : copy)(level, data);
    return;
  }
  // A spreadsheet also offers a picture of the cells, as a file.
  const files = [...data.files].filter(({ type }) => !type.startsWith('image/'));
  if (files.length > 0) void takeFiles(files);
  else if (level && canPaste(level, data)) paste(level, data);
  else if (text.trim()) importText(text);
}

async function takeFiles(files: File[]): Promise<void> {
  const paths = await desktop.acceptFiles(files);
  const isLonePack = paths.length === 1 && /\.tilepack$/i.test(paths[0]);
  await (isLonePack ? openPath(paths[0]) : importPaths(paths));
}
