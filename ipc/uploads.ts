import { z } from 'zod';
import type { Piece } from './pieces.ts';
import { bytesSchema, request } from './request.ts';

/** Names bytes that have been sent ahead. The request that uses them uses them up. */
export const uploadId = z.uuid();

export const uploadRequests = {
  /** Adds a piece to an upload. A large file sent in one message would stall the page. */
  upload: request(z.object({ id: uploadId, piece: bytesSchema })).returns(),
  /** The next piece of a large answer, or null after the last. */
  download: request(z.uuid()).returns<Piece | null>(),
};
