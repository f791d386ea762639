import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../../pack/context.ts';
import { generated, lockedRows } from '../../../planning/generate/testing/series.ts';
import { samplePack } from '../../../testing/packs.ts';
import { analyzeLevel, checkLevel } from '../../analyze.ts';
import { featuresOf } from './recipe.ts';

const small = { width: [6, 8], height: [5, 6] };
const sample = (name) => samplePack().levels.find((level) => level.name === name);

describe('generating link levels', () => {
  it('reaches easy and hard targets with boards that need no shuffle, the same for a seed', async () => {
    const targets = [0.05, 0.4, 0.75];
    const { levels } = await generated('link', targets, { recipe: small });
    for (const [place, target] of targets.entries()) {
      const report = analyzeLevel(levels[place], {}, emptyContext);
      expect(Math.abs(report.difficulty - target)).toBeLessThanOrEqual(0.05);
      expect([...report.problems, ...checkLevel(levels[place], emptyContext)]).toEqual([]);
    }
    expect((await generated('link', [0.05], { recipe: small })).levels).toEqual([levels[0]]);
  });

  it('introduces each feature alone, and in no earlier level', async () => {
    const features = ['gravity-left', 'walls', 'time-limit'].map((id, index) => ({ id, introduce: index + 2 }));
    const { levels } = await generated('link', [0.1, 0.12, 0.14, 0.16], { recipe: { ...small, features } });
    expect(levels.map(featuresOf)).toEqual([[], ['gravity-left'], ['walls'], ['time-limit']]);
  });

  it('takes its pictures and rules from the models', async () => {
    const model = sample('The Knot');
    const [level] = (await generated('link', [0.4], { models: [model] })).levels;
    expect(featuresOf(level)).toEqual(['walls', 'closed-margin']);
    expect([...model.planes.pictures.cells]).toEqual(expect.arrayContaining([...new Set(level.planes.pictures.cells)]));
  });

  it('varies a level below its locked rows', async () => {
    const model = sample('Fruit Basket');
    const { levels } = await generated('link', [0.1, 0.1], { models: [model], locked: lockedRows(model, 2) });
    const rows = ({ planes, width }, from, to?) => planes.pictures.cells.slice(from * width, to && to * width);
    expect(levels.map((level) => rows(level, 0, 2))).toEqual([rows(model, 0, 2), rows(model, 0, 2)]);
    expect(new Set([model, ...levels].map((level) => rows(level, 2).join())).size).toBe(3);
  });
});
