import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { vectors } from '../../testing/vectors.ts';
import { analyzeLevel } from '../analyze.ts';
import { deal } from './deal.ts';
import { mines } from './index.ts';
import { analysePainted } from './painted-analysis.ts';
import { Budget } from './solver/budget.ts';
import { paintedLevels } from './testing/boards.ts';
import { painted, playOut, rectangle, withRandomMines } from './testing/levels.ts';
import { walkBoard } from './walk.ts';

const resultOf = (level, { replay }) => mines.rules.outcome(playOut(level, replay))?.result;

describe('painted mines', () => {
  it.each(vectors('mines'))('agree with reference board %#', ({ rows, noGuess, bbbv }) => {
    const level = painted(...rows);
    const report = analyzeLevel(level, {}, emptyContext);
    expect(mines.analysis.fields(report)).toMatchObject({ noGuess, bbbv });
    expect(resultOf(level, report)).toBe('won');
  });

  it('come with a replay that wins, on any mask', () => {
    fc.assert(
      fc.property(paintedLevels(9, 9), (level) => resultOf(level, analyzeLevel(level, {}, emptyContext)) === 'won'),
    );
  });

  it('mark a coin toss with its odds', () => {
    const report = analyzeLevel(painted('S..*', '....'), {}, emptyContext);
    const even = expect.closeTo(0.5);
    expect(report).toMatchObject({ noGuess: false, survival: even, guesses: [{ cell: [3, 1], risk: even }] });
    expect(report.odds).toHaveLength(2);
    expect(report.problems).toMatchObject([{ code: 'forced-guess', cells: [[3, 1]] }]);
  });

  it('reach an island through the mine count alone', () => {
    expect(analyzeLevel(painted('S.*_..'), {}, emptyContext)).toMatchObject({ noGuess: true, steps: { total: 1 } });
    expect(analyzeLevel(painted('S.*_.*'), {}, emptyContext).noGuess).toBe(false);
  });

  it('count the first click as a guess without a start cell, and suggest one', () => {
    const report = analyzeLevel(painted('...*'), {}, emptyContext);
    expect(report).toMatchObject({ noGuess: false, survival: 0.75, suggestedStart: [1, 0] });
    expect(report.problems).toMatchObject([{ code: 'no-start' }]);
  });

  it('claim nothing about guessing once the budget is spent', () => {
    const level = painted('S..*', '....');
    const report = analysePainted(level, 0);
    expect(report).toMatchObject({ noGuess: null, complete: false, difficulty: null, guesses: [] });
    expect(resultOf(level, report)).toBe('won');
  });
});

describe('random mines', () => {
  it('give rates, and a replay that wins', () => {
    const level = withRandomMines(rectangle(9, 9), 16);
    const report = analyzeLevel(level, { runs: 60 }, emptyContext);
    expect(report).toMatchObject({ verdict: 'winnable', runs: 60, noGuess: false });
    expect(report.noGuessShare).toBeGreaterThan(0);
    expect(report.winRate).toBeGreaterThan(report.noGuessShare);
    expect(resultOf(level, report)).toBe('won');
  });

  it('beat a bot that cannot see them as often as chance says', () => {
    expect(analyzeLevel(withRandomMines(rectangle(2, 2), 1), { runs: 600 }, emptyContext).winRate).toBeCloseTo(
      1 / 3,
      1,
    );
  });

  it('are of unknown verdict where no fair board is found', () => {
    const report = analyzeLevel(withRandomMines(rectangle(2, 2), 1, true), { runs: 1 }, emptyContext);
    expect(report).toMatchObject({
      verdict: 'unknown',
      replay: null,
      noGuess: null,
      problems: [{ code: 'deal-fails' }],
    });
  });
});

describe('no guessing', () => {
  it('deals every Expert board, and the bot never guesses', () => {
    const report = analyzeLevel(withRandomMines(rectangle(30, 16), 99, true), { runs: 25 }, emptyContext);
    expect(report).toMatchObject({ noGuess: true, noGuessShare: 1, winRate: 1, failedDeals: 0 });
  });

  it('deals only boards that the exact solver clears, on any mask', () => {
    const shapes = paintedLevels(14, 14).filter(({ width, height }) => Math.min(width, height) >= 5);
    fc.assert(
      fc.property(shapes, fc.nat(), (level, seed) => {
        const { field, start } = mines.rules.start(level, seed);
        const mineCount = Math.floor(field.land.length / 5);
        const layout = deal(field, { mineCount, noGuess: true }, start, seed);
        fc.pre(layout !== null);
        expect(field.land.filter((cell) => layout.mines[cell] && cell !== start)).toHaveLength(mineCount);
        expect(walkBoard(field, layout, start, 'honest', new Budget(Infinity))).toMatchObject({
          ending: 'cleared',
          guesses: [],
        });
      }),
    );
  });
});
