import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Level } from '../shared/pack/model.ts';
import { median, ms, type Benchmark, type Result } from './measure.ts';
import { boards, inTemporaryFolder, island, packFile } from './support/packs.ts';

const MOST_GROWTH = 12;

export const run: Benchmark = async () => [
  ...(await growth('2,000 levels', boards(2000), '200 levels', boards(200))),
  ...(await growth('1,000,000 cells', [island(1000)], '100,000 cells', [island(316)])),
];

async function growth(name: string, levels: Level[], tenthName: string, tenth: Level[]): Promise<Result[]> {
  const [large, small] = [await cost(levels), await cost(tenth)];
  const units = [ms, (megabytes: number) => `${Math.round(megabytes)} MB`];
  return ['time', 'memory'].map((measure, index) => ({
    work: `Open, save and export ${name}, ${measure}`,
    ours: units[index](large[index]),
    baseline: `${units[index](small[index])}, ${tenthName}`,
    ratio: large[index] / small[index],
    target: `at most ${MOST_GROWTH}`,
    met: large[index] <= MOST_GROWTH * small[index],
  }));
}

function cost(levels: Level[]): Promise<number[]> {
  return inTemporaryFolder((folder) => {
    const job = [
      ...process.execArgv,
      join(import.meta.dirname, 'support/open-save-export.ts'),
      packFile(folder, { levels }),
      join(folder, 'out'),
    ];
    const runs = [1, 2, 3].map(() => JSON.parse(execFileSync(process.execPath, job, { encoding: 'utf8' })) as number[]);
    return [0, 1].map((index) => median(runs.map((figures) => figures[index])));
  });
}
