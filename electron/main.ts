import { app, Menu } from 'electron';
import { EditorWindow } from './editor-window.ts';
import { harden } from './hardening.ts';
import { openGateway } from './ipc/gateway.ts';
import { registerPageScheme, servePages } from './pages.ts';

registerPageScheme();
// Holds the place of the menu bar until the editor sends its commands.
Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: 'File', submenu: [{ role: 'quit' }] }]));

void app.whenReady().then(() => {
  harden();
  servePages();
  openGateway();
  new EditorWindow();
});
