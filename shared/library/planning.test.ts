import { describe, expect, it } from 'vitest';
import {
  analyzeLevel,
  checkLevel,
  createLevel,
  createPack,
  generateLevels,
  InputError,
  link,
  match3,
  mines,
  offTarget,
  readPack,
  terrain,
  tuneLevel,
  writePack,
} from '../index.ts';
import { projectFile } from '../testing/packs.ts';

const sample = () => readPack(projectFile('assets/samples/sample.tilepack'));
const small = { width: 6, height: 6 };

describe('generateLevels', () => {
  it('adds winnable levels to a copy of the pack, the same each time', async () => {
    const empty = createPack('Game');
    const options = { like: link, targets: [0.1, 0.25], recipe: small, group: 'Week 1' };
    const { pack, levels, notes } = await generateLevels(empty, options);

    expect(levels).toMatchObject(
      options.targets.map((target) => ({ kind: 'link', target, group: 'Week 1', ...small })),
    );
    expect(levels.map((level) => analyzeLevel(level, {}, pack).verdict)).toEqual(['winnable', 'winnable']);
    expect([empty.levels, pack.levels, notes]).toEqual([[], levels, []]);
    expect(writePack((await generateLevels(empty, options)).pack)).toEqual(writePack(pack));
    expect(writePack((await generateLevels(empty, { ...options, seed: 2 })).pack)).not.toEqual(writePack(pack));
  });

  it('follows levels of a scripted game, and leaves the rest of the pack as it is', async () => {
    const before = sample();
    const like = before.levels.filter(({ kind }) => kind === 'scripted').slice(0, 1);
    const { pack, levels } = await generateLevels(before, { like, targets: [0.2] });

    expect(levels).toHaveLength(1);
    expect(analyzeLevel(levels[0]).verdict).toBe('winnable');
    expect(writePack({ ...pack, levels: pack.levels.slice(0, -1) })).toEqual(writePack(before));
  });

  it('gives the pack the ready-made pieces that the levels use', async () => {
    const recipe = { ...small, pieces: [{ id: 'cabinet', introduce: 1 }] };
    const { pack } = await generateLevels(createPack('Game'), { like: match3, targets: [0.3], recipe });
    const saved = readPack(writePack(pack));
    expect(saved.definitions).not.toEqual([]);
    expect(checkLevel(saved.levels[0], saved)).toEqual([]);
  });

  it('names a target that it missed', async () => {
    const { notes } = await generateLevels(createPack('Game'), {
      like: link,
      targets: [1],
      recipe: { width: 4, height: 4 },
    });
    expect(notes).toEqual([expect.stringMatching(/^level \S+ missed its target of 1.00/)]);
  });

  it.each([
    [{ targets: [0.5, 2] }, 'targets[1]'],
    [{ targets: [] }, 'targets'],
    [{ seed: 0.5 }, 'seed'],
    [{ recipe: { width: 'wide' } }, 'width'],
    [{ like: [] }, 'a kind, or levels of one game'],
    [{ like: [createLevel(link), createLevel(mines)] }, 'a kind, or levels of one game'],
    [{ like: terrain }, 'cannot be generated'],
  ])('refuses bad options, naming $1', async (options, words) => {
    const refused = generateLevels(createPack('Game'), { like: link, targets: [0.5], ...options });
    await expect(refused).rejects.toThrow(InputError);
    await expect(refused).rejects.toThrow(words);
  });
});

describe('tuneLevel', () => {
  const pack = sample();
  const level = { ...pack.levels.find(({ kind }) => kind === 'match3'), target: 0.5 };
  const sideOf = (each) => offTarget(each, analyzeLevel(each, { runs: 100 }, pack), pack);

  it('brings a level that is off target to its target', () => {
    const tuned = tuneLevel(level, { knobs: { moves: [8, 35], goals: [100, 400] } }, pack);
    expect(tuned).toMatchObject({ reached: true, reason: null, level: { uid: level.uid, target: 0.5 } });
    expect(tuned.changes).toContainEqual({
      knob: 'moves',
      from: expect.any(String),
      to: `${tuned.level.settings.moveLimit} moves`,
    });
    expect([level, tuned.level, { ...level, target: undefined }].map(sideOf)).toEqual(['easy', null, null]);
  });

  it('says why a target is out of reach', () => {
    const position = pack.levels.find(({ kind }) => kind === 'xiangqi');
    expect(tuneLevel(position, { target: 1 })).toMatchObject({
      level: { ...position, target: 1 },
      reached: false,
      changes: [],
      reason: { code: 'no-knobs', message: expect.stringContaining('nothing that tuning can change') },
    });
  });

  it('refuses a missing target, an unknown knob and a bad range', () => {
    expect(() => tuneLevel({ ...level, target: undefined })).toThrow(/^target/);
    expect(() => tuneLevel(level, { knobs: { move: [10, 20] } })).toThrow(/^knobs.*move/);
    expect(() => tuneLevel(level, { knobs: { moves: [20, 10] } })).toThrow(/^knobs.*must not be larger/);
  });
});
