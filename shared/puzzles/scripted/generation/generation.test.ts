import { describe, expect, it } from 'vitest';
import { generated, lockedRows } from '../../../planning/generate/testing/series.ts';
import { analyzeLevel } from '../../analyze.ts';
import { paintedPieces, piecesAt, startingLevel } from '../level.ts';
import { exampleText, gameFrom, ice, panda } from '../testing/games.ts';
import { readLevels } from '../text.ts';

const sokoban = exampleText('sokoban.game.js');
const countOf = (level, name) => paintedPieces(level).filter(({ piece }) => piece === name).length;

/** `examples` are text levels, with a space between two rows. */
async function generate(source, targets, { examples = [], lockedRowCount = undefined, recipe = {} } = {}) {
  const game = gameFrom(source);
  const context = { tilesets: [], definitions: [game] };
  const models = examples.map((rows) => readLevels(rows.replaceAll(' ', '\n'), game, 'a').levels[0]);
  const locked = lockedRowCount === undefined ? undefined : lockedRows(models[0], lockedRowCount);
  const { settings } = startingLevel(game);
  return { context, models, ...(await generated('scripted', targets, { context, settings, models, locked, recipe })) };
}

describe('generating levels of a script without a generator', () => {
  it('finds out by playing that rocks are walls, and that there is one skater', async () => {
    const { levels, onTarget } = await generate(ice, [0.1, 0.17]);
    expect(onTarget).toBe(2);
    for (const level of levels) {
      expect([countOf(level, 'skater'), countOf(level, 'exit')]).toEqual([1, 1]);
      expect(piecesAt(level, 0, 0)).toEqual(['rock']);
    }
    expect((await generate(ice, [0.1])).levels).toEqual([levels[0]]);
  });

  it('adds boxes and goals together, until the level is hard enough', async () => {
    const { levels, context } = await generate(sokoban, [0.42]);
    expect(Math.abs(analyzeLevel(levels[0], {}, context).difficulty - 0.42)).toBeLessThanOrEqual(0.05);
    expect(countOf(levels[0], 'box')).toBeGreaterThan(1);
    expect(countOf(levels[0], 'goal')).toBe(countOf(levels[0], 'box'));
  });

  it('learns from examples that there is no border, and how many rocks there are', async () => {
    const examples = ['S..#.. ...... .#.... ....#. .E.... .#....', '.S...# ...... #..... ...#.. ...... .#..E#'];
    const { levels, recipe } = await generate(ice, [0.15], { examples });
    expect(recipe).toMatchObject({ border: false, width: [6, 6], 'count.rock': [4, 5], 'count.skater': [1, 1] });
    expect(countOf(levels[0], 'rock')).toBeOneOf([4, 5]);
  });

  it('gives a level the counts and the length of win that examples of its difficulty have', async () => {
    const examples = ['P.BH.. .#..#. ...... ...... .#..#. ......', 'P..... ..##.. ..#B.. B....B ..##.. .....H'];
    const { levels, context, onTarget } = await generate(panda, [0.24], { examples });
    expect(onTarget).toBe(1);
    expect(countOf(levels[0], 'bamboo')).toBe(2);
    expect(analyzeLevel(levels[0], {}, context).replay.moves.length).toBeGreaterThanOrEqual(7);
  });

  it('keeps to the size that the script gives', async () => {
    expect((await generate(panda, [])).recipe).toMatchObject({ width: [6, 6], height: [6, 6] });
  });

  it('varies a level within its border, and leaves locked cells alone', async () => {
    const examples = ['####### #---### #-$--.# #@$--.# #---### #######'];
    const { levels, models } = await generate(sokoban, [0.33], { examples, lockedRowCount: 3 });
    const kept = (level) => paintedPieces(level).filter(({ x, y }) => y < 3 || y === 5 || x === 0 || x === 6);
    expect(kept(levels[0])).toEqual(kept(models[0]));
    expect(paintedPieces(levels[0])).not.toEqual(paintedPieces(models[0]));
    expect(countOf(levels[0], 'box')).toBe(2);
  });

  it('tunes a game of chance by its win rate', async () => {
    const coins = `export default {
      name: 'coins', layers: { things: ['coin'] }, input: 'arrows', size: { width: 3, height: 3 },
      settings: { odds: { default: 50, min: 1, max: 99 } },
      start: () => 0, moves: () => ['up'], view: (state, level) => level.pieces,
      play: (state, move, level, random) => (100 * random() < level.settings.odds ? 1 : 2),
      outcome: (state) => [null, 'won', 'lost'][state],
    };`;
    const { levels } = await generate(coins, [0.2], { recipe: { 'setting.odds': [1, 99] } });
    expect(levels[0].settings.values.odds).toSatisfy((odds) => odds >= 70 && odds <= 90);
  });

  it('quotes the check that refuses every level, and says what would help', async () => {
    const picky = ice.replace('input:', "check: () => ['Spell a word with rocks.'], input:");
    await expect(generate(picky, [0.2])).rejects.toThrow(/“Spell a word with rocks\.”.*generate function/);
  });

  it('refuses a game without rules', async () => {
    const pieces = "export default { name: 'bare', layers: { floor: ['rock'] } };";
    await expect(generate(pieces, [0.2])).rejects.toThrow('has no rules');
  });
});

describe('generating with a script’s own generator', () => {
  const lights = exampleText('lights.game.js');

  it('steers it to each target', async () => {
    const { levels, onTarget } = await generate(lights, [0.07, 0.19], { recipe: { width: 3, height: 3 } });
    expect(onTarget).toBe(2);
    expect(levels.map((level) => paintedPieces(level).length)).toEqual([9, 9]);
  });

  it('names the line of its error', async () => {
    const broken = lights.replace('let state = lamps', 'let state = lumps');
    await expect(generate(broken, [0.2])).rejects.toThrow(/test\.game\.js, line \d+: ReferenceError/);
  });
});
