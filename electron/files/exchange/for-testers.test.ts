import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exportersIn } from '../../../shared/formats/registry.ts';
import { readFormat } from '../../../shared/formats/script.ts';
import { createPack } from '../../../shared/pack/model.ts';
import { join } from '../../../shared/paths.ts';
import { resultsFile, withResults } from '../../../shared/planning/attempts/testing/files.ts';
import { painted } from '../../../shared/puzzles/mines/testing/levels.ts';
import { kinds } from '../../../shared/puzzles/registry.ts';
import { scriptOf } from '../../../shared/sandbox/script.ts';
import { samplePack } from '../../../shared/testing/packs.ts';
import { temporaryFolder } from '../testing/folder.ts';
import { runExport } from './export.ts';

const tellsAll = readFormat(
  scriptOf('all.format.js', `export default { name: 'all', write: (pack) => ({ 'all.txt': JSON.stringify(pack) }) };`),
);

const samples = samplePack();
const oneOfEach = kinds.map(({ name }) =>
  name === 'mines' ? painted('..*', '...') : samples.levels.find(({ kind }) => kind === name),
);
const levels = oneOfEach.map((level) => ({
  ...level,
  // A field that only the JSON export's `editor` can hold puts the whole level there.
  group: 'Forest',
  notes: 'public-note',
  privateNotes: 'secret-note',
  players: { attempts: 987_654_321, wins: 1, fingerprint: 'secret-version' },
}));
const designed = { ...samples, definitions: [...samples.definitions, tellsAll], levels };
const feedback = levels.map(({ id }) => ({ level: id, comment: 'secret-comment' }));
const { pack } = await withResults(designed, resultsFile(designed, 'secret-tester', [], feedback));

async function exportedText(exported, options): Promise<string> {
  const folder = temporaryFolder();
  await runExport(exported, options, folder);
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();
}

it.each(exportersIn(pack))('$format holds no private note, and nothing of testers or players', async ({ format }) => {
  const text = await exportedText(pack, { format, scale: 0.1 });
  expect(text.match(/secret-\w+|987654321/g)).toBeNull();
  if (/^(json|html|tm.|script:.*)$/.test(format)) expect(text.includes('public-note')).toBe(true);
});

it('a playable pack has QuickJS only if a level needs it', async () => {
  const sizeOf = async (level) => (await exportedText({ ...pack, levels: [level] }, { format: 'html' })).length;
  expect((await sizeOf(levels.at(-1))) - (await sizeOf(levels[2]))).toBeGreaterThan(800_000);
});

it('a playable pack reports its progress, and stops when it is cancelled', async () => {
  const many = Array.from({ length: 120 }, (_, index) => ({ ...levels[1], id: `${index}`, uid: `${index}` }));
  const [folder, stop, shares] = [temporaryFolder(), new AbortController(), []];
  const onProgress = (done) => shares.push(done) === 2 && stop.abort();
  const run = runExport(createPack('Many', many), { format: 'html' }, folder, { onProgress, signal: stop.signal });
  await expect(run).rejects.toThrow();
  expect([shares, readdirSync(folder)]).toEqual([[0, 50 / 120], []]);
});
