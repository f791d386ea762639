import { describe, expect, it } from 'vitest';
import { emptyContext } from '../pack/context.ts';
import {
  actorOf,
  canUndo,
  finalState,
  gameOf,
  hintsLeft,
  outcomeOf,
  playMove,
  restart,
  setPaused,
  spendHint,
  startReplay,
  startSession,
  stepReplay,
  takeOver,
  tick,
  undo,
} from './session.ts';

// Two sides take one or two sticks in turn from a pile as large as the seed.
const sticks = {
  start: (_level, seed) => ({ left: seed, side: 0, late: false }),
  play: (state, take) =>
    take > Math.min(2, state.left)
      ? null
      : { state: { ...state, left: state.left - take, side: 1 - state.side }, events: [`took ${take}`] },
  outcome: ({ left, late }) => (late ? { result: 'lost' } : left === 0 ? { result: 'won' } : null),
  hintLimit: () => 1,
};
const timed = {
  ...sticks,
  clock: { running: ({ side }) => ({ side, seconds: 10 }), expire: (state) => ({ ...state, late: true }) },
};
const againstComputer = (side) => ({ ...sticks, opponent: { isToMove: (state) => state.side === side } });
const level = { seed: 5 };
const after = (session, ...moves) => moves.reduce(playMove, session);

describe('a play session', () => {
  it('records legal moves and refuses others', () => {
    const session = after(startSession(sticks, level, emptyContext), 2, 1);
    expect(gameOf(session)).toEqual({ seed: 5, moves: [2, 1] });
    expect(session.history[1].events).toEqual(['took 1']);
    expect(playMove(session, 3)).toBeNull();
    expect(playMove(setPaused(session, true), 1)).toBeNull();
    expect(playMove(after(session, 2), 0)).toBeNull();
  });

  it('restarts with the same seed or a new one', () => {
    const fresh = startSession(sticks, level, emptyContext);
    const used = spendHint(tick(after(fresh, 2), 500));
    expect(restart(used)).toEqual(fresh);
    expect(restart(used, 9).state.left).toBe(9);
  });

  it("undoes the computer's reply with the player's move, but never its opening move", () => {
    const start = startSession(againstComputer(1), level, emptyContext);
    expect(actorOf(after(start, 1))).toBe('opponent');
    expect(undo(after(start, 1))).toEqual(start);
    expect(undo(after(start, 1, 2))).toEqual(start);
    expect(canUndo(after(startSession(againstComputer(0), level, emptyContext), 1))).toBe(false);
  });

  it('runs one clock at a time, and not while paused or over', () => {
    const session = tick(after(tick(startSession(timed, level, emptyContext), 1500), 1), 200);
    expect(session.elapsed).toEqual([1500, 200]);
    expect(tick(setPaused(session, true), 999).elapsed).toEqual([1500, 200]);
    expect(tick(after(session, 2, 2), 999).elapsed).toEqual([1500, 200]);
    expect(tick(startSession(sticks, level, emptyContext), 60_000).elapsed).toEqual([60_000, 0]);
  });

  it('ends when a clock runs out, and undo gives the time back', () => {
    const late = tick(after(tick(startSession(timed, level, emptyContext), 300), 1), 99_000);
    expect(outcomeOf(late).result).toBe('lost');
    expect(late.elapsed).toEqual([300, 10_000]);
    expect(undo(late)).toMatchObject({ elapsed: [300, 0], state: { late: false } });
  });

  it('does not return a hint on undo', () => {
    const session = after(startSession(sticks, level, emptyContext), 1);
    expect(hintsLeft(session)).toBe(1);
    expect(hintsLeft(undo(spendHint(session)))).toBe(0);
  });

  it('steps through a recording both ways, with no clock, until the player takes over', () => {
    const replay = startReplay({ ...timed, ...againstComputer(1) }, level, emptyContext, { seed: 4, moves: [1, 1, 2] });
    expect(playMove(replay, 1)).toBeNull();
    expect(tick(replay, 99_000)).toBe(replay);
    const second = stepReplay(stepReplay(setPaused(replay, true)));
    expect(undo(second).state.left).toBe(3);
    expect(stepReplay(stepReplay(second))).toBeNull();
    expect(restart(second)).toEqual(replay);
    expect(restart(second, 7).recording).toBeNull();
    expect(gameOf(playMove(takeOver(second), 1)).moves).toEqual([1, 1, 1]);
  });

  it('finds the end of a whole game, unless it breaks the rules', () => {
    expect(finalState(sticks, level, { seed: 3, moves: [2, 1] }).left).toBe(0);
    expect(finalState(sticks, level, { seed: 3, moves: [2, 2] })).toBeNull();
    expect(finalState(sticks, level, { seed: 2, moves: [2, 0] })).toBeNull();
  });
});
