import { runExport } from '../../electron/files/exchange/export.ts';
import { loadPack } from '../../electron/files/exchange/import.ts';
import { writeSafely } from '../../electron/files/write.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';

// A process of its own, so that its peak memory is this work's alone. Prints milliseconds and megabytes above the start.
const [path, folder] = process.argv.slice(2);
const memoryBefore = process.memoryUsage.rss() / 1024;
const start = performance.now();
const { pack } = loadPack(path);
await writeSafely(path, writePack(pack));
await runExport(pack, { format: 'json' }, folder);
console.log(JSON.stringify([performance.now() - start, (process.resourceUsage().maxRSS - memoryBefore) / 1024]));
