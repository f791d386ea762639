import { z } from 'zod';
import type { Piece } from './pieces.ts';
import { bytesSchema, request } from './request.ts';

/** Identifies bytes that were sent in advance. They are discarded after one request has used them. */
export const uploadId = z.uuid();

export const uploadRequests = {
  /** Adds a piece to an upload. A large file sent in one message would stall the page. */
  upload: request(z.object({ id: uploadId, piece: bytesSchema })).returns(),
  /** The next piece of a large answer, or null after the last. */
  download: request(z.uuid()).returns<Piece | null>(),
};
