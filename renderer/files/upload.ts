import type { Pack } from '../../shared/pack/model.ts';
import type { PackLocation } from '../../shared/pack/write.ts';
import type { EditorSession } from '../session/session.ts';

/** Sending this much takes a small part of a frame. */
const PIECE_BYTES = 512 * 1024;

/** Sends a pack's file to the main process: by default the open pack, as of its last finished edit. Returns the upload's id. */
export async function uploadPack(
  session: EditorSession,
  location: PackLocation = {},
  pack: Pack = session.document.committed(),
): Promise<string> {
  return uploadBytes(session, await session.host.serialize(pack, location));
}

export async function uploadBytes(session: EditorSession, bytes: Uint8Array): Promise<string> {
  const id = crypto.randomUUID();
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    // A copy, because a view would take its whole buffer along.
    await session.desktop.upload({ id, piece: bytes.slice(start, start + PIECE_BYTES) });
  }
  return id;
}
