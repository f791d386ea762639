// Builds the command into dist/cli, or into the folder given.
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { writeCodeCache } from '../cli/code-cache.ts';

const root = resolve(import.meta.dirname, '..');
const outDir = resolve(root, process.argv.at(2) ?? 'dist/cli');

// One CommonJS file each, dependencies included: that is what Node starts fastest.
for (const name of ['bin', 'worker', 'main']) {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    // Used only when the command runs from source.
    define: { 'import.meta.resolve': 'undefined' },
    build: {
      ssr: `cli/${name}.ts`,
      target: 'node20',
      outDir,
      emptyOutDir: name === 'bin',
      minify: true,
      license: name === 'main' && { fileName: 'licenses.md' },
      rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs', codeSplitting: false } },
    },
  });
}
writeCodeCache(join(outDir, 'main.cjs'));
