import { app, dialog } from 'electron';
import type { windowRequests } from '../../ipc/windows.ts';
import { answerClose, lifeOf, openWindow } from '../lifecycle.ts';
import { fileOf } from '../open-packs.ts';
import type { Handlers } from './handlers.ts';

export const windowHandlers: Handlers<typeof windowRequests> = {
  startWindow(_, window) {
    const life = lifeOf(window);
    life.listening = true;
    if (life.firstCommand) window.send('menuChosen', life.firstCommand);
    life.firstCommand = undefined;
    life.awaited ??= fileOf(window)?.path;
    return life.awaited ? window.grants.allow(life.awaited) : null;
  },

  fileHandled(_, window) {
    lifeOf(window).awaited = undefined;
  },

  describeWindow({ edited, empty }, window) {
    lifeOf(window).empty = empty;
    window.native.setDocumentEdited(edited);
  },

  async ask({ message, detail, answers }, window) {
    const { response } = await dialog.showMessageBox(window.native, {
      type: 'warning',
      title: app.name,
      message,
      detail,
      buttons: answers,
      defaultId: 0,
      cancelId: answers.length - 1,
      noLink: true,
    });
    return response;
  },

  newWindow: () => void openWindow(),
  answerClose: (mayClose, window) => answerClose(window, mayClose),
  closeWindow: (_, window) => window.native.close(),
  quit: () => app.quit(),
};
