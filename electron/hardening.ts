import { app, session } from 'electron';
import { editorUrl } from './pages.ts';

const clipboardPermissions = ['clipboard-read', 'clipboard-sanitized-write'];

/** The editor is one page: it may reload and use the clipboard, and nothing else. */
export function harden(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => {
      if (event.url !== editorUrl) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, name, answer) => answer(clipboardPermissions.includes(name)));
  defaultSession.setPermissionCheckHandler((_contents, name) => clipboardPermissions.includes(name));
  // The spell checker would fetch its dictionaries from the network.
  defaultSession.setSpellCheckerLanguages([]);
}
