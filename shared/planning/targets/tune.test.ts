import { describe, expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { emptyContext as context } from '../../pack/context.ts';
import { runAnalysisSync } from '../../puzzles/analysis-runner.ts';
import { createLevel } from '../../pack/level.ts';
import { createGrid } from '../../grid/grid.ts';
import { link } from '../../puzzles/link/index.ts';
import { playBatch } from '../../puzzles/match3/analysis/playout.ts';
import { layOut } from '../../puzzles/match3/engine/layout.ts';
import { defaultSettings } from '../../puzzles/match3/settings.ts';
import { sketchLevel } from '../../puzzles/match3/sketch.ts';
import { painted, rectangle, withRandomMines } from '../../puzzles/mines/testing/levels.ts';
import { kindOf } from '../../puzzles/registry.ts';
import { levelOf } from '../../puzzles/scripted/testing/games.ts';
import { contentOf } from '../../testing/packs.ts';
import { knobsOf, tuneLevel } from './tune.ts';

const pieces = Array(6).fill('......');
const collecting = (amount, moveLimit) =>
  sketchLevel({ pieces }, { goals: [{ type: 'collect', color: 'red', amount }], moveLimit });

function winRateOf(level, games = 1000) {
  const batch = { bot: 'greedy', seed: 77, first: 0, games, horizon: level.settings.moveLimit } as const;
  return playBatch(layOut(level, context), batch).wins.length / batch.games;
}

function outcomeOf(level, { seed, moves }) {
  const { rules } = kindOf(level);
  return rules.outcome(moves.reduce((state, move) => rules.play(state, move).state, rules.start(level, seed, context)));
}

describe('match-3', () => {
  it('gives the rate that was asked for on other seeds, with the goal where one move is too long a step', () => {
    const request = { level: collecting(40, 20), context, target: 0.3, allowed: { moves: [4, 6], goals: [10, 200] } };
    const { tuned, shortfall, changes, replay, before } = tuneLevel(request);
    expect(shortfall).toBeNull();
    expect(before).not.toBeNull();
    expect(Math.abs(winRateOf(tuned) - 0.7)).toBeLessThan(0.05);
    expect(tuned.settings.moveLimit).toBe(6);
    expect(tuned.settings.stars).not.toEqual(defaultSettings.stars);
    expect(changes.map(({ knob, from }) => [knob, english(from)])).toEqual([
      ['moves', '20 moves'],
      ['goals', '40 red gems'],
    ]);
    expect(outcomeOf(tuned, replay)).toMatchObject({ result: 'won' });
    expect(tuneLevel({ ...request, level: tuned, keepsGoodLevel: true })).toMatchObject({
      tuned: null,
      shortfall: null,
    });
  });

  it('prefers a round amount that is on target, and leaves alone a level that is a little off', () => {
    const scoring = (amount) => sketchLevel({ pieces }, { goals: [{ type: 'score', amount }], moveLimit: 5 });
    const target = 1 - winRateOf(scoring(1500), 2000);
    const request = { context, allowed: { goals: [50, 200] }, keepsGoodLevel: true };
    const { tuned } = tuneLevel({ ...request, level: scoring(1000), target });
    expect(tuned.settings.goals[0].amount).toBe(1500);
    // The first sixty games of this seed are 17 points harder than the rest.
    expect(tuneLevel({ ...request, level: tuned, target: target + 0.015, seed: 5 })).toMatchObject({
      tuned: null,
      shortfall: null,
    });
  });

  it('keeps smaller goals round while the largest takes fine steps', () => {
    const goals = [40, 25].map((amount, index) => ({ type: 'collect', color: ['red', 'blue'][index], amount }));
    const level = sketchLevel({ pieces }, { goals });
    const knob = knobsOf(level, context).find(({ name }) => name === 'goals');
    const at = (percent) => [
      ...knob.turn(level, percent).settings.goals.map(({ amount }) => amount),
      knob.isRound(percent),
    ];
    expect([at(105), at(112)]).toEqual([
      [42, 25, false],
      [45, 30, true],
    ]);
  });

  it('stops at the end of the range, says so, and does the same every time', () => {
    const request = { level: collecting(14, 3), context, target: 0.05, allowed: { moves: [2, 6] } };
    const tuning = tuneLevel(request);
    expect(tuning).toMatchObject({ tuned: { settings: { moveLimit: 6 } }, shortfall: { code: 'too-hard' } });
    expect(tuneLevel(request)).toEqual(tuning);
  });

  it('names the end of each range that is in the way, and the knobs that were not allowed', () => {
    const advice = (level, allowed) => english(tuneLevel({ level, context, target: 0.6, allowed }).shortfall.message);
    expect(advice(collecting(3, 15), { moves: [15, 35] })).toMatch(
      /^It is too easy .*: “Moves” below 15; “Goals, in % of current amount”; “Colours”\.$/,
    );
    expect(advice(collecting(900, 2), { moves: [2, 3], goals: [10, 200] })).toMatch(
      /^It is too hard .*: “Moves” above 3; “Colours”\.$/,
    );
  });

  it('leaves a level that no allowed change lets the bot win', () => {
    const tuning = tuneLevel({ level: collecting(900, 2), context, target: 0.5, allowed: { moves: [2, 3] } });
    expect(tuning).toMatchObject({ tuned: null, after: 1, shortfall: { code: 'too-hard' } });
  });

  it('keeps the board’s symmetry and the original’s cells when it changes hit points', () => {
    const level = sketchLevel({ pieces: ['1....1', '......', '.2..2.', '......'], jelly: ['', '..11..'] });
    const text = contentOf(level);
    const knob = knobsOf(level, context).find(({ name }) => name === 'hits');
    const totals = knob.stops([-1, 2]).map((stop) => {
      const turned = knob.turn(level, stop);
      for (const { cells } of [turned.planes.pieces, turned.planes.jelly])
        expect([...cells]).toEqual([...cells].map((_, cell) => cells[cell - (cell % 6) + 5 - (cell % 6)]));
      return parseInt(english(knob.describe(turned)));
    });
    expect(totals.sort((a, b) => a - b)).toEqual([6, 8, 10, 12, 14, 16]);
    expect(contentOf(level)).toBe(text);
  });

  it('takes away a colour that no goal asks for, a little at a time', () => {
    const level = sketchLevel({ pieces }, { goals: [{ type: 'collect', color: 'purple', amount: 9 }] });
    const knob = knobsOf(level, context).find(({ name }) => name === 'colors');
    const weightsAt = (count) => Object.values(knob.turn(level, count).settings.weights).join(' ');
    expect([4, 4.6, 6].map(weightsAt)).toEqual(['10 10 10 0 10 0 0 0', '10 10 10 6 10 0 0 0', '10 10 10 10 10 10 0 0']);
    expect(english(knob.describe(knob.turn(level, 4.6)))).toBe('5 colours, one at 60%');
  });
});

it.each([
  ['mines', withRandomMines(rectangle(6, 6), 2), 0.3, 'mines'],
  [
    'link',
    createLevel(link, {
      width: 6,
      height: 4,
      planes: { mask: createGrid(6, 4, 1) },
      settings: { ...link.defaultSettings, timeLimit: 120 },
    }),
    0.24,
    'time',
  ],
])('tunes %s', (_, level, target, knob) => {
  const { tuned, changes, shortfall } = tuneLevel({ level, context, target });
  expect([shortfall, changes.at(-1).knob]).toEqual([null, knob]);
  expect(Math.abs(runAnalysisSync({ level: tuned, context }).difficulty - target)).toBeLessThan(0.07);
});

it('finds which way a script’s setting works, and never makes a level that is won at once', () => {
  const counting = `export default {
    name: 'counting', layers: { all: ['dot'] }, legend: { o: ['dot'] }, input: 'arrows',
    settings: { start: { default: 58, min: 0, max: 60 } },
    start: (level) => level.settings.start, moves: () => ['up'], play: (n) => n + 1,
    outcome: (n) => (n >= 60 ? 'won' : null), view: () => [],
  };`;
  const request = levelOf(counting, 'o');
  const harder = tuneLevel({ ...request, target: 0.25 });
  expect(harder.shortfall).toBeNull();
  expect(harder.tuned.settings.values.start).toBeLessThan(45);
  expect(tuneLevel({ ...request, target: 0 }).tuned.settings.values.start).toBe(59);
});

it('says why it could not begin', () => {
  const codeOf = (level, allowed?) => tuneLevel({ level, context, target: 0.9, allowed }).shortfall.code;
  expect(codeOf(painted('**'))).toBe('invalid');
  expect(codeOf(painted('S..', '...', '..*'))).toBe('no-knobs');
  expect(codeOf(withRandomMines(rectangle(3, 3), 1), {})).toBe('none-allowed');
});
