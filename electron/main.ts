import { app } from 'electron';
import { z } from 'zod';
import { chosenPath } from './files/locations.ts';
import { harden } from './hardening.ts';
import { openGateway } from './ipc/gateway.ts';
import { quitWithLastWindow, showAnyWindow, showFile, showIdleMenu } from './lifecycle.ts';
import { registerPageScheme, servePages } from './pages.ts';
import { loadPlacement } from './placement.ts';

function commandLineFiles(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unpackaged, Electron's first argument is the app itself.
  return words.slice(process.defaultApp ? 1 : 0).map((word) => chosenPath(word));
}

function show(files: string[]): void {
  if (files.length === 0) showAnyWindow();
  for (const file of files) showFile(file);
}

function start(files: string[]): void {
  registerPageScheme();
  quitWithLastWindow();
  showIdleMenu();

  const ready = Promise.all([app.whenReady(), loadPlacement()]).then(() => {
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

const files = commandLineFiles();
// A second start hands its files to the first, which alone knows the packs that are open.
if (app.requestSingleInstanceLock(files)) start(files);
else app.quit();
