import { readFileSync, writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resources } from '../../electron/files/resources.ts';
import { LevelEdit } from '../../shared/pack/level-edit.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { createPack, type Level, type Pack } from '../../shared/pack/model.ts';
import { referencesIn } from '../../shared/pack/references.ts';
import { kinds } from '../../shared/puzzles/registry.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { terrain } from '../../shared/puzzles/terrain/index.ts';
import { generateIsland } from '../../shared/puzzles/terrain/island.ts';

export function island(side: number): Level {
  const edit = new LevelEdit(terrain, createLevel(terrain, { id: 'island', width: side, height: side }));
  generateIsland(edit, 1, []);
  return edit.level;
}

/** The sample pack's boards that need no definitions, over and over. */
export function boards(count: number): Level[] {
  const samples = readPack(readFileSync(resources.samplePack)).levels.filter(
    (level) => 'mask' in level.planes && referencesIn({ levels: [level] }, kinds).definition.size === 0,
  );
  return Array.from({ length: count }, (_, index) => ({
    ...samples[index % samples.length],
    id: `level-${index}`,
    uid: `level-${index}`,
  }));
}

export function packFile(folder: string, content: Partial<Pack>): string {
  const path = join(folder, 'bench.tilepack');
  writeFileSync(path, writePack({ ...createPack('Bench'), ...content }));
  return path;
}

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result> | Result): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'tilewright-bench-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}
