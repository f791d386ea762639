import { expect, it } from 'vitest';
import { english } from '../../messages.ts';
import { emptyContext } from '../../pack/context.ts';
import { createLevel } from '../../pack/level.ts';
import { runAnalysisSync } from '../../puzzles/analysis-runner.ts';
import { painted } from '../../puzzles/mines/testing/levels.ts';
import { kindNamed, kinds } from '../../puzzles/registry.ts';
import { stopsIn } from '../../puzzles/targeting.ts';
import { ramp, sawTooth } from './curves.ts';
import { describeTarget, readTarget, scaleOf, sharedScale, spellOutTarget } from './scale.ts';
import { standingOf } from './standing.ts';
import { describeStanding } from './wording.ts';

const levelOf = (kind, target?) => createLevel(kindNamed(kind), { target });
const scaleFor = (kind) => scaleOf(levelOf(kind), emptyContext);

it.each(kinds)('$name reads back every target that it shows', (kind) => {
  const scale = scaleOf(createLevel(kind), emptyContext);
  for (const value of stopsIn(scale.range)) {
    const difficulty = scale.difficultyOf(value);
    expect(scale.valueOf(difficulty)).toBe(value);
    for (const write of [describeTarget, spellOutTarget])
      expect(readTarget(english(write(difficulty, scale)), scale)).toBe(difficulty);
  }
});

it('shows a target in the kind’s own terms', () => {
  const shown = ['match3', 'xiangqi', 'mines', 'link'].map((kind) => english(describeTarget(0.29, scaleFor(kind))));
  expect(shown).toEqual(['71%', 'Mate in 2', 'Two numbers', '29%']);
});

it('names what a percentage measures, and refuses one that measures something else', () => {
  const shown = ['match3', 'xiangqi', 'link'].map((kind) => english(spellOutTarget(0.29, scaleFor(kind))));
  expect(shown).toEqual(['71% win rate', 'Mate in 2', '29% difficulty']);
  expect(() => readTarget('29% difficulty', scaleFor('match3'))).toThrow('is not a target');
});

it('finds no shared scale for a win rate and a difficulty', () => {
  const sharedBy = (...names) =>
    sharedScale(
      names.map((name) => levelOf(name)),
      emptyContext,
    )?.targetLabel.id;
  expect([sharedBy('match3', 'match3'), sharedBy('link', 'terrain'), sharedBy('match3', 'link')]).toEqual([
    'Target win rate',
    'Target difficulty',
    undefined,
  ]);
});

it('reads targets as people type them, and refuses the rest', () => {
  for (const text of ['70', ' 70 % ', '0.7', '0,70', '70.0%', '７０％'])
    expect(readTarget(text, scaleFor('match3')), text).toBe(0.3);
  expect(readTarget('MATE IN 3', scaleFor('xiangqi'))).toBe(readTarget('3', scaleFor('xiangqi')));
  for (const text of ['', '101', '-5', 'hard']) expect(() => readTarget(text, scaleFor('match3'))).toThrow('"0%" to');
  expect(() => readTarget('2.5', scaleFor('xiangqi'))).toThrow('Mate in 20');
  expect(() => readTarget('luck', scaleFor('mines'))).toThrow('One number, Two numbers');
});

it('calls a level off target only when its games are enough to tell', () => {
  const off = (difficulty, runs) =>
    standingOf(levelOf('match3', 0.5), { difficulty, runs, byMoveLimit: [], moveLimit: 20 }, emptyContext).off;
  expect([off(0.55, 1000), off(0.56, 1000), off(0.44, 1000)]).toEqual([null, 'hard', 'easy']);
  expect([off(0.6, 100), off(0.65, 100)]).toEqual([null, 'hard']);
});

it('calls a level on target only when its games are enough to tell', () => {
  const level = levelOf('match3', 0.1);
  const say = (difficulty, runs, isQuick) => {
    const standing = standingOf(level, { difficulty, runs, byMoveLimit: [], moveLimit: 20 }, emptyContext);
    return english(describeStanding(level, standing, emptyContext, isQuick));
  };
  expect([say(0.19, 100, true), say(0.5, 100, true), say(0.19, 50, false), say(0.12, 1000, false)]).toEqual([
    'A quick pass cannot tell if it is on target. Bot win rate: ≈81%.',
    'Too hard. Bot win rate: ≈50%.',
    'Too few games to tell if it is on target. Bot win rate: 81%.',
    'On target. Bot win rate: 88%.',
  ]);
});

it('holds a level to a target that was typed in the kind’s terms', () => {
  const off = (mateIn, difficulty, target) =>
    standingOf(levelOf('xiangqi', target), { mateIn, difficulty }, emptyContext).off;
  const three = readTarget('3', scaleFor('xiangqi'));
  expect([off(3, 0.65, three), off(2, three, three), off(2, 0.46, 0.46)]).toEqual([null, 'easy', null]);

  const level = { ...painted('S..', '...', '..*'), target: readTarget('A chain', scaleFor('mines')) };
  const standing = standingOf(level, runAnalysisSync({ level, context: emptyContext }), emptyContext);
  expect([english(standing.text), standing.off]).toEqual(['One number', 'easy']);
});

it('draws a ramp, and a saw-tooth whose peaks lie on it', () => {
  expect(ramp(4, 0.2, 0.8)).toEqual([0.2, 0.4, 0.6, 0.8]);
  expect(ramp(1, 0.2, 0.8)).toEqual([0.2]);
  expect(sawTooth(7, 0.2, 0.8, { length: 3, drop: 0.4 })).toEqual([0.2, 0.3, 0.4, 0.1, 0.4, 0.7, 0.8]);
  expect(sawTooth(8, 0.2, 0.9, { length: 3, drop: 0.4 }).slice(5)).toEqual([0.7, 0.4, 0.9]);
  for (const count of stopsIn([2, 12])) expect(sawTooth(count, 0.1, 0.8, { length: 3, drop: 0.2 }).at(-1)).toBe(0.8);
  expect(sawTooth(4, 0, 0, { length: 2, drop: 0.4 })).toEqual([0, 0, 0, 0]);
});
