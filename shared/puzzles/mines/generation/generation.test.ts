import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../../pack/context.ts';
import { generated, lockedRows } from '../../../planning/generate/testing/series.ts';
import { samplePack } from '../../../testing/packs.ts';
import { analyzeLevel } from '../../analyze.ts';

const reportOn = (level) => analyzeLevel(level, {}, emptyContext);
const logicOf = (level) => Object.entries(reportOn(level).steps).flatMap(([rule, uses]) => (uses > 0 ? [rule] : []));

describe('generating minesweeper levels', () => {
  it('asks for deeper logic as the target rises, and never for a guess', async () => {
    const { levels, onTarget } = await generated('mines', [0.08, 0.3, 0.47]);
    expect(onTarget).toBe(3);
    expect(levels.map((level) => reportOn(level).noGuess)).toEqual([true, true, true]);
    expect(levels.map(logicOf)).toEqual([['single'], ['single', 'pair'], ['single', 'pair', 'region']]);
  });

  it('needs a deduction in the level that introduces it, and none that the recipe lacks', async () => {
    const { levels } = await generated('mines', [0.25, 0.25], { recipe: { logic: [{ id: 'total', introduce: 2 }] } });
    expect(levels.map(logicOf)).toEqual([['single'], ['single', 'total']]);
  });

  it('tunes the number of random mines', async () => {
    const { levels, onTarget } = await generated('mines', [0.08], { recipe: { layout: 'random' } });
    expect(onTarget).toBe(1);
    expect(levels[0].settings).toMatchObject({ layout: 'random', noGuess: true });
  });

  it('makes a fair variation of a level with a guess, and keeps its locked mines', async () => {
    const model = samplePack().levels.find(({ id }) => id === 'mines-04');
    const [level] = (await generated('mines', [0.2], { models: [model], locked: lockedRows(model, 4) })).levels;
    const top = ({ planes, width }) => planes.mines.cells.slice(0, 4 * width);
    expect([reportOn(model).noGuess, reportOn(level).noGuess]).toEqual([false, true]);
    expect(top(level)).toEqual(top(model));
  });
});
