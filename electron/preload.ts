import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { channels, requests, type Desktop } from '../ipc/contract.ts';
import type { Reply } from '../ipc/request.ts';

async function invoke(channel: string, ...args: unknown[]): Promise<unknown> {
  const reply = (await ipcRenderer.invoke(channel, ...args)) as Reply;
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

const calls = Object.fromEntries(
  Object.keys(requests).map((name) => [name, (input: unknown) => invoke(channels.request, name, input)]),
);

const on: Desktop['on'] = (name, listener) => {
  const channel = `${channels.event}:${name}`;
  const forward = (_event: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload);
  ipcRenderer.on(channel, forward);
  return () => void ipcRenderer.off(channel, forward);
};

// Only a file that the user really handed over has a path, so the page cannot name one of its own.
const acceptFiles: Desktop['acceptFiles'] = async (files) => {
  const paths = files.map((file) => webUtils.getPathForFile(file)).filter(Boolean);
  return (await invoke(channels.drop, paths)) as string[];
};

contextBridge.exposeInMainWorld('desktop', { ...calls, on, acceptFiles });
