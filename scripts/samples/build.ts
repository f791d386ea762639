import { readdirSync, writeFileSync } from 'node:fs';
import { resources } from '../../electron/files/resources.ts';
import { createPack, type Definition, type Level } from '../../shared/pack/model.ts';
import { writePack } from '../../shared/puzzles/pack-file.ts';
import { kinds } from '../../shared/puzzles/registry.ts';

// Writes the sample pack from the levels that each KIND.ts here designs, and then the world.
const designs = readdirSync(import.meta.dirname);
const levels: Level[] = [];
const definitions: Definition[] = [];
for (const name of [...kinds.map((kind) => kind.name), 'world'].filter((each) => designs.includes(`${each}.ts`))) {
  const designed = (await import(`./${name}.ts`)) as { levels: Level[]; definitions?: Definition[] };
  levels.push(...designed.levels);
  definitions.push(...(designed.definitions ?? []));
}
writeFileSync(resources.samplePack, writePack({ ...createPack('Sample pack', levels), definitions }));
