import { app, Menu } from 'electron';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { chosenPath } from './files/locations.ts';
import { harden } from './hardening.ts';
import { openGateway } from './ipc/gateway.ts';
import { loadLanguage } from './language.ts';
import { quitWithLastWindow, showAnyWindow, showFile, showIdleMenu } from './lifecycle.ts';
import { registerPageScheme, servePages } from './pages.ts';
import { loadPlacement } from './placement.ts';

/** Switches that are not ours belong to Chromium. */
function readCommandLine(): { files: string[]; language?: string } {
  const options = { lang: { type: 'string' } } as const;
  const { positionals, values } = parseArgs({ args: process.argv.slice(1), options, strict: false });
  return {
    // Unpackaged, Electron's first argument is the app itself.
    files: positionals.slice(process.defaultApp ? 1 : 0).map((word) => chosenPath(word)),
    language: values.lang?.toString(),
  };
}

function show(files: string[]): void {
  if (files.length === 0) showAnyWindow();
  for (const file of files) showFile(file);
}

function start(files: string[], language?: string): void {
  registerPageScheme();
  quitWithLastWindow();
  // Or Electron would build a menu of its own, in English.
  Menu.setApplicationMenu(null);

  const ready = Promise.all([app.whenReady().then(() => loadLanguage(language)), loadPlacement()]).then(() => {
    showIdleMenu();
    harden();
    servePages();
    openGateway();
    show(files);
  });
  const showWhenReady = (more: string[]): void => void ready.then(() => show(more));

  app.on('second-instance', (_event, _words, _folder, data) => showWhenReady(z.array(z.string()).parse(data)));
  app.on('activate', () => showWhenReady([]));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    showWhenReady([path]);
  });
}

const { files, language } = readCommandLine();
// A second start hands its files to the first, which alone knows the packs that are open.
if (app.requestSingleInstanceLock(files)) start(files, language);
else app.quit();
