import '@fontsource-variable/inter';
import '@fontsource-variable/noto-sans-sc';
import Konva from 'konva';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { desktopOver, type Bridge } from '../ipc/client.ts';
import { followEdits } from './analysis/follow-edits.ts';
import { App } from './app/App.tsx';
import { commandTable } from './app/commands.tsx';
import { listenForKeys } from './app/keyboard.ts';
import { followMenu } from './app/native-menu.ts';
import { listenForTransfers, openFile } from './app/transfers.ts';
import { loadBuiltInArt } from './art/built-in.ts';
import { focusedField } from './commands/keys.ts';
import { refreshRecentPacks } from './files/recent-packs.ts';
import { createSerializer } from './files/serializer.ts';
import { onFileOrPackChange } from './files/store.ts';
import { startFiles, windowTitle } from './files/window.ts';
import { kindUis } from './puzzles/registry.ts';
import { followScripts } from './scripts/follow.ts';
import { followLanguage } from './session/language.ts';
import { EditorSession } from './session/session.ts';
import { loadFontsFor } from './ui/load-fonts.ts';
import { toasts } from './ui/notify.ts';
import { createEditorWorkers } from './workers/editor-workers.ts';

const desktop = desktopOver((globalThis as typeof globalThis & { bridge: Bridge }).bridge);
const workers = createEditorWorkers(desktop);
const session = new EditorSession({
  desktop,
  notifier: toasts,
  storage: localStorage,
  focusedField,
  serialize: createSerializer(workers),
  workers,
  cores: navigator.hardwareConcurrency,
  commands: commandTable,
  kindUis,
});

const [builtIn] = await Promise.all([loadBuiltInArt(), followLanguage(session, loadFontsFor)]);
session.art.setSources({ builtIn });
// Chinese characters load when they are first drawn, and a canvas does not draw again by itself.
document.fonts.addEventListener('loadingdone', () => Konva.stages.forEach((stage) => stage.batchDraw()));
flushSync(() => createRoot(document.getElementById('root') ?? document.body).render(<App session={session} />));
listenForKeys(session);
listenForTransfers(session);
followMenu(session);
followEdits(session);
followScripts(session);
onFileOrPackChange(session, () => {
  const title = windowTitle(session);
  if (document.title !== title) document.title = title;
});
// A missing pack may have come back meanwhile, as on a drive that was plugged in.
window.addEventListener('focus', () => void refreshRecentPacks(session));
await startFiles(session, openFile);
