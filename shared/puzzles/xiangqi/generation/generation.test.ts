import { describe, expect, it, onTestFinished } from 'vitest';
import { setLanguage } from '../../../messages.ts';
import { emptyContext } from '../../../pack/context.ts';
import { generated, lockedRows } from '../../../planning/generate/testing/series.ts';
import { samplePack } from '../../../testing/packs.ts';
import { analyzeLevel } from '../../analyze.ts';
import { formatFen } from '../fen.ts';
import { levelFromFen, setupOf } from '../level.ts';
import { afterMove, isInCheck } from '../move.ts';
import { attackersOf, without } from './position.ts';

const reportOn = (level, depth?) => analyzeLevel(level, { depth }, emptyContext);
const boardOf = (level) => formatFen(setupOf(level)).split(' ')[0];

describe('generating xiangqi mates', () => {
  it('writes them in Chinese notation and simplified characters for a reader of Chinese', async () => {
    setLanguage('zh-CN', {});
    onTestFinished(() => setLanguage('en'));
    const { levels } = await generated('xiangqi', [0.15]);
    expect(levels[0].settings).toMatchObject({ notation: 'chinese', characters: 'simplified' });
  });

  it('makes longer mates for higher targets, each with one key and no idle attacker', async () => {
    const { levels, onTarget } = await generated('xiangqi', [0.15, 0.3, 0.45]);
    expect(onTarget).toBe(3);
    for (const [place, level] of levels.entries()) {
      const { pieces, side } = setupOf(level);
      expect(reportOn(level)).toMatchObject({ mateIn: place + 1, keys: [expect.any(String)], exhaustive: true });
      expect(isInCheck({ pieces, side })).toBe(false);
      for (const point of attackersOf(pieces)) {
        const weaker = levelFromFen(formatFen({ pieces: without(pieces, point), side }), { settings: level.settings });
        expect(reportOn(weaker, place + 1).verdict).not.toBe('winnable');
      }
    }
  });

  it('keeps to the recipe: a quiet key for Black, with chariots against advisors', async () => {
    const recipe = { key: 'quiet', side: 'black', attackers: ['chariot'], defenders: ['advisor'], bystanders: false };
    const [level] = (await generated('xiangqi', [0.45], { recipe })).levels;
    expect(level.settings.sideToMove).toBe('black');
    expect(boardOf(level)).toMatch(/^[krKA\d/]+$/);
    expect(isInCheck(afterMove(setupOf(level), reportOn(level).keys[0]))).toBe(false);
  });

  it('uses an attacker first in the level that introduces it', async () => {
    const attackers = ['chariot', { id: 'cannon', introduce: 2 }];
    const { levels } = await generated('xiangqi', [0.15, 0.15], { recipe: { attackers } });
    expect(levels.map((level) => boardOf(level).includes('C'))).toEqual([false, true]);
  });

  it('varies a problem around its locked points, with a mate as long', async () => {
    const model = samplePack().levels.find(({ name }) => name === 'Corner of the Palace');
    const [level] = (await generated('xiangqi', [0.3], { models: [model], locked: lockedRows(model, 1) })).levels;
    expect(boardOf(level).split('/')[0]).toBe(boardOf(model).split('/')[0]);
    expect(boardOf(level)).not.toBe(boardOf(model));
    expect(reportOn(level).mateIn).toBe(2);
  });

  it.each([
    [{ attackers: [] }, 'Choose an attacker'],
    [{ key: 'quiet', mateIn: 1 }, 'A mate in 1 is a check'],
  ])('refuses %j', async (recipe, cause) => {
    await expect(generated('xiangqi', [0.2], { recipe })).rejects.toThrow(cause);
  });
});
