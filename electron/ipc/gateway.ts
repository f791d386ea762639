import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import type { Answer } from '../../ipc/client.ts';
import { channels, requests } from '../../ipc/contract.ts';
import { replyOf } from '../../shared/reply.ts';
import { EditorWindow } from '../editor-window.ts';
import { editorUrl } from '../pages.ts';
import { exchangeHandlers } from './exchange.ts';
import type { Handlers } from './handlers.ts';
import { imageHandlers } from './images.ts';
import { languageHandlers } from './language.ts';
import { menuHandlers } from './menu.ts';
import { packHandlers } from './packs.ts';
import { recoveryHandlers } from './recovery.ts';
import { reportHandlers } from './reports.ts';
import { resultHandlers } from './results.ts';
import { scriptHandlers } from './scripts.ts';
import { tableHandlers } from './tables.ts';
import { inPieces, uploadHandlers } from './uploads.ts';
import { windowHandlers } from './windows.ts';

const handlers: Handlers<typeof requests> = {
  ...windowHandlers,
  ...uploadHandlers,
  ...packHandlers,
  ...recoveryHandlers,
  ...reportHandlers,
  ...imageHandlers,
  ...languageHandlers,
  ...menuHandlers,
  ...exchangeHandlers,
  ...resultHandlers,
  ...scriptHandlers,
  ...tableHandlers,
};

const nameSchema = z.keyof(z.object(requests));

function senderOf({ sender, senderFrame }: IpcMainInvokeEvent): EditorWindow {
  const window = [...EditorWindow.all].find(({ native }) => native.webContents === sender);
  if (!window || senderFrame !== sender.mainFrame || senderFrame.url !== editorUrl) {
    throw new Error('The message did not come from the editor');
  }
  return window;
}

function handle(channel: string, answer: (window: EditorWindow, ...args: unknown[]) => unknown): void {
  ipcMain.handle(channel, async (event, ...args: unknown[]): Promise<Answer> => {
    const reply = await replyOf(async (): Promise<Answer> => {
      const window = senderOf(event);
      const value = await answer(window, ...args);
      return args[0] === 'download' ? { value } : inPieces(window, value);
    });
    if ('failure' in reply && reply.failure.stack) console.error(reply.failure.stack);
    return 'value' in reply ? reply.value : reply;
  });
}

/** Every message from the editor passes here, where its sender and its payload are checked. */
export function openGateway(): void {
  handle(channels.request, (window, requested, payload) => {
    const name = nameSchema.parse(requested);
    const handler = handlers[name] as (input: unknown, window: EditorWindow) => unknown;
    return handler(requests[name].input.parse(payload), window);
  });

  handle(channels.drop, (window, payload) => {
    const paths = z.array(z.string()).parse(payload);
    return paths.map((path) => window.grants.allowChosen(path));
  });
}
