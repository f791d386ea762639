import react from '@vitejs/plugin-react';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

// The playable pack's page: one file that loads nothing else, so that it runs from a disk or an email.
export default defineConfig({
  root: resolve(import.meta.dirname, 'renderer/player'),
  plugins: [react(), viteSingleFile()],
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  build: { outDir: resolve(import.meta.dirname, 'out/player'), emptyOutDir: true, modulePreload: false },
});
