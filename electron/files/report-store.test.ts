import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { folderWith } from '../../shared/formats/testing/disk.ts';
import { emptyContext } from '../../shared/pack/context.ts';
import { createLevel } from '../../shared/pack/level.ts';
import { join } from '../../shared/paths.ts';
import { runAnalysis } from '../../shared/puzzles/analysis-runner.ts';
import { performStep } from '../../shared/puzzles/analysis-steps.ts';
import { contextIn } from '../../shared/puzzles/linked-levels.ts';
import { painted } from '../../shared/puzzles/mines/testing/levels.ts';
import { readPack, writePack } from '../../shared/puzzles/pack-file.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { samplePack } from '../../shared/testing/packs.ts';
import { ReportStore } from './report-store.ts';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

const report = (summary) => ({ verdict: 'unknown', summary, heat: Int32Array.of(1, -1), share: NaN });

describe('the store', () => {
  it('gives a report back to another process of the same build, and to no other build', async () => {
    const folder = folderWith({});
    await new ReportStore(folder).keep('a', report('A'));
    expect(await new ReportStore(folder).find('a')).toEqual(report('A'));
    expect(await new ReportStore(folder).find('b')).toBeNull();
    expect(await new ReportStore(folder, { build: 'newer' }).find('a')).toBeNull();
  });

  it('takes a file that is cut, changed or empty for none, and replaces it', async () => {
    const folder = folderWith({});
    const store = new ReportStore(folder, { build: '1' });
    await store.keep('a', report('A'));
    const [path] = filesIn(folder);
    const whole = readFileSync(path);
    for (const damaged of [whole.subarray(0, -5), whole.map((byte, at) => (at === 30 ? ~byte : byte)), '']) {
      writeFileSync(path, damaged);
      expect(await store.find('a')).toBeNull();
    }
    await store.keep('a', report('A'));
    expect(await store.find('a')).toEqual(report('A'));
  });

  it('stays within its room while two processes write, and keeps what is in use', async () => {
    const folder = folderWith({});
    const stores = [0, 1].map(() => new ReportStore(folder, { build: '1', mostBytes: 96 * 4096 }));
    await stores[0].keep('in use', report('A'));
    for (let key = 0; key < 300; key++) {
      await Promise.all(stores.map((store) => store.keep(`${key}`, report(`${key}`))));
      expect(await stores[1].find('in use')).toEqual(report('A'));
    }
    expect(filesIn(folder).length).toSatisfy((count) => count > 48 && count <= 96);
  });

  it('is no obstacle where it cannot be written', async () => {
    const store = new ReportStore(join(folderWith({ file: '' }), 'file'), { build: '1' });
    await store.keep('a', report('A'));
    expect(await store.find('a')).toBeNull();
  });
});

describe('the key', () => {
  const { digestOf } = new ReportStore('/unused');
  const pack = samplePack();
  const digest = (level, content = pack) => digestOf({ level, context: contextIn(content, level) });

  it('is the same after saving, and for another name, plan, order of fields or an empty plane', async () => {
    const reopened = readPack(writePack(pack));
    const digests = (each) => Promise.all(each.levels.map((level) => digest(level, each)));
    expect(await digests(reopened)).toEqual(await digests(pack));
    expect(new Set(await digests(pack)).size).toBe(pack.levels.length);

    const level = createLevel(kindNamed('match3'));
    const settings = Object.fromEntries(Object.entries({ ...level.settings, stars: [1, 2, 3] }).reverse());
    const planes = { ...level.planes, jelly: level.planes.mask };
    expect(await digest({ ...level, id: 'b', uid: 'b', name: 'B', target: 1, settings, planes })).toBe(
      await digest(level),
    );
  });

  it('changes with the seed, a script, and a linked map', async () => {
    const game = pack.levels.find(({ kind }) => kind === 'scripted');
    expect(await digest({ ...game, seed: game.seed + 1 })).not.toBe(await digest(game));
    const definitions = JSON.parse(JSON.stringify(pack.definitions).replaceAll('export default', 'export  default'));
    expect(await digest(game, { ...pack, definitions })).not.toBe(await digest(game));

    const [map, other] = pack.levels.map((level) => contextIn(pack, level).linked).find(Boolean);
    const levels = pack.levels.map((level) => (level === other ? { ...level, seed: 99 } : level));
    expect(await digest(map, { ...pack, levels })).not.toBe(await digest(map));
  });
});

it('spares the runner a second analysis with the same options, but not that of an invalid level', async () => {
  const cache = new ReportStore(folderWith({}), { build: '1' });
  const perform = vi.fn(async (step) => performStep(step));
  const run = (level, options?) =>
    runAnalysis({ level, context: emptyContext, options }, { size: 1, perform }, { cache });
  expect(await run(painted('S.*'))).toEqual(await run(painted('S.*')));
  expect(perform).toHaveBeenCalledTimes(1);
  await run(painted('S.*'), { effort: 'quick' });
  await run(painted('**'));
  await run(painted('**'));
  expect(perform).toHaveBeenCalledTimes(4);
});
