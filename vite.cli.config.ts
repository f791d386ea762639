import { defineConfig } from 'vite';

// The command is bundled with its dependencies, which spares each run from loading hundreds of files.
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: ['cli/main.ts', 'cli/worker.ts'],
      // The worker pool finds its worker beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
