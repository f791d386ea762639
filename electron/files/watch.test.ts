import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { join } from '../../shared/paths.ts';
import { temporaryFolder } from './testing/folder.ts';
import { watchFile } from './watch.ts';
import { writeSafely } from './write.ts';

test('it follows a file that appears, is replaced, and comes back after its folder was deleted', async () => {
  const folder = join(temporaryFolder(), 'art');
  const path = join(folder, 'tiles.png');
  let seen: string | null | undefined;
  onTestFinished(watchFile(path, () => (seen = existsSync(path) ? readFileSync(path, 'utf8') : null)));
  const sees = (content: string | null) => expect.poll(() => seen, { timeout: 10_000 }).toBe(content);
  const create = (content: string) => {
    mkdirSync(folder);
    writeFileSync(path, content);
  };

  await sees(null);
  create('first');
  await sees('first');
  await writeSafely(path, Buffer.from('second'));
  await sees('second');
  rmSync(folder, { recursive: true });
  await sees(null);
  create('third');
  await sees('third');
});
