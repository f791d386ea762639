import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { Random } from '../../random.ts';
import { inWords } from '../../testing/words.ts';
import { finalState, outcomeOf, playMove, startSession, tick, undo } from '../session.ts';
import { OPENING_FEN } from './fen.ts';
import { levelFromFen, xiangqi } from './index.ts';

const { rules } = xiangqi;
const MATE_IN_TWO = '4kab2/1N1Ra2R1/4b4/p7p/9/2P6/P7n/4B1r2/4A4/3A1K3 w';

const played = (fen, moves = '', settings = {}, seed = 1) =>
  finalState(rules, levelFromFen(fen, { settings }), { seed, moves: ['start', ...moves.split(' ').filter(Boolean)] });
const ending = (...game) => rules.outcome(played(...game));

describe('xiangqi rules', () => {
  it('moves nothing, and runs no clock, until Start', () => {
    const state = rules.start(levelFromFen(OPENING_FEN), 1);
    expect(rules.play(state, 'h2e2')).toBeNull();
    expect(rules.clock.running(state)).toBeNull();
    expect(rules.moves(rules.play(state, 'start').state)).toHaveLength(44);
  });

  it.each(['h7e7', 'a0a5', 'start', 'z9z9', ''])('refuses the move "%s" in the opening', (move) => {
    expect(rules.play(played(OPENING_FEN), move)).toBeNull();
  });

  it('finds the one block that answers a chariot and the cannon behind it', () => {
    expect(rules.moves(played('c3k1RC1/4a4/9/9/9/9/9/9/9/3K5 b'))).toEqual(['e8f9']);
  });

  it('loses by mate and by stalemate', () => {
    expect(inWords(ending(MATE_IN_TWO, 'd8d9 e8d9 b8d7'))).toEqual({
      result: 'won',
      title: 'Red wins',
      reason: 'Black is checkmated.',
    });
    const stalemated = rules.start(levelFromFen('3k5/4P4/9/9/9/9/9/9/9/4K4 b'), 1);
    expect(inWords(rules.outcome(stalemated))).toMatchObject({ result: 'lost', reason: 'Black has no legal move.' });
  });

  it('loses a puzzle when its moves are used up', () => {
    const goal = { goal: 'mate', goalMoves: 2 };
    expect(ending(MATE_IN_TWO, 'a3a4 a6a5', goal)).toBeNull();
    expect(inWords(ending(MATE_IN_TWO, 'a3a4 a6a5 a4a5', goal))).toMatchObject({
      result: 'lost',
      reason: 'Red did not mate in 2 moves.',
    });
  });

  it('loses by perpetual check, whichever side completes the repetition', () => {
    const lost = { title: 'Black wins', reason: 'Red gave perpetual check.' };
    expect(inWords(ending('4k4/R8/9/9/9/9/9/9/9/3K5 w', 'a8a9 e9e8 a9a8 e8e9 '.repeat(2)))).toMatchObject(lost);
    expect(inWords(ending('R3k4/9/9/9/9/9/9/9/9/3K5 b', 'e9e8 a9a8 e8e9 a8a9 '.repeat(2)))).toMatchObject(lost);
  });

  it('draws on any other third repetition', () => {
    const cycle = 'b0c2 b9c7 c2b0 c7b9 ';
    expect(ending(OPENING_FEN, `${cycle}b0c2 b9c7 c2b0`)).toBeNull();
    expect(ending(OPENING_FEN, cycle.repeat(2))).toMatchObject({ result: 'drawn' });
    expect(ending('4k4/9/9/9/9/9/9/9/R8/3K5 w', 'a1e1 e9f9 e1a1 f9e9 '.repeat(2))).toMatchObject({ result: 'drawn' });
  });

  it('draws after 60 moves each since the last capture', () => {
    const random = Random.seeded(1);
    let state = played(OPENING_FEN, 'h2h9');
    while (!rules.outcome(state)) {
      const turns = rules.moves(state).map((move) => rules.play(state, move));
      state = random.pick(turns.filter(({ events: [ply] }) => !ply.captured && !ply.checks)).state;
    }
    expect(inWords(rules.outcome(state).reason)).toBe('Each side made 60 moves without a capture.');
    expect(state.plies).toHaveLength(121);
  });

  it('gives each side its own clock, and a loss when it runs out', () => {
    const started = playMove(startSession(rules, levelFromFen(OPENING_FEN), emptyContext), 'start');
    const blackToMove = playMove(tick(started, 599_000), 'h2e2');
    expect(outcomeOf(tick(blackToMove, 599_000))).toBeNull();
    expect(inWords(outcomeOf(tick(blackToMove, 600_000)))).toMatchObject({
      result: 'won',
      reason: 'Black ran out of time.',
    });
    expect(rules.clock.running(played(OPENING_FEN, '', { clockSeconds: 0 })).seconds).toBe(Infinity);
  });

  it.each([
    ['person', 1],
    ['easy', 0],
  ])('takes back the right moves against "%s"', (opponent, left) => {
    const session = ['start', 'h2e2', 'h9g7'].reduce(
      playMove,
      startSession(rules, levelFromFen(OPENING_FEN, { settings: { opponent } }), emptyContext),
    );
    expect(undo(session).state.plies).toHaveLength(left);
  });
});

describe('the xiangqi engine', () => {
  const reply = (...game) => rules.opponent.choose(played(...game));

  it.each(['easy', 'medium', 'hard'])('takes a free chariot at %s', (opponent) => {
    expect(reply('r3k4/9/9/9/9/9/9/9/1R7/3K5 w', 'b1a1', { opponent })).toBe('a9a1');
  });

  it('defends a puzzle perfectly at its weakest', () => {
    const settings = { opponent: 'easy', goal: 'mate', goalMoves: 2 };
    for (const first of rules.moves(played(MATE_IN_TWO)).filter((move) => move !== 'd8d9')) {
      const state = played(MATE_IN_TWO, `${first} ${reply(MATE_IN_TWO, first, settings)}`, settings);
      expect(
        rules.moves(state).filter((move) => rules.outcome(rules.play(state, move).state).result === 'won'),
      ).toEqual([]);
    }
  });

  it('stops checking before it would lose by perpetual check', () => {
    const moves = 'e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9';
    for (let seed = 0; seed < 20; seed++) {
      expect(reply('R3k4/9/9/9/9/9/9/9/9/3K5 b', moves, { opponent: 'easy' }, seed)).not.toBe('a8a9');
    }
  });

  it('plays the same move for a seed, and varies with the seed', () => {
    const replies = () => [1, 2, 3, 4, 5, 6].map((seed) => reply(OPENING_FEN, 'c3c4', { opponent: 'easy' }, seed));
    expect(replies()).toEqual(replies());
    expect(new Set(replies()).size).toBeGreaterThan(1);
  });

  it('beats easy at medium', () => {
    let state = played(OPENING_FEN);
    while (!rules.outcome(state)) {
      const opponent = state.setup.side === 0 ? 'medium' : 'easy';
      state = rules.play(state, rules.opponent.choose({ ...state, settings: { ...state.settings, opponent } })).state;
    }
    expect(inWords(rules.outcome(state).title)).toBe('Red wins');
  });

  it('hints the key move, and says when a puzzle is spoilt', () => {
    const goal = { goal: 'mate', goalMoves: 2 };
    expect(inWords(rules.hint(played(MATE_IN_TWO, '', goal)))).toEqual({
      move: 'd8d9',
      cells: [
        [3, 1],
        [3, 0],
      ],
      explanation: 'Move the marked chariot: R6+1. Red then wins by force, in 2 moves in all.',
    });
    expect(inWords(rules.hint(played(MATE_IN_TWO, '', { ...goal, notation: 'chinese' })).explanation)).toContain(
      '俥六進一',
    );
    expect(inWords(rules.hint(played(MATE_IN_TWO, 'a3a4 a6a5', goal)).explanation)).toContain(
      'No mate can be forced in time',
    );
  });
});
