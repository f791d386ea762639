import { watch } from 'chokidar';

/** Reports when the file is changed, created or deleted, once its writer has finished. Returns the way to stop. */
export function watchFile(path: string, onChange: () => void): () => void {
  const watcher = watch(path, {
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: 150, pollInterval: 50 },
    // Events are lost for good once a folder is replaced, as git does, and network drives send none.
    usePolling: true,
    interval: 300,
    binaryInterval: 300,
  });
  watcher.on('all', onChange).on('error', (error) => console.error(error));
  return () => void watcher.close();
}
