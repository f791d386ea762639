import type { PackLocation } from '../../shared/pack/write.ts';
import type { EditorSession } from '../session/session.ts';

/** Sending this much takes a small part of a frame. */
const PIECE_BYTES = 512 * 1024;

/** Sends the pack's file to the main process, as of the last finished edit. Returns the upload's id. */
export async function uploadPack(session: EditorSession, location: PackLocation = {}): Promise<string> {
  const bytes = await session.host.serialize(session.document.committed(), location);
  const id = crypto.randomUUID();
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    // A copy, because a view would take its whole buffer along.
    await session.desktop.upload({ id, piece: bytes.slice(start, start + PIECE_BYTES) });
  }
  return id;
}
