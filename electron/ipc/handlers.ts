import type { z } from 'zod';
import type { Requests, ResultOf } from '../../ipc/request.ts';
import type { EditorWindow } from '../editor-window.ts';

/** One function for each of a feature's requests. It gets the checked payload and the window that asked. */
export type Handlers<R extends Requests> = {
  [Name in keyof R]: (
    input: z.output<R[Name]['input']>,
    window: EditorWindow,
  ) => ResultOf<R[Name]> | Promise<ResultOf<R[Name]>>;
};
