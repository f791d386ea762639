import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyContext } from '../../../pack/context.ts';
import { Random } from '../../../random.ts';
import { inWords } from '../../../testing/words.ts';
import { playBatch } from '../analysis/playout.ts';
import { checkMatch3 } from '../checks/check.ts';
import { copyBoard } from '../engine/board.ts';
import { layOut } from '../engine/layout.ts';
import { isLegal } from '../engine/moves.ts';
import { moveOf } from '../move.ts';
import { match3Rules as rules } from '../rules.ts';
import { sketchLevel } from '../sketch.ts';
import { boardOf, square } from '../testing/boards.ts';
import { anyLevel } from '../testing/levels.ts';
import { botNames, bots } from './bots.ts';

test('no bot, and no hint, can see the refills to come or the move limit, and none changes the board', () => {
  fc.assert(
    fc.property(anyLevel, fc.nat(), fc.nat(), (level, seed, otherSeed) => {
      fc.pre(checkMatch3(level, emptyContext).every(({ severity }) => severity !== 'error'));
      const board = rules.start(level, seed, emptyContext);
      const untouched = copyBoard(board);
      const sameSight = { ...copyBoard(board), seed: otherSeed, draws: 12_345, movesLeft: 1 };
      for (const bot of Object.values(bots)) {
        const swap = bot(board, Random.seeded(1));
        expect(isLegal(board, swap.from, swap.to)).toBe(true);
        expect(bot(sameSight, Random.seeded(1))).toEqual(swap);
      }
      expect(rules.hint(sameSight)).toEqual(rules.hint(board));
      expect(board).toEqual(untouched);
    }),
    { numRuns: 60 },
  );
});

const left = { from: [2, 0], to: [2, 1] };
const right = { from: [6, 0], to: [6, 1] };
const twoMoves = ['..R_..G', 'RR._GG.'];

test.each([
  ['jelly', { pieces: twoMoves, jelly: ['', '1'] }, { type: 'jelly' }, left],
  ['a colour', { pieces: twoMoves }, { type: 'collect', color: 'red', amount: 3 }, left],
  ['another colour', { pieces: twoMoves }, { type: 'collect', color: 'green', amount: 3 }, right],
  ['crates', { pieces: twoMoves.with(0, '1.R_..G') }, { type: 'crates' }, left],
  ['spreaders', { pieces: twoMoves.with(0, '~.R_..G') }, { type: 'spreaders' }, left],
  ['ingredients', { pieces: twoMoves.with(0, 'i.R_..G'), exits: ['', 'E'] }, { type: 'ingredients' }, left],
])('greedy and the planner go for %s', (_, sketch, goal, expected) => {
  const board = boardOf(sketch, { goals: [goal] });
  for (const bot of [bots.greedy, bots.planner])
    expect(moveOf(board.layout, bot(board, Random.seeded(1)))).toEqual(expected);
});

test('the planner needs fewer moves than greedy, and greedy fewer than random', () => {
  const layout = layOut(
    sketchLevel({ pieces: square(7), jelly: square(7, '1') }, { goals: [{ type: 'jelly' }] }),
    emptyContext,
  );
  const [random, greedy, planner] = botNames
    .slice(0, 3)
    .map((bot) => playBatch(layout, { bot, seed: 1, first: 0, games: 40, horizon: 16 }).wins.length);
  expect(planner).toBeGreaterThan(greedy);
  expect(greedy).toBeGreaterThan(random);
});

test('a hint says what its swap does', () => {
  const board = boardOf({ pieces: ['..R.', 'RR.R'], jelly: ['', '11'] }, { goals: [{ type: 'jelly' }] });
  expect(inWords(rules.hint(board))).toEqual({
    move: left,
    cells: [left.from, left.to],
    explanation: 'Swap these to match 4 red gems for a column gem. That is at least 2 jelly layers toward the goals.',
  });
});
