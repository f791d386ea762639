import { startEngine } from '../sandbox/engine.ts';
import { wasmEngine } from '../sandbox/wasm-engine.ts';

/** Loads the sandbox, which checking, playing and analysing a scripted game need. `import` in Node does it for you. */
export function enableScripts(): Promise<void> {
  return startEngine(wasmEngine);
}
