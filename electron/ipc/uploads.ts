import type { uploadRequests } from '../../ipc/uploads.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import type { Handlers } from './handlers.ts';

const uploadsOf = perWindow(() => new Map<string, Uint8Array[]>());

export function takeUpload(window: EditorWindow, id: string): Uint8Array {
  const pieces = uploadsOf(window).get(id);
  if (!pieces) throw new Error('Nothing was uploaded under this id');
  uploadsOf(window).delete(id);
  return Buffer.concat(pieces);
}

export const uploadHandlers: Handlers<typeof uploadRequests> = {
  upload({ id, piece }, window) {
    const uploads = uploadsOf(window);
    uploads.set(id, [...(uploads.get(id) ?? []), piece]);
  },
};
