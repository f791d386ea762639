import { join } from 'node:path';

/** Build options for a bundle that holds the ThreadPool. It finds our worker, and tinypool its own, beside that bundle. */
export function withThreadEntries(
  root: string,
  entries: Record<string, string>,
): { input: Record<string, string>; output: { chunkFileNames: string } } {
  const all = {
    ...entries,
    worker: 'electron/files/threads/worker.ts',
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  };
  return {
    input: Object.fromEntries(Object.entries(all).map(([name, path]) => [name, join(root, path)])),
    output: { chunkFileNames: '[name]-[hash].js' },
  };
}
