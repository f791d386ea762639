import { randomUUID } from 'node:crypto';
import type { Answer } from '../../ipc/client.ts';
import { cutIntoPieces, type Piece } from '../../ipc/pieces.ts';
import type { uploadRequests } from '../../ipc/uploads.ts';
import { arrayLike, isNumberArray, type NumberArray } from '../../shared/plain-data.ts';
import { perWindow, type EditorWindow } from '../editor-window.ts';
import type { Handlers } from './handlers.ts';

const uploadsOf = perWindow(() => new Map<string, Uint8Array[]>());

export function takeUpload(window: EditorWindow, id: string): Uint8Array {
  const pieces = uploadsOf(window).get(id);
  if (!pieces) throw new Error('Nothing was uploaded under this id');
  uploadsOf(window).delete(id);
  return Buffer.concat(pieces);
}

const downloadsOf = perWindow(() => new Map<string, Piece[]>());

/** Leaves out the long lists of a large answer. The window fetches them in pieces. */
export function inPieces(window: EditorWindow, value: unknown): Answer {
  const { rest, pieces } = cutIntoPieces(value);
  if (pieces.length === 0) return { value };
  const download = randomUUID();
  downloadsOf(window).set(download, pieces.reverse());
  return { value: rest, download };
}

export const uploadHandlers: Handlers<typeof uploadRequests> = {
  download(id, window) {
    const piece = downloadsOf(window).get(id)?.pop();
    if (!piece) downloadsOf(window).delete(id);
    // A copy, because sending a view would copy its whole buffer.
    return piece ? { ...piece, items: isNumberArray(piece.items) ? copyOf(piece.items) : piece.items } : null;
  },

  upload({ id, piece }, window) {
    const uploads = uploadsOf(window);
    uploads.set(id, [...(uploads.get(id) ?? []), piece]);
  },
};

/** Unlike a Buffer's `slice`, which is a view too. */
function copyOf(items: NumberArray): NumberArray {
  const copy = arrayLike(items, items.length);
  copy.set(items);
  return copy;
}
