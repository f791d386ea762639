import react from '@vitejs/plugin-react';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { playerCatalogues } from './scripts/messages/player-catalogues.ts';

// QuickJS looks up its own URL, for use in Node. Vite would then embed a second copy of it, in base 64.
const withoutOwnAddress: Plugin = {
  name: 'quickjs-without-own-address',
  enforce: 'pre',
  transform: (code, id) => (id.includes('quickjs-asmjs') ? code.replaceAll('import.meta.url', "''") : undefined),
};

const catalogues = playerCatalogues();

// The playable pack's page: one file that loads nothing else, so that it runs from a disk or an email.
// QuickJS is a third of it, so only the page of the mode `with-scripts` has that.
export default defineConfig(({ mode }) => ({
  root: resolve(import.meta.dirname, 'renderer/player'),
  plugins: [react(), catalogues.collect, catalogues.embed, viteSingleFile()],
  worker: { plugins: () => [withoutOwnAddress, catalogues.collect] },
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  build: {
    outDir: resolve(import.meta.dirname, mode === 'with-scripts' ? 'out/player-with-scripts' : 'out/player'),
    emptyOutDir: true,
    modulePreload: false,
  },
}));
