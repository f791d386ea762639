import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { resolve } from 'node:path';
import { sourceDigest } from './electron/files/build-id.ts';
import { withThreadEntries } from './scripts/thread-entries.ts';

const at = (path: string): string => resolve(import.meta.dirname, path);

/** The notices of the packages that a bundle holds. */
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    define: { BUILD_ID: JSON.stringify(sourceDigest(at('.'))) },
    build: {
      // Everything is bundled, so that the packaged app carries no other package.
      externalizeDeps: false,
      license,
      rolldownOptions: withThreadEntries(at('.'), { index: 'electron/main.ts' }),
    },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { input: { index: at('electron/preload.ts') }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: at('renderer'),
    plugins: [react()],
    worker: { format: 'es' },
    build: { assetsInlineLimit: 0, license, rolldownOptions: { input: at('renderer/index.html') } },
  },
});
