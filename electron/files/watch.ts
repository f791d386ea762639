import fs from 'node:fs';

const POLL_MILLISECONDS = 250;

/**
 * Reports when the file is missing, created or changed, once it has stayed the same for a moment. It polls, because
 * file events stop when a folder is replaced, as git does, and network drives send none. Returns the way to stop.
 */
export function watchFile(path: string, onChange: () => void): () => void {
  let settling: NodeJS.Timeout | undefined;
  const listener = (): void => {
    clearTimeout(settling);
    settling = setTimeout(onChange, POLL_MILLISECONDS * 1.5);
  };
  fs.watchFile(path, { interval: POLL_MILLISECONDS }, listener);
  return () => {
    clearTimeout(settling);
    fs.unwatchFile(path, listener);
  };
}
