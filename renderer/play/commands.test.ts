import { describe, expect, it, vi } from 'vitest';
import { emptyContext } from '../../shared/pack/context.ts';
import { startReplay, startSession } from '../../shared/puzzles/session.ts';
import { commandForShortcut } from '../commands/command.ts';
import { moveCommand, playCommandsFor } from './commands.ts';
import { GameController } from './game-controller.ts';
import { createSpeed } from './speed.ts';

const adding = {
  start: () => 0,
  play: (sum, move) => ({ state: sum + move, events: [] }),
  outcome: (sum) => (sum >= 100 ? { result: 'won' } : null),
  hintLimit: () => 1,
};
const ownKey = (id, key, choose) => moveCommand({ id, label: id, shortcuts: [key] }, choose);
const commands = playCommandsFor({
  other: { commands: [ownKey('other.double', 'D', () => 50)] },
  adding: {
    commands: [
      ownKey('adding.double', 'D', ({ state }) => state || null),
      ownKey('adding.follow', 'Enter', ({ hinted }) => hinted),
    ],
  },
});

function start({ kind = 'adding', moves, reducedMotion = { matches: false, addEventListener() {} } } = {}) {
  const level = { kind, seed: 1 };
  const session = moves
    ? startReplay(adding, level, emptyContext, { seed: 1, moves })
    : startSession(adding, level, emptyContext);
  const controller = new GameController(session, { hint: async () => ({ move: 7, cells: [], explanation: '' }) });
  const target = { controller, speed: createSpeed(reducedMotion), board: { current: { zoomBy: vi.fn() } } };
  const isEnabled = (command) => command.enabled?.(target) ?? true;
  /** Gives the id of the command that took the key. */
  const press = (key) => {
    const command = commandForShortcut(commands, key, isEnabled);
    command?.run(target);
    return command?.id;
  };
  return { ...target, target, press, isEnabled, now: () => controller.status.session };
}

describe("play's commands", () => {
  it('undo a move, and a restart too', () => {
    const { controller, press, now } = start();
    expect(press('U')).toBeUndefined();
    [2, 3].forEach(controller.play);
    press('Ctrl+Z');
    press('R');
    expect(now()).toMatchObject({ state: 0, seed: 1 });
    press('N');
    expect(now().seed).not.toBe(1);
    press('U');
    expect(now()).toMatchObject({ state: 2, seed: 1 });
  });

  it('restart a finished game of a kind with secrets on another seed', () => {
    const { controller, press, now } = start({ kind: 'mines' });
    controller.play(100);
    press('R');
    expect(now().seed).not.toBe(1);
  });

  it('give a hint while there is one left, which a kind may follow', async () => {
    const { controller, press, now } = start();
    expect([press('Enter'), press('H'), press('H')]).toEqual([undefined, 'play.hint', undefined]);
    await vi.waitUntil(() => controller.status.hint);
    press('Enter');
    expect([now().state, press('H')]).toEqual([7, undefined]);
  });

  it("run a kind's key only in its own game, on the player's turn", () => {
    const { controller, press, now } = start();
    expect(press('D')).toBeUndefined();
    controller.play(30);
    expect([press('P'), press('D'), press('P'), press('D')]).toEqual([
      'play.pause',
      undefined,
      'play.pause',
      'adding.double',
    ]);
    press('D');
    expect([now().state, press('D'), press('P')]).toEqual([120, undefined, undefined]);
  });

  it('step through a replay, pause it, and hand it over', () => {
    const { target, press, isEnabled, now } = start({ moves: [1, 10] });
    expect(['.', '.', '.', 'U', 'N', 'H', 'D'].map(press)).toEqual([
      'play.stepForward',
      'play.stepForward',
      undefined,
      'play.stepBack',
      undefined,
      undefined,
      undefined,
    ]);
    expect(now()).toMatchObject({ state: 1, paused: true });
    const takeOver = commands.find(({ id }) => id === 'play.takeOver');
    takeOver.run(target);
    expect([isEnabled(takeOver), press('D'), now().state]).toEqual([false, 'adding.double', 2]);
  });

  it('zoom the board', () => {
    const { board, press } = start();
    ['+', '=', '-'].forEach(press);
    expect(board.current.zoomBy.mock.calls).toEqual([[1.25], [1.25], [0.8]]);
  });

  it("switch the speed, which follows the system's setting only until then", () => {
    const reducedMotion = Object.assign(new EventTarget(), { matches: false });
    const change = (matches) => Object.assign(reducedMotion, { matches }).dispatchEvent(new Event('change'));
    const { speed, press } = start({ reducedMotion });
    change(true);
    expect(speed.getState().instant).toBe(true);
    press('I');
    [false, true].forEach(change);
    expect(speed.getState().instant).toBe(false);
  });
});
