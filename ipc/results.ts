import { z } from 'zod';
import type { Intake } from '../shared/planning/attempts/intake.ts';
import { request } from './request.ts';
import { uploadId } from './uploads.ts';

export const resultRequests = {
  /** Testers' files. None if the user cancels. */
  chooseResults: request(z.void()).returns<string[]>(),
  /** What the files add to the uploaded pack. It also checks the pack's own wins that are not yet checked. */
  readResults: request(z.object({ job: z.uuid(), upload: uploadId, paths: z.array(z.string()) })).returns<Intake>(),
};
