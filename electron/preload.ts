import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../ipc/client.ts';
import { channels } from '../ipc/contract.ts';

const bridge: Bridge = {
  request: (name, input) => ipcRenderer.invoke(channels.request, name, input),

  // Only a file that the user really dropped or pasted has a path, so the page cannot name one of its own.
  acceptFiles: (files) =>
    ipcRenderer.invoke(channels.drop, files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),

  on(name, listener) {
    const channel = `${channels.event}:${name}`;
    const forward = (_event: unknown, payload: Parameters<typeof listener>[0]): void => listener(payload);
    ipcRenderer.on(channel, forward);
    return () => void ipcRenderer.off(channel, forward);
  },
};

contextBridge.exposeInMainWorld('bridge', bridge);
