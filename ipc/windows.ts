import { z } from 'zod';
import { request } from './request.ts';

const questionSchema = z.object({
  message: z.string(),
  detail: z.string(),
  /** Enter gives the first answer and Escape the last. */
  answers: z.array(z.string()).min(1),
});

export const windowRequests = {
  /** Says that the page is listening for events. Answers with the file that it should open, if any. */
  startWindow: request(z.void()).returns<string | null>(),
  /** Says that the file from `startWindow` or `fileOpened` has been opened or refused. */
  fileHandled: request(z.void()).returns(),
  /** `empty` is for the start screen, where a file from the system may open. */
  describeWindow: request(z.object({ edited: z.boolean(), empty: z.boolean() })).returns(),
  /** Shows a message box, and gives the index of the answer. */
  ask: request(questionSchema).returns<number>(),
  newWindow: request(z.void()).returns(),
  /** The answer to `closeRequested`: whether the window may close. */
  answerClose: request(z.boolean()).returns(),
  closeWindow: request(z.void()).returns(),
  quit: request(z.void()).returns(),
};

export interface WindowEvents {
  closeRequested: null;
  /** The system or the command line asks for this file. */
  fileOpened: string;
}
