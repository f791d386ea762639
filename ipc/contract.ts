import type { z } from 'zod';
import { exchangeRequests, type ExchangeEvents } from './exchange.ts';
import { imageRequests, type ImageEvents } from './images.ts';
import { languageRequests, type LanguageEvents } from './language.ts';
import { menuRequests, type MenuEvents } from './menu.ts';
import { packRequests, type PackEvents } from './packs.ts';
import { recoveryRequests } from './recovery.ts';
import { reportRequests } from './reports.ts';
import type { Requests, ResultOf } from './request.ts';
import { resultRequests } from './results.ts';
import { scriptRequests, type ScriptEvents } from './scripts.ts';
import { tableRequests } from './tables.ts';
import { uploadRequests } from './uploads.ts';
import { windowRequests, type WindowEvents } from './windows.ts';

/** Everything that the editor may ask of the main process. Paths are absolute, with forward slashes. */
export const requests = {
  ...windowRequests,
  ...uploadRequests,
  ...packRequests,
  ...recoveryRequests,
  ...reportRequests,
  ...imageRequests,
  ...languageRequests,
  ...menuRequests,
  ...exchangeRequests,
  ...resultRequests,
  ...scriptRequests,
  ...tableRequests,
};

/** Everything that the main process tells the editor, with each event's payload. */
export type Events = WindowEvents &
  PackEvents &
  ImageEvents &
  LanguageEvents &
  MenuEvents &
  ExchangeEvents &
  ScriptEvents;

export const channels = { request: 'request', event: 'event', drop: 'drop' } as const;

type Calls<R extends Requests> = {
  [Name in keyof R]: (input: z.input<R[Name]['input']>) => Promise<ResultOf<R[Name]>>;
};

/** The main process, as the editor sees it. A call that is refused rejects with an InputError. */
export interface Desktop extends Calls<typeof requests> {
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void;
  /** The paths of files that the user dropped or pasted, which may be read from then on. */
  acceptFiles(files: File[]): Promise<string[]>;
}
