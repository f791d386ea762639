import variant from '@jitl/quickjs-asmjs-mjs-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { MEMORY_BYTES, type EngineHost } from '../../shared/sandbox/engine.ts';

const PAGE_BYTES = 65_536;

/** What the build expects at its start. */
const FIRST_BYTES = 256 * PAGE_BYTES;

/** The build gives its memory a `grow` of its own, which has no limit. This one wraps whichever it is given. */
function limitedMemory(): WebAssembly.Memory {
  let grow: (pages: number) => number;
  const memory = {
    buffer: new ArrayBuffer(FIRST_BYTES),
    set grow(unlimited) {
      grow = unlimited;
    },
    get grow() {
      return (pages: number): number => {
        if (memory.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) throw new RangeError();
        return grow(pages);
      };
    },
  };
  return memory as WebAssembly.Memory;
}

/** The same QuickJS compiled to plain JavaScript, as the page's policy allows no WebAssembly. It is six times slower. */
export const plainEngine: EngineHost = {
  callSeconds: 8,
  load: () => newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: limitedMemory() })),
};
