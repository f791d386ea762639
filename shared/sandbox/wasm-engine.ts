import { MEMORY_BYTES, type EngineHost } from './engine.ts';

const PAGE_BYTES = 65_536;

/** What the build expects at its start. */
const FIRST_PAGES = 256;

/** QuickJS as WebAssembly. It is loaded only when it is needed. */
export const wasmEngine: EngineHost = {
  callSeconds: 3,
  async load() {
    const [{ newQuickJSWASMModuleFromVariant, newVariant }, { default: variant }] = await Promise.all([
      import('quickjs-emscripten-core'),
      import('@jitl/quickjs-singlefile-browser-release-sync'),
    ]);
    // eslint-disable-next-line no-restricted-globals -- every JavaScript engine has it
    const wasmMemory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: MEMORY_BYTES / PAGE_BYTES });
    return newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  },
};
