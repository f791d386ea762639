import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';

/** All the scripts of one thread share this much. */
export const MEMORY_BYTES = 512 * 1024 * 1024;

/** How a program runs QuickJS. */
export interface EngineHost {
  /** A new instance, whose memory cannot grow past `MEMORY_BYTES`. QuickJS's own limit does not work in these builds. */
  load(): Promise<QuickJSWASMModule>;
  /** How long one call into a script may take. */
  callSeconds: number;
  /**
   * Ends `work` by force after this long, and then gives undefined. QuickJS checks its time limit only every 10,000
   * steps, and one step can be slow.
   */
  forceStop?<Result>(work: () => Result, seconds: number): Result | undefined;
}

export interface Engine {
  host: EngineHost;
  quickJs: QuickJSWASMModule;
  /** A script has filled its memory or was ended by force, so the next task gets a new engine. */
  isSpent: boolean;
}

let current: Engine | undefined;
let loading: Promise<void> | undefined;

/** Lets this thread run scripts. Call it before each task: it is quick unless a new engine is needed. */
export async function startEngine(host: EngineHost): Promise<void> {
  if (current && !current.isSpent) return;
  loading ??= host
    .load()
    .then((quickJs) => void (current = { host, quickJs, isSpent: false }))
    .finally(() => (loading = undefined));
  await loading;
}

/** False on a window's thread, which never runs a script. */
export function canRunScripts(): boolean {
  return current !== undefined;
}

export function currentEngine(): Engine {
  if (!current) throw new InputError(msg('scripts cannot run yet; call enableScripts() first, and wait for it'));
  return current;
}
