import { z } from 'zod';
import type { Script } from '../shared/sandbox/script.ts';
import { request } from './request.ts';

export const scriptTaskNames = [
  'analyze',
  'check',
  'hintFor',
  'stepGame',
  'tune',
  'loadScript',
  'generate',
  'generateStep',
] as const;

export const scriptRequests = {
  /** Null if the user cancels. Later runs of the app may read the file too. */
  chooseScript: request(z.object({ title: z.string(), near: z.string().optional() })).returns<string | null>(),
  /** Asks where to save a script, and puts `types` beside it unless they are there. Null if the user cancels. */
  saveScript: request(z.object({ name: z.string(), text: z.string(), types: z.string().optional() })).returns<
    string | null
  >(),
  /**
   * From then on it reports `scriptChanged`. Null for a file that the user has never chosen on this computer: a
   * stranger's pack can name any path.
   */
  readScript: request(z.string()).returns<Script | null>(),
  showScript: request(z.string()).returns(),
  /** The page's content security policy allows no WebAssembly, so its scripts run on the main process's threads. */
  runScriptTask: request(
    z.object({ job: z.uuid(), name: z.enum(scriptTaskNames), input: z.unknown() }),
  ).returns<unknown>(),
};

export interface ScriptEvents {
  /** The script at this path was changed, created or deleted. */
  scriptChanged: string;
}
