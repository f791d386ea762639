import { createContext, Script as NodeScript } from 'node:vm';
import { within } from '../../shared/errors.ts';
import { definitionsOf, type PackContext } from '../../shared/pack/context.ts';
import { gamesIn } from '../../shared/puzzles/scripted/game.ts';
import { startEngine, type EngineHost } from '../../shared/sandbox/engine.ts';
import { formatScriptType } from '../../shared/sandbox/format-script.ts';
import { decodeScript, type Script } from '../../shared/sandbox/script.ts';
import { wasmEngine } from '../../shared/sandbox/wasm-engine.ts';
import { readBytes } from './read.ts';

let timed: { context: { work?: () => unknown }; call: NodeScript } | undefined;

const nodeEngine: EngineHost = {
  ...wasmEngine,
  // Only Node's timeout is used here. The designer's script still runs in QuickJS alone.
  forceStop<Result>(work: () => Result, seconds: number) {
    timed ??= { context: createContext({}), call: new NodeScript('work()') };
    timed.context.work = work;
    try {
      return timed.call.runInContext(timed.context, { timeout: seconds * 1000 }) as Result;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
      throw error;
    }
  },
};

/** Lets this thread run scripts. */
export function enableScripts(): Promise<void> {
  return startEngine(nodeEngine);
}

/** The same, if the pack has any. Other packs do not pay for loading the sandbox. */
export async function enableScriptsFor(context: PackContext): Promise<void> {
  const scripts = [...gamesIn(context), ...definitionsOf(context, formatScriptType)];
  if (scripts.some(({ data }) => data.script)) await enableScripts();
}

export function readScript(path: string): Script {
  const bytes = readBytes(path);
  return within(path, () => decodeScript(path, bytes));
}
