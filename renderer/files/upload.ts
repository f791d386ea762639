import type { PackLocation } from '../../shared/pack/file.ts';
import type { Pack } from '../../shared/pack/model.ts';
import { desktop } from '../desktop.ts';
import { serialize } from './serializer.ts';

/** Sending this much takes a small part of a frame. */
const PIECE_BYTES = 512 * 1024;

/** Sends the pack's file to the main process, as the pack is at this moment. Returns the upload's id. */
export async function uploadPack(pack: Pack, location: PackLocation = {}): Promise<string> {
  const bytes = await serialize(pack, location);
  const id = crypto.randomUUID();
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    // A copy, because a view would take its whole buffer along.
    await desktop.upload({ id, piece: bytes.slice(start, start + PIECE_BYTES) });
  }
  return id;
}
