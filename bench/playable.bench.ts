import { runExport } from '../electron/files/exchange/export.ts';
import { createPack } from '../shared/pack/model.ts';
import { readPack, writePack } from '../shared/puzzles/pack-file.ts';
import { ms, type Benchmark, type Result } from './measure.ts';
import { boards, inTemporaryFolder } from './support/packs.ts';

export const run: Benchmark = async () => {
  // To warm up.
  await compare(100);
  return [await compare(1000), await compare(10_000)];
};

async function compare(count: number): Promise<Result> {
  const bytes = writePack(createPack('Bench', boards(count)));
  const time = (format: string): Promise<number> =>
    inTemporaryFolder(async (folder) => {
      // Read again, so that neither export benefits from the other's caches.
      const pack = readPack(bytes);
      const start = performance.now();
      await runExport(pack, { format }, folder);
      return performance.now() - start;
    });
  const [html, json] = [await time('html'), await time('json')];
  return {
    work: `HTML export of ${count.toLocaleString('en')} levels`,
    ours: ms(html),
    baseline: `${ms(json)}, the JSON export`,
    ratio: html / json,
    target: 'at most 2',
    met: html <= 2 * json,
  };
}
