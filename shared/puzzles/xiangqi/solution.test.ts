import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { emptyContext } from '../../pack/context.ts';
import { inWords } from '../../testing/words.ts';
import { analyzeLevel } from '../analyze.ts';
import { finalState } from '../session.ts';
import { formatFen } from './fen.ts';
import { levelFromFen, xiangqi } from './index.ts';
import { Board } from './search/board.ts';
import { LongSearch } from './search/long-search.ts';
import { MateSearch } from './search/mate-search.ts';
import { isCertain, solve } from './solution.ts';
import { forBlack, MATE_IN_SIX, MATE_IN_TWO, RUN_OF_CHECKS } from './testing/problems.ts';
import { legalSetups } from './testing/setups.ts';

const { rules } = xiangqi;
const analyze = (fen, settings = {}, options = {}) =>
  analyzeLevel(levelFromFen(fen, { settings }), { effort: 'quick', ...options }, emptyContext);
const played = (fen, moves = [], settings = {}) =>
  finalState(rules, levelFromFen(fen, { settings }), { seed: 1, moves: ['start', ...moves] });

/** Plays every line of a solution to its end, with its own history. Returns the moves in the longest. */
function playOut(state, tree, index = 0) {
  const after = rules.play(state, tree[index].move).state;
  if (rules.outcome(after)) return rules.outcome(after).result === 'won' ? 1 : Infinity;
  const lengths = rules.moves(after).map((reply) => {
    const { answer } = tree[index].defences.find(({ move }) => move === reply);
    return playOut(rules.play(after, reply).state, tree, answer);
  });
  return 1 + Math.max(...lengths);
}

describe('long mates', () => {
  it.each([
    [RUN_OF_CHECKS, 8],
    [forBlack(RUN_OF_CHECKS), 8],
    [MATE_IN_SIX, 6],
  ])('are found past the search depth, with an answer to every defence: %s', (fen, mateIn) => {
    const report = analyze(fen);
    expect(report).toMatchObject({ verdict: 'winnable', mateIn });
    expect(playOut(played(fen), report.tree)).toBe(mateIn);
    expect(report.line).toHaveLength(2 * mateIn - 1);
  });

  it('says what is proved about the length and the keys', () => {
    const report = analyze(RUN_OF_CHECKS);
    expect(report).toMatchObject({ shortest: false, allKeys: false, exhaustive: false });
    expect(inWords(report.summary)).toContain('at most 8 moves');
    expect(analyze(MATE_IN_SIX, {}, { depth: 6 })).toMatchObject({
      shortest: true,
      allKeys: true,
      keys: ['c9e8', 'd0e0'],
    });
  });

  it('are not looked for below the usual depth', () => {
    expect(analyze(RUN_OF_CHECKS, { searchMoves: 2 })).toMatchObject({ verdict: 'unknown', cleared: 2 });
  });

  it('do not make a goal unwinnable that was not searched in full', () => {
    expect(analyze(RUN_OF_CHECKS, { goal: 'mate', goalMoves: 8 }).verdict).toBe('winnable');
    expect(analyze(RUN_OF_CHECKS, { goal: 'mate', goalMoves: 7 })).toMatchObject({ verdict: 'unknown', mateIn: 8 });
  });

  it('are never made of perpetual check', () => {
    // Black mates as soon as Red stops checking.
    expect(analyze('4k4/R8/9/9/9/9/9/9/2p1p4/3K5 w')).toMatchObject({ verdict: 'unknown', mateIn: null });
  });

  it('agree with the search that tries every move', () => {
    let wins = 0;
    fc.assert(
      fc.property(legalSetups(10), (setup) => {
        const found = new LongSearch(new Board(setup), setup.side, 1500).distance(3, 1500);
        if (found === Infinity) return;
        wins++;
        expect(new MateSearch(new Board(setup), 100_000).wins(found)).toBe(true);
      }),
      { numRuns: 200, seed: 1 },
    );
    expect(wins).toBeGreaterThan(15);
  });

  it('win along every path, however their positions are reached', () => {
    let wins = 0;
    const budget = { exhaustive: 0, long: 3000, further: 0, defences: 200 };
    fc.assert(
      fc.property(legalSetups(10), (setup) => {
        const state = played(formatFen(setup));
        fc.pre(state !== null);
        const { mateIn, tree } = solve(state, { depth: 0, most: 20, budget });
        if (mateIn === null) return;
        wins++;
        expect(playOut(state, tree)).toBe(mateIn);
      }),
      { numRuns: 100, seed: 1 },
    );
    expect(wins).toBeGreaterThan(10);
  });
});

describe('certifying a solution', () => {
  const LONE_GENERAL = '4k4/9/9/9/9/9/9/9/R8/3K5 w';

  it('refuses a missing defence, a wrong answer and a loop', () => {
    const { tree } = analyze(RUN_OF_CHECKS);
    const fork = tree.findIndex(({ defences }) => defences.length > 1);
    const [first, ...others] = tree[fork].defences;
    const holds = (change) => isCertain(played(RUN_OF_CHECKS), tree.with(fork, { ...tree[fork], ...change }));
    expect(holds({})).toBe(true);
    expect(holds({ defences: others })).toBe(false);
    expect(holds({ defences: [{ ...first, answer: fork }, ...others] })).toBe(false);
    expect(holds({ move: 'f0f1' })).toBe(false);
  });

  it('refuses a win that the game so far would turn into a draw', () => {
    const tree = [
      { move: 'a1a8', moves: 2, defences: [{ move: 'e9f9', answer: 1 }] },
      { move: 'a8e8', moves: 1, defences: [] },
    ];
    expect(isCertain(played(LONE_GENERAL), tree)).toBe(true);
    const twice = ['a1a8', 'e9f9', 'a8a7', 'f9e9', 'a7a8', 'e9f9', 'a8a1', 'f9e9'];
    expect(isCertain(played(LONE_GENERAL, twice), tree)).toBe(false);
  });
});

describe('a long mate in play', () => {
  it.each([
    { goal: 'mate', goalMoves: 8, opponent: 'easy' },
    { goal: 'win', opponent: 'medium' },
  ])('is defended to its full length with %j', (settings) => {
    const { tree } = analyze(RUN_OF_CHECKS);
    let state = played(RUN_OF_CHECKS, [], settings);
    let step = tree[0];
    while (!rules.outcome((state = rules.play(state, step.move).state))) {
      const reply = rules.opponent.choose(state);
      state = rules.play(state, reply).state;
      step = tree[step.defences.find(({ move }) => move === reply).answer];
    }
    expect([rules.outcome(state).result, state.plies.length]).toEqual(['won', 15]);
  });

  it('is hinted', () => {
    const { move, explanation } = inWords(rules.hint(played(RUN_OF_CHECKS)));
    expect([move, explanation]).toEqual(['d6e6', expect.stringContaining('8 moves in all')]);
  });
});

describe('a published line', () => {
  const LONE_GENERAL = '4k4/9/9/9/9/9/9/9/R8/3K5 w';

  it.each([
    [MATE_IN_TWO, 'd8d9 e8d9 b8d7', 'agrees'],
    [MATE_IN_TWO, 'd8d9', 'agrees'],
    [MATE_IN_TWO, 'a3a4', 'other-key'],
    [LONE_GENERAL, 'a1a2 e9f9 a2a8 f9e9 a8b8 e9f9 b8e8', 'longer'],
    [MATE_IN_SIX, 'd0d1', 'other-key'],
    ['3k5/9/9/9/9/9/9/9/9/4K4 w', 'e0e1', 'undecided'],
  ])('of %s, %s, is judged: %s', (fen, publishedLine, agreement) => {
    const { published, problems } = analyze(fen, { publishedLine });
    expect(published.agreement).toBe(agreement);
    const isFlawed = !['agrees', 'undecided'].includes(agreement);
    expect(problems.some(({ code }) => code === `published-${agreement}`)).toBe(isFlawed);
  });

  it('that needs a weak defence is not forced', () => {
    const { tree } = analyze(MATE_IN_SIX);
    const weakest = ({ move, defences }) =>
      defences.length === 0 ? [move] : [move, defences.at(-1).move, ...weakest(tree[defences.at(-1).answer])];
    const publishedLine = weakest(tree[0]).join(' ');
    expect(analyze(MATE_IN_SIX, { publishedLine }).published.agreement).toBe('not-forced');
  });

  it('that no longer fits is a warning, and is not compared', () => {
    const level = levelFromFen(MATE_IN_TWO, { settings: { publishedLine: 'd8d9 a0a1' } });
    expect(xiangqi.check(level)).toMatchObject([{ severity: 'warning', code: 'published-illegal' }]);
    expect(analyzeLevel(level, {}, emptyContext)).toMatchObject({ verdict: 'winnable', published: null });
  });
});
