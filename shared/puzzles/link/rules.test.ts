import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { Random } from '../../random.ts';
import { vectors } from '../../testing/vectors.ts';
import { inWords } from '../../testing/words.ts';
import { finalState, outcomeOf, startSession, tick } from '../session.ts';
import { spotOf, tilesOf, WALL } from './board.ts';
import { levelFromCells } from './cells.ts';
import { checkLink } from './check.ts';
import { openingDeal } from './deal.ts';
import { linkRules as rules } from './rules.ts';
import { moveOf } from './state.ts';
import { anyLevel, levelOf } from './testing/levels.ts';

const symbolOf = (value) => (value === WALL ? '#' : '.ABCDEFGHIJ'[value]);
const rowsOf = ({ board }) =>
  Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => symbolOf(board.cells[spotOf(board, x, y)])).join(''),
  );
const after = (level, ...moves) => finalState(rules, level, { seed: 1, moves });
const picturesOf = ({ board }) =>
  tilesOf(board)
    .map((spot) => board.cells[spot])
    .sort((a, b) => a - b);

describe('link rules', () => {
  it('clears a joined pair, and wins with the last', () => {
    const level = levelOf(['ABBA'], { margin: false });
    expect(rowsOf(after(level, [2, 0, 1, 0]))).toEqual(['A..A']);
    expect(rules.outcome(after(level, [1, 0, 2, 0], [0, 0, 3, 0]))).toMatchObject({ result: 'won', stars: 3 });
  });

  it.each([
    ['a blocked pair', [0, 0, 3, 0]],
    ['two pictures', [0, 0, 1, 0]],
    ['one tile twice', [1, 0, 1, 0]],
    ['two walls', [4, 0, 5, 0]],
    ['two empty cells', [6, 0, 7, 0]],
    ['a cell off the board', [1, 0, 14, -1]],
    ['a shuffle that the level does not allow', 'shuffle'],
  ])('refuses %s', (_name, move) => {
    expect(after(levelOf(['ABBA##..'], { margin: false }), move)).toBeNull();
  });

  it.each([
    ['none', 'A..B..CA.BC.'],
    ['left', 'ABCABC......'],
    ['right', '......ABCABC'],
    ['to-middle-column', '....ABCABC..'],
    ['from-middle-column', 'AB......CABC'],
  ])('slides tiles under gravity %s, and under its upright twin', (gravity, expected) => {
    const row = 'A..B..CA.BC.';
    const upright = { left: 'up', right: 'down' }[gravity] ?? gravity.replace('column', 'row');
    expect(rowsOf(after(levelOf([row], { gravity })))).toEqual([expected]);
    expect(rowsOf(after(levelOf([...row], { gravity: upright })))).toEqual([...expected]);
  });

  it('slides over blank cells, stops at walls, and reports each tile once', () => {
    const state = rules.start(levelOf([...'B#B_AA'], { gravity: 'down' }), 1);
    const turn = rules.play(state, [0, 4, 0, 5]);
    expect(rowsOf(turn.state).join('')).toBe('B#...B');
    expect(turn.events.slice(1)).toEqual([{ type: 'slide', from: { x: 0, y: 2 }, to: { x: 0, y: 5 } }]);
    expect(rowsOf(state).join('')).toBe('B#B.AA');
  });

  it('knows a dead board at once: lost without a shuffle, and saved by one', () => {
    const rows = ['ABCC', 'BA..'];
    expect(rules.outcome(after(levelOf(rows), [2, 0, 3, 0]))).toMatchObject({ result: 'lost' });
    const dead = after(levelOf(rows, { shuffles: 1 }), [2, 0, 3, 0]);
    expect([dead.status, rules.outcome(dead), rules.moves(dead)]).toEqual(['dead', null, ['shuffle']]);
    expect(rules.hint(dead).move).toBe('shuffle');
    const { state } = rules.play(dead, 'shuffle');
    expect(state).toMatchObject({ status: 'open', shufflesLeft: 0 });
    expect(picturesOf(state)).toEqual(picturesOf(dead));
  });

  it('ends when walls leave a shuffle no hope', () => {
    const level = levelOf(['A#BB#A'], { margin: false, shuffles: 3 });
    expect(inWords(rules.outcome(after(level, [2, 0, 3, 0])).reason)).toContain('no shuffle can help');
  });

  it('is lost when the time runs out, and has no limit at 0', () => {
    const outcomeAfter = (timeLimit, ms) =>
      outcomeOf(tick(startSession(rules, levelOf(['AA'], { timeLimit }), emptyContext), ms));
    expect(outcomeAfter(5, 4999)).toBeNull();
    expect(inWords(outcomeAfter(5, 5000))).toEqual({ result: 'lost', reason: 'Time ran out with 2 tiles left.' });
    expect(outcomeAfter(0, 1e9)).toBeNull();
  });

  it('gives hints that win every vector that can be won, though the first pair often loses', () => {
    for (const { cells, margin } of vectors('link').filter(({ clearable }) => clearable)) {
      let state = rules.start(levelFromCells(cells, { margin }), 1);
      while (!rules.outcome(state)) state = rules.play(state, rules.hint(state).move).state;
      expect(state.status).toBe('cleared');
    }
  });

  it('says in a hint when the board is past saving', () => {
    expect(inWords(rules.hint(after(levelOf(['ABCC', 'BA..']))).explanation)).toContain('cannot be cleared');
  });
});

describe('a shuffled deal', () => {
  it('keeps the tiles and can be cleared, on any board that passes the checks and under any gravity', () => {
    fc.assert(
      fc.property(anyLevel({ side: 9, pictures: 10 }), fc.nat(), (fixed, seed) => {
        const level = { ...fixed, settings: { ...fixed.settings, deal: 'shuffled' } };
        fc.pre(checkLink(level).every(({ severity }) => severity !== 'error'));
        const { board, solution } = openingDeal(level, Random.seeded(seed));
        expect(picturesOf({ board })).toEqual(picturesOf(rules.start(fixed, 1)));
        const moves = solution.map((pair) => moveOf(board, pair));
        expect(finalState(rules, level, { seed, moves }).status).toBe('cleared');
      }),
      { numRuns: 300 },
    );
  });

  it('fills unpainted land with an even share of each picture, differently for each seed', () => {
    const level = levelOf(['JJ..#', '....#', '..___'], { deal: 'shuffled', fillPictures: 2 });
    const deals = [1, 2, 3].map((seed) => rules.start(level, seed));
    for (const deal of deals) expect(picturesOf(deal)).toEqual([1, 1, 1, 1, 2, 2, 2, 2, 10, 10]);
    expect(new Set(deals.map((deal) => rowsOf(deal).join())).size).toBe(3);
  });
});
