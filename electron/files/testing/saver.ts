// A process that saves versions in turn over one file: `saver PACK BACKUPS TIMES VERSION...`.
import { readFileSync } from 'node:fs';
import { messageOf } from '../../../shared/errors.ts';
import { PackFile } from '../pack-file.ts';

const [path, backups, times, ...sources] = process.argv.slice(2);
const versions = sources.map((source) => readFileSync(source));
const file = new PackFile(path, backups);

// No file is read-only to root.
if (process.getuid?.() === 0) process.setuid!('nobody');

// Past a size limit, a write then fails as it does on a full disk.
process.on('SIGXFSZ', () => {});

console.log('saving');
try {
  for (let turn = 0; turn < Number(times); turn++) {
    await file.save(versions[turn % versions.length], { overwrite: true });
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
