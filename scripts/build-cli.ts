// Builds the command into dist/cli, or into the folder given.
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { sourceDigest } from '../electron/files/build-id.ts';
import { withThreadEntries } from './thread-entries.ts';

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(root, process.argv.at(2) ?? 'dist/cli');

await build({
  root,
  configFile: false,
  logLevel: 'warn',
  define: { BUILD_ID: JSON.stringify(sourceDigest(root)) },
  // With its dependencies in a few files, the command starts much sooner.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir,
    emptyOutDir: true,
    minify: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: withThreadEntries(root, { main: 'cli/main.ts' }),
  },
});
copyFileSync(join(root, 'cli/bin.cjs'), join(outDir, 'bin.cjs'));
