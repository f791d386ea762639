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
import { boardOf, contextWith, square } from '../testing/boards.ts';
import { anyLevel } from '../testing/levels.ts';
import { block, gemLike, on } from '../testing/play.ts';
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

test.each([
  ['is a goal', block, { type: 'piece', piece: 'a', amount: 'all' }],
  [
    'gives a goal',
    { ...block, hits: 0, ...on('hit', { type: 'give', piece: 'ready-letter', count: 1 }) },
    { type: 'piece', piece: 'ready-letter', amount: 9 },
  ],
  [
    'turns into a goal',
    { ...block, ...on('destroyed', { type: 'become', piece: 'jelly' }) },
    { type: 'piece', piece: 'jelly', amount: 9 },
  ],
  ['adds moves', { ...block, ...on('destroyed', { type: 'moves', amount: 2 }) }, { type: 'score', amount: 9999 }],
  [
    'is about to end the game',
    { ...block, countdown: 2, ...on('countdown', { type: 'lose' }) },
    { type: 'score', amount: 9999 },
  ],
])('greedy prefers to a crate a new piece that %s', (_, a, goal) => {
  const board = boardOf({ pieces: twoMoves.with(0, '..R_1.G'), own: ['a'] }, { goals: [goal] }, contextWith({ a }));
  for (let seed = 0; seed < 8; seed++)
    expect(moveOf(board.layout, bots.greedy(board, Random.seeded(seed)))).toEqual(left);
});

test('greedy and the planner keep clear of a piece that loses the game', () => {
  const a = { ...gemLike, color: 'red', ...on('destroyed', { type: 'lose' }) };
  const board = boardOf(
    { pieces: twoMoves, jelly: ['', '111'], own: ['', 'a'] },
    { goals: [{ type: 'jelly' }] },
    contextWith({ a }),
  );
  for (const bot of [bots.greedy, bots.planner])
    expect(moveOf(board.layout, bot(board, Random.seeded(1)))).toEqual(right);
});

test.each(botNames)('%s takes a move and its mirror image equally often', (name) => {
  const lean = (sketch) => {
    const board = boardOf(sketch);
    const middle = (board.layout.width - 1) / 2;
    const sides = Array.from({ length: 200 }, (_, seed) =>
      Math.sign(moveOf(board.layout, bots[name](board, Random.seeded(seed))).to[0] - middle),
    );
    return Math.abs(sides.reduce((sum, side) => sum + side)) / sides.length;
  };
  expect(lean({ pieces: ['..R_R..', 'RR._.RR'] })).toBeLessThan(0.2);
  expect(lean({ pieces: ['.RG.'], specials: ['.++.'] })).toBeLessThan(0.2);
});

test('the graded bots lie between random and greedy', () => {
  const layout = layOut(
    sketchLevel({ pieces: square(7), jelly: square(7, '1') }, { goals: [{ type: 'jelly' }] }),
    emptyContext,
  );
  const wins = ['random', 'novice', 'casual', 'greedy'].map(
    (bot) => playBatch(layout, { bot, seed: 1, first: 0, games: 80, horizon: 26 }).wins.length,
  );
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => a - b));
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

test('a hint to tap lights the whole group', () => {
  const { cells } = rules.hint(boardOf({ pieces: ['RRG', 'BRY'] }, { play: 'tap' }));
  expect(cells.map(String).sort()).toEqual(['0,0', '1,0', '1,1']);
});

test.each([8, 'all'])('the planner breaks a piece that leaves behind the jelly of a goal for %s', (amount) => {
  const a = { ...block, ...on('destroyed', { type: 'spawn', piece: 'jelly', count: 4, where: 'anywhere' }) };
  const sketch = { pieces: [...twoMoves, '_______', '._._._.'], own: ['a'] };
  const board = boardOf(sketch, { goals: [{ type: 'piece', piece: 'jelly', amount }] }, contextWith({ a }));
  for (let seed = 0; seed < 8; seed++)
    expect(moveOf(board.layout, bots.planner(board, Random.seeded(seed)))).toEqual(left);
});

test('the planner is not put off a goal of timed bombs by the new ones that drop', () => {
  const context = contextWith();
  const settings = { goals: [{ type: 'piece', piece: 'ready-timed-bomb', amount: 8 }], dropTable: 'ready-bomb-drops' };
  const layout = layOut(sketchLevel({ pieces: square(7) }, settings), context);
  const [greedy, planner] = ['greedy', 'planner'].map(
    (bot) => playBatch(layout, { bot, seed: 1, first: 0, games: 20, horizon: 10 }).wins.length,
  );
  expect(planner).toBeGreaterThan(greedy + 4);
});
