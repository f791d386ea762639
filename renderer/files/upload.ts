import { joinBytes, type PackLocation } from '../../shared/pack/write.ts';
import type { EditorSession } from '../session/session.ts';

/** Sending this much takes a small part of a frame. */
const PIECE_BYTES = 512 * 1024;
const PIECES_ON_THEIR_WAY = 4;

/** Sends the open pack's file to the main process, as of its last finished edit. Returns the upload's id. */
export async function uploadPack(session: EditorSession, location: PackLocation = {}): Promise<string> {
  return uploadBytes(session, await session.host.serialize(session.document.committed(), location));
}

export async function uploadBytes(session: EditorSession, parts: readonly Uint8Array[]): Promise<string> {
  const id = crypto.randomUUID();
  const sent: Promise<void>[] = [];
  for (const piece of piecesOf(parts)) {
    sent.push(session.desktop.upload({ id, piece }));
    // They arrive in order. With a few on their way, neither process waits for the other.
    if (sent.length >= PIECES_ON_THEIR_WAY) await sent.shift();
  }
  await Promise.all(sent);
  return id;
}

/** Each piece is a copy, because sending a view would copy its whole buffer. */
function* piecesOf(parts: readonly Uint8Array[]): Iterable<Uint8Array> {
  let held: Uint8Array[] = [];
  let room = PIECE_BYTES;
  for (let part of parts) {
    while (part.length >= room) {
      yield joinBytes([...held, part.subarray(0, room)]);
      [part, held, room] = [part.subarray(room), [], PIECE_BYTES];
    }
    held.push(part);
    room -= part.length;
  }
  yield joinBytes(held);
}
