import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runExport } from '../electron/files/exchange/export.ts';
import { resources } from '../electron/files/resources.ts';
import { defaultSettings, groundLayer } from '../shared/map/settings.ts';
import { LevelEdit } from '../shared/pack/level-edit.ts';
import { createLevel } from '../shared/pack/level.ts';
import { createPack } from '../shared/pack/model.ts';
import { terrain } from '../shared/puzzles/terrain/index.ts';
import { generateIsland } from '../shared/puzzles/terrain/island.ts';
import { ms, timeInTurn, type Benchmark, type Result } from './measure.ts';

const tilewright = [process.execPath, join(resources.root, 'dist/cli/bin.cjs')];

export const run: Benchmark = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-bench-'));
  try {
    return await picture(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
};

async function picture(folder: string): Promise<Result[]> {
  const map = await islandMap(folder, 256);
  const commands = [
    [...tilewright, 'export', map, '--format', 'png', '-o', join(folder, 'ours')],
    ['tmxrasterizer', map, join(folder, 'theirs.png')],
  ];
  const megabytes = [0, 0];
  const tasks = commands.map((command, index) => () => (megabytes[index] = peakMegabytes(command, folder)));
  const [ours, theirs] = await timeInTurn(2, ...tasks);
  const work = '256×256 map of 32-pixel tiles to PNG';
  return [
    {
      work: `${work}, time`,
      ours: ms(ours),
      baseline: `${ms(theirs)}, tmxrasterizer`,
      ratio: ours / theirs,
      target: 'at most 0.5',
      met: ours <= theirs / 2,
    },
    {
      work: `${work}, peak memory`,
      ours: `${megabytes[0]} MB`,
      baseline: `${megabytes[1]} MB, tmxrasterizer`,
      ratio: megabytes[0] / megabytes[1],
      target: 'at most 1',
      met: megabytes[0] <= megabytes[1],
    },
  ];
}

/** One Wang layer in base64 and zlib, without Tilewright's own properties, as if it had been made in Tiled. */
async function islandMap(folder: string, side: number): Promise<string> {
  const id = `island-${side}`;
  const settings = { ...defaultSettings, layers: [groundLayer] };
  const edit = new LevelEdit(terrain, createLevel(terrain, { id, width: side, height: side, settings }));
  generateIsland(edit, 1, []);
  await runExport(createPack(id, [edit.level]), { format: 'tmx' }, folder);
  const path = join(folder, `${id}.tmx`);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/<properties>.*?<\/properties>/gs, ''));
  return path;
}

/** Measured by GNU time. */
function peakMegabytes(command: readonly string[], folder: string): number {
  const report = join(folder, 'kilobytes');
  execute('time', '--format=%M', `--output=${report}`, ...command);
  return Math.round(Number(readFileSync(report, 'utf8')) / 1024);
}

function execute(...[program, ...options]: string[]): void {
  execFileSync(program, options, { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, stdio: 'pipe' });
}
