import { z } from 'zod';
import { request } from './request.ts';
import { uploadId } from './uploads.ts';

/** The table of levels as a CSV file. */
export const tableRequests = {
  /** Null if the user cancels. */
  chooseTable: request(z.void()).returns<string | null>(),
  /** Of a file that the user chose or dropped. */
  readTable: request(z.string()).returns<Uint8Array>(),
  /** Asks where to save it, and gives that path. Null if the user cancels. */
  saveTable: request(z.object({ name: z.string(), upload: uploadId })).returns<string | null>(),
};
