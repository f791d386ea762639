import { describe, expect, test } from 'vitest';
import { english } from '../../../messages.ts';
import { emptyContext } from '../../../pack/context.ts';
import { analyzeLevel } from '../../analyze.ts';
import { finalState } from '../../session.ts';
import { layOut } from '../engine/layout.ts';
import { finalScore, starsFor } from '../engine/progress.ts';
import { match3Rules as rules } from '../rules.ts';
import { defaultSettings, usualScoring } from '../settings.ts';
import { sketchLevel } from '../sketch.ts';
import { contextWith, endless, levelOf, square, withoutSpawners } from '../testing/boards.ts';
import { gemLike } from '../testing/play.ts';
import { match3Analysis } from './analysis.ts';
import { exhaust } from './exhaust.ts';
import { playBatch } from './playout.ts';
import { winInterval } from './report.ts';
import { tune } from './tune.ts';

const goals = [{ type: 'jelly' }, { type: 'collect', color: 'red', amount: 3 }];
const levelWith = (settings) =>
  sketchLevel({ pieces: square(6), jelly: ['2', '', '', '..11'] }, { goals, moveLimit: 12, ...settings });
const options = { runs: 100 };
const report = analyzeLevel(levelWith(), options, emptyContext);

test('a winnable level comes with a game that wins under the real rules', () => {
  expect(report.verdict).toBe('winnable');
  expect(rules.outcome(finalState(rules, levelWith(), report.replay, emptyContext)).result).toBe('won');
});

test('the report has a typical win and a typical loss, and its first three bots are where programs expect them', () => {
  const result = (game) => rules.outcome(finalState(rules, levelWith(), game, emptyContext)).result;
  expect([report.typicalWin, report.typicalLoss].map(result)).toEqual(['won', 'lost']);
  expect(report.typicalWin.moves.length).toBeGreaterThan(report.replay.moves.length);
  expect(report.bots.map(({ bot }) => bot)).toEqual(['random', 'greedy', 'planner', 'novice', 'casual']);
});

test('the report names the pieces that the bots ignored, and those that made a turn endless', () => {
  const context = contextWith({ d: {}, e: { ...gemLike, color: 'red', hits: 0 } });
  const level = levelOf({ pieces: square(5), own: ['ee.e', '', 'd'] }, { moveLimit: 3 }, context);
  const { ignored, problems } = analyzeLevel(level, { runs: 10 }, context);
  expect(ignored).toEqual(['d']);
  expect(problems.map(({ message }) => english(message))).toEqual(
    expect.arrayContaining([
      'The bots ignored “d”, which has no behaviour.',
      expect.stringMatching(/^“e” made a turn endless/),
    ]),
  );
});

test('where pieces add moves, the curve is still what each limit really gives', () => {
  const context = contextWith({
    m: { ...gemLike, triggers: [{ when: 'destroyed', effects: [{ type: 'moves', amount: 2 }] }] },
  });
  const level = (moveLimit) =>
    levelOf(
      { pieces: square(6), own: ['', '.m..m', '', '..m'] },
      { goals: [{ type: 'score', amount: 2500 }], moveLimit },
      context,
    );
  const { wins, middleWin } = playBatch(layOut(level(6), context), {
    bot: 'greedy',
    seed: 1,
    first: 0,
    games: 30,
    horizon: 40,
  });
  const cutShort = playBatch(layOut(level(6), context), { bot: 'greedy', seed: 1, first: 0, games: 30, horizon: 6 });
  expect(cutShort.wins).toEqual(wins.filter(({ moves }) => moves <= 6));
  expect(middleWin.game.moves.length).toBeGreaterThan(6);
  expect(rules.outcome(finalState(rules, level(6), middleWin.game, context)).result).toBe('won');
});

test('skewed weights make long turns, and get fewer games', () => {
  const games = (weights) => {
    const level = sketchLevel(
      { pieces: square(9) },
      { ...endless, moveLimit: 30, weights: { ...defaultSettings.weights, ...weights } },
    );
    const jobs = match3Analysis.plan(level, { seed: 1, effort: 'full' }, emptyContext);
    return jobs.reduce((sum, job) => sum + (job.bot === 'greedy' ? job.games : 0), 0);
  };
  expect(games({})).toBe(1000);
  expect(games({ red: 100, yellow: 1, green: 1, blue: 1, purple: 1, orange: 1, cyan: 1, white: 1 })).toBeLessThan(100);
});

test('the curve from one batch is what each limit really gives', () => {
  for (const moveLimit of [5, 12, 25]) {
    expect(analyzeLevel(levelWith({ moveLimit }), options, emptyContext).winRate).toBe(
      report.byMoveLimit[moveLimit - 1].winRate,
    );
  }
  expect(report.byMoveLimit[24].winRate).toBeGreaterThan(report.byMoveLimit[4].winRate);
});

test('games do not depend on how they are cut into batches', () => {
  const wins = (first, games) =>
    playBatch(layOut(levelWith(), emptyContext), { bot: 'random', seed: 7, first, games, horizon: 60 }).wins;
  expect([...wins(0, 13), ...wins(13, 17)]).toEqual(wins(0, 30));
});

test('the failing goal and the hot cell are the corner of jelly', () => {
  const [jelly, red] = report.goals;
  expect(jelly.missRate).toBeCloseTo(1 - report.winRate, 1);
  expect(jelly.missRate).toBeGreaterThan(red.missRate + 0.3);
  expect(report.heat.indexOf(Math.max(...report.heat))).toBe(0);
  expect(report.heat[1]).toBe(0);
});

test('without a goal on the board, the heat is where nothing is ever cleared', () => {
  const { heat } = analyzeLevel(
    sketchLevel({ pieces: ['...#_.', '..____'] }, { ...endless, moveLimit: 3 }),
    {
      runs: 20,
    },
    emptyContext,
  );
  expect(heat.slice(0, 6)).toEqual([0, 0, 0, 0, 0, 1]);
});

test.each([
  [50, 100, [0.4038, 0.5962]],
  [0, 10, [0, 0.2775]],
  [10, 10, [0.7225, 1]],
])('the 95%% interval of %i wins in %i', (wins, runs, expected) => {
  expect(winInterval(wins, runs)).toEqual(expected.map((bound) => expect.closeTo(bound, 4)));
});

describe('verdicts', () => {
  const puzzle = withoutSpawners({ pieces: ['RRGR_BBYB'], jelly: ['1....1'] });
  const jelly = { goals: [{ type: 'jelly' }] };

  test('a level that no bot wins is unknown, not unwinnable', () => {
    expect(analyzeLevel(levelWith({ ...endless, moveLimit: 2 }), { runs: 10 }, emptyContext)).toMatchObject({
      verdict: 'unknown',
      replay: null,
      winRate: 0,
    });
  });

  test('a puzzle without chance is proved either way', () => {
    expect(analyzeLevel(sketchLevel(puzzle, { ...jelly, moveLimit: 1 }), { runs: 10 }, emptyContext).verdict).toBe(
      'unwinnable',
    );
    const level = sketchLevel(puzzle, { ...jelly, moveLimit: 2 });
    expect(
      rules.outcome(finalState(rules, level, exhaust(layOut(level, emptyContext), 100).replay, emptyContext)).result,
    ).toBe('won');
  });

  test('a search that runs out of budget, or meets a shuffle, proves nothing', () => {
    expect(exhaust(layOut(sketchLevel(puzzle, { ...jelly, moveLimit: 1 }), emptyContext), 1).proved).toBe(false);
    const shuffled = sketchLevel(withoutSpawners({ pieces: ['RRGR_BYBOB'] }), { ...endless, moveLimit: 2 });
    expect(exhaust(layOut(shuffled, emptyContext), 100).proved).toBe(false);
  });
});

describe('Tune', () => {
  test('gives the limit nearest to the wanted win rate, which analysis then confirms', () => {
    const { moveLimit, stars, winRate } = tune(report, 0.4);
    expect(Math.abs(winRate - 0.4)).toBeLessThan(0.05);
    expect(analyzeLevel(levelWith({ moveLimit, stars }), options, emptyContext).winRate).toBe(winRate);
  });

  test('sets stars so that every win earns one, and only some earn more', () => {
    const { moveLimit, stars } = tune(report, 0.5);
    const earned = report.wins
      .filter(({ moves }) => moves <= moveLimit)
      .map(({ score, moves }) => starsFor(finalScore(score, moveLimit - moves, usualScoring), stars));
    const shares = [1, 2, 3].map((least) => earned.filter((count) => count >= least).length / earned.length);
    expect(shares).toEqual([1, expect.closeTo(0.52, 1), expect.closeTo(0.22, 1)]);
  });

  test('has nothing to offer where the bot never wins', () => {
    expect(tune(analyzeLevel(levelWith(endless), { runs: 3 }, emptyContext), 0.5)).toBeNull();
  });
});
