import { z } from 'zod';
import { keptRangeSchema } from './file-changes.ts';
import type { OpenedPack } from './packs.ts';
import { request } from './request.ts';
import { uploadId } from './uploads.ts';

/** Unsaved work that a window left behind. */
export interface Recovery {
  id: string;
  name: string;
  /** The user's own file; null for an untitled pack. */
  path: string | null;
  /** In milliseconds since 1970. */
  time: number;
}

export const recoveryRequests = {
  /**
   * Replaces this window's recovery file. Image paths in it are absolute. The upload leaves out what is `kept` of the
   * last such request's file.
   */
  keepUnsaved: request(z.object({ name: z.string(), upload: uploadId, kept: z.array(keptRangeSchema) })).returns(),
  /** Deletes this window's recovery file. */
  dropUnsaved: request(z.void()).returns(),
  /** The work that no open window has. */
  listRecoveries: request(z.void()).returns<Recovery[]>(),
  /** The recovery file becomes this window's, so it lasts until the work is saved or given up. */
  recover: request(z.uuid()).returns<OpenedPack>(),
  discardRecovery: request(z.uuid()).returns(),
};
