import { afterEach, describe, expect, it, vi } from 'vitest';
import { english } from '../../shared/messages.ts';
import { emptyContext } from '../../shared/pack/context.ts';
import { gameOf, startReplay, startSession } from '../../shared/puzzles/session.ts';
import { canUndo, GameController } from './game-controller.ts';

/** Each question that reached the advisor, for the test to answer when it likes, even after it was cancelled. */
const asked = [];
const hold = (_, signal) => new Promise((resolve, reject) => asked.push({ resolve, reject, signal }));

const adding = {
  start: () => 0,
  play(sum, move) {
    if (move === 'bug') throw new Error('The rules broke');
    return move > 0 ? { state: sum + move, events: [] } : null;
  },
  outcome: (sum) => (sum >= 1000 ? { result: 'won' } : null),
  hintLimit: () => 1,
};
const againstComputer = { ...adding, opponent: { isToMove: (sum) => sum % 2 === 1 } };

function start(rules, game?, options?) {
  const level = { seed: 1 };
  const controller = new GameController(
    game ? startReplay(rules, level, emptyContext, game) : startSession(rules, level, emptyContext),
    { hint: hold, reply: hold },
    options,
  );
  return { controller, status: () => controller.store.getState() };
}

const question = (index) => vi.waitUntil(() => asked[index]);
const hintOf = (explanation) => ({ move: 1, cells: [], explanation });

afterEach(() => void asked.splice(0));

describe('the game controller', () => {
  it('takes moves during an animation, on the latest state', () => {
    const { controller, status } = start(adding);
    expect([1, 2, -1].map(controller.play)).toEqual([true, true, false]);
    expect(status().turn).toMatchObject({ before: 1, move: 2 });
    controller.undo();
    expect(status()).toMatchObject({ turn: null, session: { state: 1 } });
  });

  it('starts a game that waits for Start with the first move or hint, and only once', () => {
    const waiting = { ...adding, startingMove: (sum) => (sum === 0 ? 100 : undefined) };
    const movesAfter = (act) => {
      const { controller, status } = start(waiting);
      act(controller);
      return gameOf(status().session).moves;
    };
    expect(movesAfter(({ play }) => [1, 2].forEach(play))).toEqual([100, 1, 2]);
    expect(movesAfter(({ play }) => play(100))).toEqual([100]);
    expect(movesAfter((controller) => controller.requestHint())).toEqual([100]);
  });

  it('gives neither undo nor hints where a playable pack has them off', () => {
    const { controller, status } = start(adding, undefined, { undo: false, hints: false });
    controller.play(1);
    controller.undo();
    controller.requestHint();
    expect([status().session.state, asked]).toEqual([1, []]);
    controller.restart();
    controller.undo();
    expect(status().session.state).toBe(0);
  });

  it('says at which move a recording stops fitting, also after a jump past it', () => {
    const { controller, status } = start(adding, { seed: 1, moves: [1, -1, 2] });
    controller.seek(3);
    expect(english(status().trouble)).toMatch(/move 2 cannot be played/);
  });

  it('drops a hint for a position that has passed, and spends only one that it shows', async () => {
    const { controller, status } = start(adding);
    controller.requestHint();
    const stale = await question(0);
    controller.play(2);
    controller.requestHint();
    expect(stale.signal.aborted).toBe(true);
    stale.resolve(hintOf('stale'));
    (await question(1)).resolve(hintOf('fresh'));
    await vi.waitUntil(() => status().hint);
    expect(status()).toMatchObject({ hint: { explanation: 'fresh' }, session: { hintsUsed: 1 } });
    controller.play(2);
    controller.requestHint();
    expect(status()).toMatchObject({ hint: null, thinking: null });
  });

  it("refuses the player on the computer's turn, and drops its move after an undo", async () => {
    const { controller, status } = start(againstComputer);
    controller.play(1);
    controller.requestReply();
    expect(controller.play(2)).toBe(false);
    const stale = await question(0);
    controller.undo();
    controller.play(3);
    controller.requestReply();
    stale.resolve(101);
    (await question(1)).resolve(5);
    await vi.waitUntil(() => !status().thinking);
    expect(gameOf(status().session).moves).toEqual([3, 5]);
  });

  it('reports a failed worker and can ask again', async () => {
    const { controller, status } = start(againstComputer);
    controller.play(1);
    controller.requestReply();
    (await question(0)).reject(new Error('out of memory'));
    expect(english(await vi.waitUntil(() => status().trouble))).toBe('The computer could not move: out of memory');
    controller.requestReply();
    (await question(1)).resolve(1);
    await vi.waitUntil(() => !status().thinking);
    expect(status()).toMatchObject({ trouble: null, session: { state: 2 } });
  });

  it('brings back the games that restarts dropped, with their seeds and clocks', () => {
    const { controller, status } = start(adding);
    controller.play(5);
    controller.tick(3000);
    controller.pause(true);
    controller.restart(7);
    controller.restart(8);
    controller.play(20);
    controller.restart();
    const undone = () => (controller.undo(), status().session);
    expect(undone()).toMatchObject({ state: 20, seed: 8 });
    expect(undone()).toMatchObject({ state: 0, seed: 8 });
    expect(undone()).toMatchObject({ state: 5, seed: 1, elapsed: [3000, 0], paused: false });
    expect(undone()).toMatchObject({ state: 0, seed: 1 });
    expect(canUndo(status())).toBe(false);
  });

  it('has nothing to bring back after a finished game', () => {
    const { controller, status } = start(adding);
    controller.play(5);
    controller.restart();
    controller.play(1000);
    controller.restart();
    expect(canUndo(status())).toBe(false);
  });

  it('keeps an error of the rules for the error boundary', () => {
    const { controller, status } = start(adding);
    expect(controller.play('bug')).toBe(false);
    expect(status().crash.message).toBe('The rules broke');
  });

  it('jumps back and forth in a replay, and stays paused there', () => {
    const { controller, status } = start(adding, { seed: 1, moves: [1, 10, 100] });
    const states = [3, 1, 2, 0, 9].map((moves) => {
      controller.seek(moves);
      return status().session.state;
    });
    expect(states).toEqual([111, 1, 11, 0, 111]);
    expect(status()).toMatchObject({ turn: null, session: { paused: true } });
  });

  it('stops a replay at a move that the rules refuse', () => {
    const { controller, status } = start(adding, { seed: 1, moves: [2, -1] });
    controller.step();
    controller.step();
    expect(status().session.state).toBe(2);
    expect(english(status().trouble)).toContain('does not fit');
  });
});
