import { findImporter } from '../../shared/formats/registry.ts';
import { hasResultsName } from '../../shared/planning/attempts/results-file.ts';
import { isTyping } from '../commands/keys.ts';
import { importClipboard, importPaths } from '../exchange/import.tsx';
import { openPath } from '../files/opening.ts';
import { isResultsFile } from '../results/add-results.tsx';
import { addAndShowResults } from '../results/show-results.tsx';
import type { EditorSession } from '../session/session.ts';
import { updateFromFile } from '../table/files.tsx';
import { canPaste, copy, cut, paste } from '../tools/clipboard.ts';
import type { ClipboardData } from '../tools/copied.ts';
import { transferObjects } from '../tools/objects/clipboard.ts';

/** Takes what the clipboard and drag and drop bring to the window. */
export function listenForTransfers(session: EditorSession): void {
  for (const type of ['copy', 'cut', 'paste'] as const)
    document.addEventListener(type, (event) => onClipboard(session, event));
  window.addEventListener('dragover', (event) => {
    if ([...(event.dataTransfer?.items ?? [])].some(({ kind }) => kind === 'file') && !session.dialogs.isOpen)
      event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    void takeFiles(session, [...event.dataTransfer.files]);
  });
}

function onClipboard(session: EditorSession, event: ClipboardEvent): void {
  const data = event.clipboardData;
  const selectedText = event.type === 'copy' && getSelection()?.toString();
  if (!data || selectedText || isTyping() || session.dialogs.isOpen || session.isCanvasCovered) return;
  event.preventDefault();
  // The event comes a moment after its key, when the next stroke may have begun.
  session.finishInput();
  if (transferObjects(session, event.type, data)) return;
  const level = session.level?.unread ? undefined : session.level;
  if (event.type !== 'paste') {
    if (level) (event.type === 'cut' ? cut : copy)(session, level, data);
    return;
  }
  // A spreadsheet also offers a picture of the cells, as a file.
  const files = [...data.files].filter(({ type }) => !type.startsWith('image/'));
  if (files.length > 0) return void takeFiles(session, files);
  // Each read would copy the whole text again.
  const text = data.getData('text/plain');
  const pasted: ClipboardData = {
    getData: (type) => (type === 'text/plain' ? text : data.getData(type)),
    setData: (type, value) => data.setData(type, value),
  };
  if (level && canPaste(session, level, pasted)) paste(session, level, pasted);
  else if (text.trim()) void importClipboard(session, pasted);
}

async function takeFiles(session: EditorSession, files: File[]): Promise<void> {
  const areResults = await Promise.all(files.map(isResultsFile));
  const [results, others] = [true, false].map((wanted) => files.filter((_, index) => areResults[index] === wanted));
  if (others.length > 0) await takeLevelFiles(session, others);
  if (results.length > 0) await addAndShowResults(session, await session.desktop.acceptFiles(results));
}

async function takeLevelFiles(session: EditorSession, files: File[]): Promise<void> {
  const paths = await session.desktop.acceptFiles(files);
  if (session.isShowing('table') && paths.length === 1 && /\.[ct]sv$/i.test(paths[0]))
    return updateFromFile(session, paths[0]);
  const isLonePack = paths.length === 1 && /\.tilepack$/i.test(paths[0]);
  await (isLonePack ? openPath(session, paths[0]) : importPaths(session, paths));
}

export async function openFile(session: EditorSession, path: string): Promise<void> {
  // An import may wait for the designer's answer in a dialog, so nothing waits for it.
  if (hasResultsName(path)) void addAndShowResults(session, [path]);
  else if (findImporter(path)) void importPaths(session, [path]);
  else await openPath(session, path);
}
